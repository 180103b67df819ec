// Which games share a search. A sweep's cells depend on the cards in the game, but not on its start
// or on how the hands are split. So one search can answer all the games that have the same total of
// cards, and a wide sweep those of neighbouring totals too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/solver.hpp"
#include "src/search/ranking.hpp"

namespace cardsteal::internal {

/// What one call of `solve_each` asks.
struct Batch {
    const Solver& solver;
    std::span<const Position> games;
    Wanted wanted;
    bool with_moves;
};

/// The games that one search answers, by their index in the batch.
struct Bundle {
    Bounds bounds;
    std::vector<std::size_t> games;
    int totals = 1;    ///< Of its sweep, which is wide if they are more than 1.
    double work = 0;   ///< Roughly, in the time of one handicap.
    double bytes = 0;  ///< Of its ring.
};

enum class Totals : std::uint8_t { together, apart };

/// Bundles these games of the batch, in the order of each bundle's earliest game. Throws
/// LimitExceeded for a game that does not fit even alone.
std::vector<Bundle> plan_searches(const Batch& batch, std::span<const std::size_t> games,
                                  Totals totals);

/// The most memory for rings that only save time: a wide one, or several side by side.
double bytes_for_speed(const Solver& solver);

}  // namespace cardsteal::internal
