#pragma once

#include <cstddef>
#include <vector>

#include "cardsteal/position.hpp"

namespace cardsteal {

/// A place in the order of a sweep, or in the ring.
using Index = std::ptrdiff_t;

/// The size of a pile that the last move emptied, with its steal still to come.
inline constexpr Index just_emptied = -1;

/// Numbers the sorted piles that fit under a start, without gaps, so that every move leads to a
/// lower number. Pile 0 is the smallest. For the start 1 2 2:
///
///     slab (largest pile)   0      | 1                  | 2
///     rows                  *  000 | *  001  *  011 111 | *  002  *  012 112  *  022 122
///     rank                  0  1   | 2  3    4  5   6   | 7  8    9  10  11   12 13  14
///
/// In a row only the smallest pile differs. Each row opens with a spare place, *, for its first
/// position as a steal reaches it; the smallest pile counts as `just_emptied` there.
class Ranking {
public:
    /// How much there is to rank. These can overflow an Index, so ask before building a Ranking.
    struct Size {
        double positions;
        double ranks;
        double ring;
    };
    static Size measure(const Rules& rules, const Position& start);

    Ranking(const Rules& rules, const Position& start);

    /// The start's piles, ascending: without the empty ones, but never fewer than two.
    [[nodiscard]] const std::vector<int>& start() const { return start_; }
    [[nodiscard]] std::size_t top() const { return start_.size() - 1; }

    /// The rank of a position that play from the start can reach.
    [[nodiscard]] Index rank(const Position& position) const;
    [[nodiscard]] Index slab_rank(int size) const { return *(slab_ranks_.begin() + size); }
    [[nodiscard]] Index ranks() const { return slab_ranks_.back(); }

    /// A position's place in the ring is the sum of `offsets(pile)[its size]` over the piles.
    /// Within a slab, places run as ranks do. A slab overwrites one that is no longer needed.
    [[nodiscard]] const Index* offsets(std::size_t pile) const { return offsets_[pile].data(); }

private:
    std::vector<int> start_;
    std::vector<std::vector<Index>> offsets_;
    std::vector<Index> slab_ranks_;
};

}  // namespace cardsteal
