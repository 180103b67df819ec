#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "ranking.hpp"

namespace cardsteal {

/// A sweep settles this many questions of the form "is the margin at least this target?".
/// Eight fill one AVX2 register. More would save a sweep now and then, but outgrow the cache.
inline constexpr std::size_t targets_per_sweep = 8;
using Targets = std::array<Margin, targets_per_sweep>;

/// The least hand with which the player to move gets their way: for Taro a margin of at least the
/// target, for Jiro one below it. More than all the cards in hand means never.
using Need = std::int16_t;

/// All that a sweep knows about one set of piles.
struct alignas(32) Cell {
    std::array<Need, 2 * targets_per_sweep> needs;

    static constexpr std::size_t lane(std::size_t target, Player mover) {
        return 2 * target + (mover == Player::taro ? 0 : 1);
    }
};

/// Where a move leads, while the lower piles are still open. The pile that the move shrank sinks
/// past the larger ones among them, as in an insertion sort.
struct Child {
    const Cell* cells;  ///< Moved on by the offsets of the piles that are settled.
    Index sinking;      ///< The size of the one that is not.
};

/// The positions that differ only in the smallest pile.
struct Row {
    Cell* cells;                      ///< By the size of the smallest pile, from `just_emptied`.
    int largest;                      ///< The smallest pile runs from 0 to this.
    int in_hands;                     ///< The cards in both hands while it is empty.
    std::span<const Child> children;  ///< The moves from the other piles.
};

/// What stays the same throughout a sweep.
struct Board {
    const Index* second_offsets;
    std::span<const int> amounts;
    /// For each need, the least hand that still meets it after a steal.
    const Need* before_steal;
    const Targets& targets;
};

/// Fills a row's cells from those of its children.
using Kernel = void (*)(const Board&, const Row&);

/// One kernel for each SIMD width that this CPU runs, the widest last. They give equal results.
const std::vector<Kernel>& kernels();

}  // namespace cardsteal
