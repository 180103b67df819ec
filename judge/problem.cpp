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

// Each game, and the first line that has it. With `counts_piles`, games of all sizes are expected.
std::map<std::pair<Total, Piles>, std::uint64_t> read_games(text::GameReader& file,
                                                            bool counts_piles) {
    constexpr std::size_t max_games = 100'000;
    std::map<std::pair<Total, Piles>, std::uint64_t> lines;
    std::size_t games = 0;
    const auto next = [&] { return counts_piles && games > 0 ? file.next_numbers() : file.next(); };
    for (auto piles = next(); !piles.empty(); piles = next()) {
        if (++games > max_games) {
            throw LimitExceeded(
                file.at_line(fmt::format("the file may hold at most {} games", max_games)));
        }
        lines.try_emplace({total_of(piles), {piles.begin(), piles.end()}}, file.line());
    }
    return lines;
}

}  // namespace

Problem::Problem(std::optional<text::GameReader> file, Solver solver, bool asks_margin,
                 bool counts_piles)
    : rules_(solver.rules()), asks_margin_(asks_margin), counts_piles_(counts_piles) {
    if (file) {
        for (auto games = read_games(*file, counts_piles); !games.empty();
             games.erase(games.begin())) {
            const auto& [key, line] = *games.begin();
            lines_.push_back(line);
            try {
                const Position& game = games_.emplace_back(key.second);
                if (asks_margin || shortcut(rules_, game) != Shortcut::proven) {
                    solver.check_limits(game);
                } else {
                    static_cast<void>(solver.nim_sum(game));
                }
            } catch (const LimitExceeded& error) {
                throw LimitExceeded(fmt::format("line {}: {}", line, error.what()));
            }
        }
    } else {
        for (Piles& piles : contest_inputs()) games_.emplace_back(std::move(piles));
    }
    answers_ = solver.solve_all(games_, asks_margin ? Wanted::margins : Wanted::winners);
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
