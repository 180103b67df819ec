#include "cli/table_answers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "cli/options.hpp"
#include "text/cells.hpp"
#include "text/values.hpp"

namespace cardsteal::cli {

double Ranges::games() const {
    double games = 1;
    for (const std::size_t pile : varying) games *= static_cast<double>(sizes(pile));
    return games;
}

void Ranges::step(Piles& piles) const {
    for (std::size_t i = varying.size(); i-- > 0;) {
        if (piles[varying[i]]++ < last[varying[i]]) return;
        piles[varying[i]] = first[varying[i]];
    }
}

Cards Ranges::place_of(const Piles& piles) const {
    Cards place = 0;
    for (const std::size_t pile : varying) place += (piles[pile] - first[pile]) * strides[pile];
    return place;
}

Cards Ranges::back_to_swapped(const Piles& piles, std::size_t i) const {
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

void Ranges::list_total(Cards cards, const std::function<void(const Piles&)>& take) const {
    Piles piles = first;
    const auto spread = [&](const auto& self, std::size_t i, Cards cards_left, Cards room) -> void {
        if (i == varying.size()) {
            take(piles);
            return;
        }
        const std::size_t pile = varying[i];
        room -= sizes(pile) - 1;  // What the later piles can take.
        for (Cards more = std::max<Cards>(0, cards_left - room);
             more <= cards_left && more < sizes(pile); ++more) {
            piles[pile] = first[pile] + more;
            if (back_to_swapped(piles, i) == 0) self(self, i + 1, cards_left - more, room);
        }
    };
    spread(spread, 0, cards - total_of(first), total_of(last) - total_of(first));
}

Ranges parse_ranges(const std::vector<std::string>& words) {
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

Table::Table(const GameSetup& game, Ranges piles, bool margins)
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

Margin Table::answer(const Piles& piles) {
    progress_.advance();
    game_.set_piles(piles);
    if (answers_) return look_up(piles);
    if (with_margins) return game_.hands().margin();  // Every game is over.
    const Winner winner = solver.winner(game_);
    if (winner == Winner::draw) return 0;
    return winner == Winner::taro ? 1 : -1;
}

Table::Answer Table::look_up(const Piles& piles) {
    while (unsolved_ <= total_of(piles)) solve_next_totals();
    const Cards place = ranges.place_of(piles);
    Cards back = 0;
    for (std::size_t i = ranges.varying.size(); back == 0 && i-- > 1;) {
        back = ranges.back_to_swapped(piles, i);
    }
    return kept(place) = kept(place - back);
}

void Table::solve_next_totals() {
    constexpr std::size_t enough_games = 500'000;  // More would take over 64 MiB.
    std::vector<Position> games;
    const auto list_next_total = [&] {
        ranges.list_total(unsolved_++, [&](const Piles& piles) {
            games.emplace_back(piles, game_.hands(), game_.turn());
        });
    };
    const Cards least = total_of(ranges.first);
    const Cards most = total_of(ranges.last);
    const Cards first = unsolved_;
    list_next_total();
    // The last game has the most even piles, and so the largest search.
    const Cards group = first == least ? 1 : solver.totals_per_search(games.back());
    while (unsolved_ < first + group && unsolved_ <= most && games.size() < enough_games) {
        list_next_total();
    }

    progress_.search_for(games_ * static_cast<std::size_t>(unsolved_ - first) /
                         static_cast<std::size_t>(most - least + 1));
    solver.solve_all(games, wanted(), [&](std::size_t game, Margin answer) {
        kept(ranges.place_of(games[game].piles())) = static_cast<Answer>(answer);
    });
}

}  // namespace cardsteal::cli
