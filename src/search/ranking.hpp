#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"

namespace cardsteal::internal {

/// A rank in the order of a sweep, or a place in the ring.
using Index = std::ptrdiff_t;

/// The size of a pile that the last move emptied, with its steal still to come.
inline constexpr Index just_emptied = -1;

/// A ring of this many slabs overwrites nothing.
inline constexpr int all_slabs = 1 << 30;

inline int piles_in_play(const Position& position) {
    return static_cast<int>(std::count_if(position.piles().begin(), position.piles().end(),
                                          [](Cards pile) { return pile > 0; }));
}

/// The `count` largest piles, ascending. For 5 0 3, two are 3 5, and four are 0 0 3 5. They come as
/// a string, which holds a few without allocating: a file of games asks this millions of times.
inline std::u16string largest_piles(const Position& position, std::size_t count) {
    std::u16string piles(std::max(count, position.piles().size()), 0);
    std::transform(position.piles().begin(), position.piles().end(), piles.begin(),
                   [](Cards pile) { return static_cast<char16_t>(pile); });
    std::sort(piles.begin(), piles.end());
    if (piles.size() > count) piles.erase(0, piles.size() - count);
    return piles;
}

/// The positions of one search: those with so many cards in all, whose piles fit under these.
struct Bounds {
    int cards;
    std::vector<int> piles{0, 0};  ///< Ascending, and with empty ones only to make two.

    /// Makes room for this position, and so for all that play from it can reach.
    void include(const Position& position) {
        const int in_play = piles_in_play(position);
        if (in_play > std::ssize(piles)) {
            piles.insert(piles.begin(), static_cast<std::size_t>(in_play) - piles.size(), 0);
        }
        const std::u16string sizes = largest_piles(position, piles.size());
        for (std::size_t pile = 0; pile < piles.size(); ++pile) {
            piles[pile] = std::max<int>(piles[pile], sizes[pile]);
        }
    }
};

/// Cells that lie side by side, in rank and in the ring.
struct Block {
    Index rank;
    Index place;
    Index cells;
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
    static Size measure(const Bounds& bounds, int slabs_in_ring) {
        const std::vector<int>& piles = bounds.piles;
        const std::vector<double> slabs = count_below(piles, 1.0).back();
        return {.positions = count_below(piles, 0.0).back().back(),
                .ranks = slabs.back(),
                .ring = slabs.back() - slabs[first_slab_kept(piles, slabs_in_ring)]};
    }

    /// A sweep needs at least as many slabs in the ring as the largest amount.
    Ranking(const Bounds& bounds, int slabs_in_ring)
        : piles_(bounds.piles),
          offsets_(count_below(piles_, Index{1})),
          slab_ranks_(offsets_.back()) {
        const std::size_t first = first_slab_kept(piles_, slabs_in_ring);
        places_ = ranks() - slab_ranks_[first];
        std::vector<Index>& slab_places = offsets_.back();
        for (std::size_t slab = slab_places.size(); slab-- > 0;) {
            slab_places[slab] = slab >= first
                                    ? slab_ranks_[slab] - slab_ranks_[first]
                                    : slab_places[slab + static_cast<std::size_t>(slabs_in_ring)];
        }
    }

    /// The most that each pile holds.
    [[nodiscard]] const std::vector<int>& piles() const { return piles_; }
    [[nodiscard]] std::size_t top() const { return piles_.size() - 1; }

    /// Of a position within the bounds. In a ring of `all_slabs` that is its place too.
    [[nodiscard]] Index rank(const Position& position) const {
        const std::u16string piles = largest_piles(position, piles_.size());
        assert(std::equal(piles.begin(), piles.end(), piles_.begin(), std::less_equal()));
        Index index = slab_rank(piles.back());
        for (std::size_t pile = 0; pile < top(); ++pile) index += offsets(pile)[piles[pile]];
        return index;
    }

    [[nodiscard]] Index slab_rank(int size) const { return *(slab_ranks_.begin() + size); }
    [[nodiscard]] Index ranks() const { return slab_ranks_.back(); }
    [[nodiscard]] Index places() const { return places_; }

    /// A position's place is the sum of `offsets(pile)[its size]` over the piles. Within a slab,
    /// places run as ranks do. A slab overwrites one that is no longer needed.
    [[nodiscard]] const Index* offsets(std::size_t pile) const { return offsets_[pile].data(); }

private:
    // table[pile][size] counts the ways to fill piles 0 to `pile` with the last one below `size`,
    // and `spare` more for each row.
    template <class Number>
    static std::vector<std::vector<Number>> count_below(const std::vector<int>& piles,
                                                        Number spare) {
        std::vector<std::vector<Number>> table(piles.size());
        for (std::size_t pile = 0; pile < piles.size(); ++pile) {
            std::vector<Number>& below = table[pile];
            below.resize(static_cast<std::size_t>(piles[pile]) + 2, pile == 0 ? spare : 0);
            for (std::size_t size = 1; size < below.size(); ++size) {
                const Number ending_here =
                    pile == 0 ? 1 : table[pile - 1][std::min(size, table[pile - 1].size() - 1)];
                below[size] = below[size - 1] + ending_here;
            }
        }
        return table;
    }

    // The last slabs are the largest. They lie end to end, and each lends its place to earlier
    // ones.
    static std::size_t first_slab_kept(const std::vector<int>& piles, int slabs_in_ring) {
        return static_cast<std::size_t>(std::max(0, piles.back() + 1 - slabs_in_ring));
    }

    std::vector<int> piles_;
    std::vector<std::vector<Index>> offsets_;
    std::vector<Index> slab_ranks_;
    Index places_ = 0;
};

}  // namespace cardsteal::internal
