#include "judge/problem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <utility>

#include "cardsteal/game.hpp"

namespace cardsteal::judge {
namespace {

// In two digits of base `max_cards`, since a thousand legal piles overflow 64 bits.
using Total = std::pair<Cards, Cards>;

Total total_of(std::span<const Cards> piles) {
    Total total;
    for (const Cards pile : piles) {
        total.first += (total.second + pile) / max_cards;
        total.second = (total.second + pile) % max_cards;
    }
    return total;
}

// Any limit that the work passes is blamed on this line of the file.
void at_line(std::uint64_t line, const std::function<void()>& work) {
    try {
        work();
    } catch (const LimitExceeded& error) {
        throw LimitExceeded(fmt::format("line {}: {}", line, error.what()));
    }
}

}  // namespace

Inputs read_inputs(text::GameReader reader) {
    std::map<std::pair<Total, Piles>, std::uint64_t> lines;
    std::size_t games = 0;
    for (auto piles = reader.next(); !piles.empty(); piles = reader.next()) {
        if (++games > max_games) {
            throw LimitExceeded(
                reader.at_line(fmt::format("the file may hold at most {} games", max_games)));
        }
        lines.try_emplace({total_of(piles), {piles.begin(), piles.end()}}, reader.line());
    }
    Inputs inputs;
    while (!lines.empty()) {
        const auto game = lines.extract(lines.begin());
        inputs.lines.push_back(game.mapped());
        at_line(game.mapped(), [&] { inputs.games.emplace_back(std::move(game.key().second)); });
    }
    return inputs;
}

Inputs inputs_of_contest() {
    Inputs inputs;
    for (Piles& piles : contest_inputs()) inputs.games.emplace_back(std::move(piles));
    return inputs;
}

Problem::Problem(Inputs inputs, Solver solver, bool asks_margin, bool counts_piles)
    : rules_(solver.rules()),
      asks_margin_(asks_margin),
      counts_piles_(counts_piles),
      inputs_(std::move(inputs)) {
    for (CaseId id = 0; id < inputs_.lines.size(); ++id) {
        at_line(line(id), [&] {
            if (asks_margin || shortcut(rules_, game(id)) != Shortcut::proven) {
                solver.check_limits(game(id));
            } else {
                static_cast<void>(solver.nim_sum(game(id)));
            }
        });
    }
    answers_ = solver.solve_all(inputs_.games, asks_margin ? Wanted::margins : Wanted::winners);
}

std::vector<std::string> Problem::input_lines(CaseId id) const {
    const std::string sizes = fmt::format("{}", fmt::join(piles(id), " "));
    if (!counts_piles_) return {sizes};
    return {std::to_string(piles(id).size()), sizes};
}

std::string Problem::input_text(CaseId id) const {
    return fmt::format("{}\n", fmt::join(input_lines(id), "\n"));
}

std::string Problem::answer_text(CaseId id) const {
    return asks_margin_ ? std::to_string(answers_[id]) : std::string(name(winner(id)));
}

}  // namespace cardsteal::judge
