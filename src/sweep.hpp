#pragma once

#include <functional>
#include <span>

#include "kernel.hpp"
#include "ranking.hpp"

namespace cardsteal {

/// One pass over every position under the start, children before parents.
struct Sweep {
    const Ranking& ranking;
    Cell* ring;
    Board board;
    Kernel kernel;
    int cards;  ///< In the piles and the hands together.
    unsigned threads;
    /// Sees each run of finished cells once, before the ring reuses them, on any of the threads.
    std::function<void(Index first_rank, std::span<const Cell>)> visit;
    /// Called now and then on the caller's thread with the part that is done. Throwing stops all.
    std::function<void(double done)> report;

    void run() const;
};

}  // namespace cardsteal
