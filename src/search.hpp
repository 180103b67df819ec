#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cardsteal/solver.hpp"
#include "nim_values.hpp"
#include "sweep.hpp"
#include "system_hints.hpp"

namespace cardsteal {

/// The exact search from one start: it chooses the targets of each sweep and reads the answers.
class Search {
public:
    enum class Scope : std::uint8_t { values, values_and_line };

    static Cost cost(const Rules& rules, const Position& start);

    /// Takes all the memory that `scope` needs, or throws LimitExceeded.
    Search(const Rules& rules, const Position& start, const SolverOptions& options,
           NimValues& nim_values, Scope scope, Kernel kernel = kernels().back());

    Winner winner();
    Explanation explain();
    Margin margin();
    std::vector<MoveValue> move_values();
    Analysis analyze();  ///< Needs `Scope::values_and_line`.

    void report(double done) const;

private:
    /// A position whose margin is wanted, and the bounds known so far.
    struct Probe {
        Index rank;
        Player mover;
        Cards hand;
        Margin low;
        Margin high;

        [[nodiscard]] Winner winner() const { return winner_by(low > 0 ? low : high); }
    };

    [[nodiscard]] Probe probe(const Position& position) const;
    [[nodiscard]] std::vector<Probe> probe_moves() const;
    void settle_winners(std::vector<Probe>& probes);
    void settle_margins(std::vector<Probe>& probes);
    void narrow(std::vector<Probe>& probes, const Targets& targets, double sweeps_left);
    void sweep(const Targets& targets, double sweeps_left, decltype(Sweep::visit) visit);
    [[nodiscard]] Move best_move(const Position& position) const;

    const Rules& rules_;
    const Position& start_;
    const SolverOptions& options_;
    NimValues& nim_values_;
    Scope scope_;
    Kernel kernel_;
    Cost cost_;
    int cards_;
    Ranking ranking_;
    std::vector<Need> before_steal_;
    Buffer<Cell> ring_;
    /// By rank and mover: the need to do better than the start's margin.
    Buffer<std::array<Need, 2>> to_improve_;
    double done_ = 0;
};

}  // namespace cardsteal
