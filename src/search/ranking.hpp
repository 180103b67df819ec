#pragma once

#include <cstddef>
#include <vector>

#include "cardsteal/position.hpp"

namespace cardsteal::internal {

/// A rank in the order of a sweep, or a place in the ring.
using Index = std::ptrdiff_t;

/// The size of a pile that the last move emptied, with its steal still to come.
inline constexpr Index just_emptied = -1;

/// A ring of this many slabs overwrites nothing.
inline constexpr int all_slabs = 1 << 30;

/// The positions of one search: those with so many cards in all, whose piles fit under these.
struct Bounds {
    int cards;
    std::vector<int> piles{0, 0};  ///< Ascending, and with empty ones only to make two.

    /// Makes room for this position, and so for all that play from it can reach.
    void include(const Position& position);
};

/// Numbers the sorted piles that fit under some bounds, without gaps, so that every move leads to a
/// lower rank. Pile 0 is the smallest. docs/search.md draws the slabs, the rows and the ring.
class Ranking {
public:
    /// How much there is to rank. These can overflow an Index, so ask before building a Ranking.
    struct Size {
        double positions;
        double ranks;  ///< The positions, and a spare cell for each row.
        double ring;
    };
    static Size measure(const Bounds& bounds, int slabs_in_ring);

    /// A sweep needs at least as many slabs in the ring as the largest amount.
    Ranking(const Bounds& bounds, int slabs_in_ring);

    /// The most that each pile holds.
    [[nodiscard]] const std::vector<int>& piles() const { return piles_; }
    [[nodiscard]] std::size_t top() const { return piles_.size() - 1; }

    /// Of a position within the bounds. In a ring of `all_slabs` that is its place too.
    [[nodiscard]] Index rank(const Position& position) const;

    [[nodiscard]] Index slab_rank(int size) const { return *(slab_ranks_.begin() + size); }
    [[nodiscard]] Index ranks() const { return slab_ranks_.back(); }
    [[nodiscard]] Index places() const { return places_; }

    /// A position's place is the sum of `offsets(pile)[its size]` over the piles. Within a slab,
    /// places run as ranks do. A slab overwrites one that is no longer needed.
    [[nodiscard]] const Index* offsets(std::size_t pile) const { return offsets_[pile].data(); }

private:
    std::vector<int> piles_;
    std::vector<std::vector<Index>> offsets_;
    std::vector<Index> slab_ranks_;
    Index places_ = 0;
};

}  // namespace cardsteal::internal
