// Which games a table holds, in what order, and their answers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <numeric>
#include <string>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"

namespace cardsteal::cli {

using Piles = std::vector<Cards>;

inline Cards total_of(const Piles& piles) {
    return std::accumulate(piles.begin(), piles.end(), Cards{0});
}

// The games from `first` to `last`, with the last pile changing fastest.
struct Ranges {
    Piles first;
    Piles last;
    std::vector<std::size_t> varying{};  // The piles that have more than one size.
    Piles strides{};                     // How many games pass before a pile changes.

    [[nodiscard]] Cards sizes(std::size_t pile) const { return last[pile] - first[pile] + 1; }

    [[nodiscard]] double games() const;
    void step(Piles& piles) const;

    // How many games come before this one.
    [[nodiscard]] Cards place_of(const Piles& piles) const;

    // The piles' order makes no difference: under 1-9 1-9, the game 5 3 has the answer of 3 5,
    // which is 16 games back. This gives how far back a swap of the i-th varying pile with one to
    // its left leads, or else 0. The nearest pile comes first, as that answer is likeliest to be in
    // the cache.
    [[nodiscard]] Cards back_to_swapped(const Piles& piles, std::size_t i) const;

    // The games with so many cards on the table, except those that swap an earlier one's piles.
    void list_total(Cards cards, const std::function<void(const Piles&)>& take) const;
};

Ranges parse_ranges(const std::vector<std::string>& words);

// The answers of a table's games. Without margins, an answer has only its margin's sign.
//
// One search answers all the games of a few neighbouring totals of cards. So the totals are solved
// in such groups, as far as the games asked for need. A table begins with its smallest total, which
// is solved alone, so it begins at once.
class Table {
    Progress progress_{"Solving"};

public:
    Table(const GameSetup& game, Ranges piles, bool margins);

    // Calls `take` with each game and its answer, in order.
    void for_each(const auto& take) {
        Piles piles = ranges.first;
        for (std::size_t left = games_; left > 0; --left) {
            take(game_, answer(piles));
            ranges.step(piles);
        }
    }

    // Only 3 5 7 is searched; 3 7 5 copies its answer, and 7 3 5 copies that. So ask in the table's
    // order. Where just two piles vary, each copy is of a searched game, and any order will do.
    Margin answer(const Piles& piles);

    Solver solver;
    const Ranges ranges;
    const Position largest;
    const bool with_margins;

private:
    using Answer = std::int16_t;
    [[nodiscard]] Wanted wanted() const { return with_margins ? Wanted::margins : Wanted::winners; }
    Answer& kept(Cards place) { return answers_[static_cast<std::size_t>(place)]; }

    Answer look_up(const Piles& piles);
    void solve_next_totals();

    std::size_t games_ = static_cast<std::size_t>(ranges.games());
    Cards unsolved_ = 0;                 // The least total that is not yet solved.
    std::unique_ptr<Answer[]> answers_;  // In order; none where nothing takes a search.
    Position game_;                      // Reused, so that no game allocates.
};

}  // namespace cardsteal::cli
