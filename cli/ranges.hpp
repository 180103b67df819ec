// Which games a table holds, and in what order.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "text/values.hpp"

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

}  // namespace cardsteal::cli
