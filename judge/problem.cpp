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

}  // namespace

std::vector<Input> read_inputs(text::GameReader reader) {
    std::map<std::pair<Total, Piles>, std::uint64_t> lines;
    std::size_t games = 0;
    for (auto piles = reader.next(); !piles.empty(); piles = reader.next()) {
        if (++games > max_games) {
            throw LimitExceeded(
                reader.at_line(fmt::format("the file may hold at most {} games", max_games)));
        }
        lines.try_emplace({total_of(piles), {piles.begin(), piles.end()}}, reader.line());
    }
    std::vector<Input> inputs;
    while (!lines.empty()) {
        const auto game = lines.extract(lines.begin());
        inputs.push_back({std::move(game.key().second), game.mapped()});
    }
    return inputs;
}

std::vector<Input> inputs_of_contest() {
    std::vector<Input> inputs;
    for (Piles& piles : contest_inputs()) inputs.push_back({std::move(piles)});
    return inputs;
}

Problem::Problem(std::vector<Input> inputs, AnswerBook book, bool counts_piles,
                 const std::function<void()>& answered)
    : rules_(book.rules()),
      asks_margin_(book.is_exact()),
      counts_piles_(counts_piles),
      inputs_(std::move(inputs)) {
    const auto for_each_game = [&](const auto& work) {
        for (const auto& [piles, line] : inputs_) {
            try {
                work(Position(piles));
            } catch (const LimitExceeded& error) {
                throw LimitExceeded(fmt::format("line {}: {}", line, error.what()));
            }
        }
    };
    if (!has_contest_inputs()) {
        for_each_game([&](const Position& game) { book.check_limits(game); });
    }
    for_each_game([&](const Position& game) {
        answers_.push_back(book.answer(game));
        answered();
    });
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
