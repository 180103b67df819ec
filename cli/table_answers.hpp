// Which games a table holds, in what order, and their answers.
#pragma once

#include <memory>
#include <numeric>

#include "cli/options.hpp"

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

    [[nodiscard]] double games() const {
        double games = 1;
        for (const std::size_t pile : varying) games *= static_cast<double>(sizes(pile));
        return games;
    }

    void step(Piles& piles) const {
        for (std::size_t i = varying.size(); i-- > 0;) {
            if (piles[varying[i]]++ < last[varying[i]]) return;
            piles[varying[i]] = first[varying[i]];
        }
    }

    // How many games come before this one.
    [[nodiscard]] Cards place_of(const Piles& piles) const {
        Cards place = 0;
        for (const std::size_t pile : varying) place += (piles[pile] - first[pile]) * strides[pile];
        return place;
    }

    // The piles' order makes no difference: under 1-9 1-9, the game 5 3 has the answer of 3 5,
    // which is 16 games back. This gives how far back a swap of the i-th varying pile with one to
    // its left leads, or else 0. The nearest pile comes first, as that answer is likeliest to be in
    // the cache.
    [[nodiscard]] Cards back_to_swapped(const Piles& piles, std::size_t i) const {
        const std::size_t right = varying[i];
        while (i-- > 0) {
            const std::size_t left = varying[i];
            if (piles[left] > piles[right] && piles[left] <= last[right] &&
                piles[right] >= first[left]) {
                return (piles[left] - piles[right]) * (strides[left] - strides[right]);
            }
        }
        return 0;
    }

    // The games with so many cards on the table, except those that swap an earlier one's piles.
    void list_total(Cards cards, const std::function<void(const Piles&)>& take) const {
        Piles piles = first;
        const auto deal = [&](const auto& self, std::size_t i, Cards to_deal, Cards room) -> void {
            if (i == varying.size()) {
                take(piles);
                return;
            }
            const std::size_t pile = varying[i];
            room -= sizes(pile) - 1;  // What the later piles can take.
            for (Cards more = std::max<Cards>(0, to_deal - room);
                 more <= to_deal && more < sizes(pile); ++more) {
                piles[pile] = first[pile] + more;
                if (back_to_swapped(piles, i) == 0) self(self, i + 1, to_deal - more, room);
            }
        };
        deal(deal, 0, cards - total_of(first), total_of(last) - total_of(first));
    }
};

inline Ranges parse_ranges(const std::vector<std::string>& words) {
    Ranges ranges;
    std::string before;
    for (const std::string& word : words) {
        const auto [first, last] = text::parse_pile_range(word);
        const std::string plain = text::normalize(word);
        text::check_not_grouped(std::exchange(before, plain), ' ', plain);
        if (first < last) ranges.varying.push_back(ranges.first.size());
        ranges.first.push_back(first);
        ranges.last.push_back(last);
    }
    if (const double games = ranges.games(); games > 1e8) {
        const std::string count = games < 1e15 ? fmt::format("{:.0f}", games) : "over 10^15";
        throw LimitExceeded(
            fmt::format("a table has at most 10^8 games, and this one has {}", count));
    }
    ranges.strides.resize(words.size(), 1);
    for (std::size_t pile = words.size(); pile-- > 1;) {
        ranges.strides[pile - 1] = ranges.strides[pile] * ranges.sizes(pile);
    }
    return ranges;
}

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
