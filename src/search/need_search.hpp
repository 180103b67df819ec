#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "cardsteal/position.hpp"
#include "src/search/search.hpp"
#include "src/search/simd.hpp"
#include "src/system_hints.hpp"

namespace cardsteal::internal {

/// Eight fill one AVX2 register. More would save a sweep now and then, but outgrow the cache.
inline constexpr std::size_t targets_per_sweep = 8;
using Targets = std::array<Margin, targets_per_sweep>;

/// The least and the greatest margin that each unsettled position can still have. All positions
/// meet the same targets, so no two windows overlap.
using Windows = std::set<std::pair<Margin, Margin>>;

/// Deals the targets out among the windows, and cuts each evenly. Margins come `step` apart.
Targets spread_targets(const Windows& windows, Margin step);

/// About how many sweeps will close them all.
double estimate_sweeps(const Windows& windows, Margin step);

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

/// The search for any rules: each sweep tests some targets, until the margins are cornered.
class NeedSearch final : public Search {
public:
    static Cost cost(const Rules& rules, const Position& start);

    explicit NeedSearch(const Task& task);

    std::vector<Winner> winners(std::span<const Position> positions) override;
    std::vector<Margin> margins(std::span<const Position> positions) override;
    std::function<bool(const Position&)> test_for_keeping(Margin margin) override;

private:
    /// A position whose margin is wanted, and the window that it is known to lie in.
    struct Probe {
        Index rank;
        Player mover;
        Cards hand;
        Margin low;
        Margin high;
    };

    [[nodiscard]] std::vector<Probe> probe(std::span<const Position> positions) const;
    void narrow(std::vector<Probe>& probes, const Targets& targets, double sweeps_left);
    void sweep(const Targets& targets, double sweeps_left, std::function<void(Block)> visit);

    Task task_;
    int cards_;
    Ranking ranking_;
    std::vector<Need> before_steal_;
    Buffer<NeedCell> ring_;
    /// By rank and mover: the need to do better than the start's margin.
    Buffer<std::array<Need, 2>> to_improve_;
    double done_ = 0;
};

}  // namespace cardsteal::internal
