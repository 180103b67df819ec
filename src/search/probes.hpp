// The positions that a search is asked about, and where a sweep meets them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "src/search/ranking.hpp"

namespace cardsteal::internal {

using Visitor = std::function<void(const Position&)>;

/// Shows some positions to a visitor, in the same order each time. Nobody keeps them, so the
/// results of a million moves can take turns in one Position.
using Positions = std::function<void(const Visitor&)>;

inline Positions each_of(std::span<const Position> positions) {
    return [positions](const Visitor& visit) {
        for (const Position& position : positions) visit(position);
    };
}

/// All that it takes to find a position's cell, and to read its margin there.
struct Probe {
    Index rank;
    std::size_t index;   ///< Among the positions asked about.
    std::int16_t cards;  ///< In the piles and the hands together.
    std::int16_t piles;  ///< Those that are not empty.
    std::int16_t hand;   ///< The mover's.
    Player mover;
};

inline Probe probe_for(const Position& position, const Ranking& ranking, std::size_t index) {
    const auto [taro, jiro] = position.hands();
    const Cards cards =
        std::accumulate(position.piles().begin(), position.piles().end(), taro + jiro);
    return {.rank = ranking.rank(position),
            .index = index,
            .cards = static_cast<std::int16_t>(cards),
            .piles = static_cast<std::int16_t>(piles_in_play(position)),
            .hand = static_cast<std::int16_t>(position.hands()[position.turn()]),
            .mover = position.turn()};
}

/// The ring will reuse a cell, so each probe is read with its block.
class Probes {
public:
    Probes(const Ranking& ranking, const Positions& positions) {
        positions([&](const Position& position) {
            by_rank_.push_back(probe_for(position, ranking, by_rank_.size()));
        });
        std::sort(by_rank_.begin(), by_rank_.end(),
                  [](const Probe& a, const Probe& b) { return a.rank < b.rank; });
    }

    [[nodiscard]] std::size_t size() const { return by_rank_.size(); }

    /// Calls `read` with each that lies in this block, and its place.
    template <class Read>
    void read_in(Block block, Read read) const {
        auto probe = std::partition_point(by_rank_.begin(), by_rank_.end(),
                                          [&](const Probe& any) { return any.rank < block.rank; });
        for (; probe != by_rank_.end() && probe->rank < block.rank + block.cells; ++probe) {
            read(*probe, block.place + probe->rank - block.rank);
        }
    }

private:
    std::vector<Probe> by_rank_;
};

}  // namespace cardsteal::internal
