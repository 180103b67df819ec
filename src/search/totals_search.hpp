// The wide sweep: the handicaps of neighbouring totals of cards at once.
#pragma once

#include <cstddef>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/search/lanes.hpp"
#include "src/search/probes.hpp"
#include "src/search/ranking.hpp"
#include "src/search/search.hpp"
#include "src/system_hints.hpp"

namespace cardsteal::internal {

/// Of a wide sweep that can answer this game: 16 or 8, as its handicaps need 16 or 32 bits. It is 1
/// if there is no such sweep.
int totals_per_sweep(const Rules& rules, const Position& game);

Cost cost_by_totals(const Rules& rules, const Bounds& bounds);

/// Runs one wide sweep after another in the same ring, as fresh memory would add a third to each.
class TotalsSearch {
public:
    /// The positions have the cards of the task's bounds, or up to `totals - 1` fewer. Throws
    /// std::bad_alloc if the system has no room.
    std::vector<Margin> margins(const Task& task, int totals, const Positions& positions);

private:
    template <class Lane>
    std::vector<Margin> sweep(const Task& task, const Positions& positions);

    Buffer<Cell<std::byte>> ring_;
    Index places_ = 0;
};

}  // namespace cardsteal::internal
