#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "src/search/simd.hpp"
#include "src/search/targets.hpp"

namespace cardsteal::internal {

/// The least hand with which the player to move gets their way: for Taro a margin of at least the
/// target, for Jiro one below it. More than all the cards in hand means never.
using Need = std::int16_t;

/// All that a sweep knows about one set of piles.
struct alignas(32) NeedCell {
    std::array<Need, 2 * targets_per_sweep> needs;

    static constexpr std::size_t lane(std::size_t target, Player mover) {
        return 2 * target + (mover == Player::taro ? 0 : 1);
    }
};

/// The recurrence for any rules.
struct NeedKernel {
    NeedCell* ring;
    const Index* second_offsets;
    std::span<const int> amounts;
    /// For each need, the least hand that still meets it after a steal.
    const Need* before_steal;
    const Targets& targets;

    [[nodiscard]] RowFiller compiled_for(Simd simd) const;

    template <std::size_t Bytes>
    [[gnu::always_inline]] inline void fill(const Row& row) const;

private:
    template <std::size_t Bytes, Index Width>
    [[gnu::always_inline]] inline void fill_strip(const Row& row, Index first) const;
    [[gnu::always_inline]] inline void fill_spare(const Row& row) const;
};

}  // namespace cardsteal::internal
