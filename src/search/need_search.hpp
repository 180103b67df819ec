#pragma once

#include <array>
#include <vector>

#include "src/search/need_kernel.hpp"
#include "src/search/search.hpp"
#include "src/system_hints.hpp"

namespace cardsteal::internal {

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
