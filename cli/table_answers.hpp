#pragma once

#include <memory>

#include "cli/options.hpp"
#include "cli/ranges.hpp"

namespace cardsteal::cli {

// The answers of a table's games. Without margins, an answer has only its margin's sign.
//
// One search answers all the games with one total of cards. So the totals are solved in turn, as
// far as the games asked for need. A table begins with its smallest total, so it begins at once.
class Table {
    Progress progress_{"Solving"};

public:
    Table(const GameSetup& game, Ranges piles, bool margins)
        : solver(game.solver(progress_)),
          ranges(std::move(piles)),
          largest(game.position(ranges.last)),
          with_margins(margins),
          game_(largest) {
        solver.check_limits(largest, wanted());
        const bool searches = takes_search(solver.rules(), largest, wanted());
        static_cast<void>(solver.nim_sum(largest));  // The rows show it, so it may be refused too.
        if (searches) {
            answers_.reset(new Answer[games_]);  // Unset, it takes no memory until it is used.
            unsolved_ = total_of(ranges.first);
        }
        // With searches, each game is two steps: it is solved, and it is written.
        progress_ = Progress("Solving", searches ? 2 * games_ : games_);
    }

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
    Margin answer(const Piles& piles) {
        progress_.advance();
        game_.set_piles(piles);
        if (answers_) return look_up(piles);
        if (with_margins) return game_.hands().margin();  // Every game is over.
        const Winner winner = solver.winner(game_);
        if (winner == Winner::draw) return 0;
        return winner == Winner::taro ? 1 : -1;
    }

    Solver solver;
    const Ranges ranges;
    const Position largest;
    const bool with_margins;

private:
    using Answer = std::int16_t;

    [[nodiscard]] Wanted wanted() const { return with_margins ? Wanted::margins : Wanted::winners; }
    Answer& kept(Cards place) { return answers_[static_cast<std::size_t>(place)]; }

    Answer look_up(const Piles& piles) {
        while (unsolved_ <= total_of(piles)) solve_total(unsolved_++);
        const Cards place = ranges.place_of(piles);
        Cards back = 0;
        for (std::size_t i = ranges.varying.size(); back == 0 && i-- > 1;) {
            back = ranges.back_to_swapped(piles, i);
        }
        return kept(place) = kept(place - back);
    }

    void solve_total(Cards cards) {
        flush();  // The rows so far should not wait for a search.
        std::vector<Position> games;
        ranges.list_total(cards, [&](const Piles& piles) {
            games.emplace_back(piles, game_.hands(), game_.turn());
        });
        const Cards totals = total_of(ranges.last) - total_of(ranges.first) + 1;
        progress_.search_for(games_ / static_cast<std::size_t>(totals));
        solver.solve_all(games, wanted(), [&](std::size_t game, Margin answer) {
            kept(ranges.place_of(games[game].piles())) = static_cast<Answer>(answer);
        });
    }

    std::size_t games_ = static_cast<std::size_t>(ranges.games());
    Cards unsolved_ = 0;                 // The least total that is not yet solved.
    std::unique_ptr<Answer[]> answers_;  // In order; none where nothing takes a search.
    Position game_;                      // It keeps its storage from game to game.
};

}  // namespace cardsteal::cli
