#include "src/search/need_search.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>

#include "src/nim_values.hpp"
#include "src/search/limits.hpp"

namespace cardsteal::internal {
namespace {

// Hands and needs must fit a lane.
static_assert(max_search_cards + 1 <= std::numeric_limits<Need>::max());

// A steal has no inverse, but what it leaves never falls as the hand grows.
std::vector<Need> least_hands_before_steal(const Rules& rules, int cards) {
    std::vector<Need> least;
    Need hand = 0;
    for (int need = 0; need <= cards + 1; ++need) {
        while (hand <= cards && hand - rules.stolen_from(hand) < need) ++hand;
        least.push_back(hand);
    }
    return least;
}

}  // namespace

Cost NeedSearch::cost(const Rules& rules, const Position& start) {
    const auto [positions, ranks, ring] = Ranking::measure(start, rules.amounts().back());
    const double bytes = ring * sizeof(NeedCell);
    return {positions, bytes, bytes + ranks * 2 * sizeof(Need)};
}

NeedSearch::NeedSearch(const Task& task)
    : task_(task),
      cards_(count_cards(task.start)),
      ranking_(task.start, task.rules.amounts().back()),
      before_steal_(least_hands_before_steal(task.rules, cards_)),
      ring_(make_buffer<NeedCell>(ranking_.places())) {
    if (task.scope == Scope::whole_game) {
        to_improve_ = make_buffer<std::array<Need, 2>>(ranking_.ranks());
    }
    task.report(0);
}

std::vector<Winner> NeedSearch::winners(std::span<const Position> positions) {
    std::vector<Probe> probes = probe(positions);
    narrow(probes, {0, 1}, 1);
    std::vector<Winner> winners(probes.size());
    std::transform(probes.begin(), probes.end(), winners.begin(), [](const Probe& probe) {
        return winner_by(probe.low > 0 ? probe.low : probe.high);
    });
    return winners;
}

std::vector<Margin> NeedSearch::margins(std::span<const Position> positions) {
    std::vector<Probe> probes = probe(positions);
    // Unless cards can be stranded they all end in a hand, which fixes the margin's parity.
    const Margin step = task_.rules.amounts().front() == 1 ? 2 : 1;
    const int sweeps_after = task_.scope == Scope::whole_game ? 1 : 0;
    while (true) {
        Windows open;
        for (Probe& probe : probes) {
            probe.low += (probe.low + cards_) % step;
            probe.high -= (probe.high + cards_) % step;
            if (probe.low < probe.high) open.insert({probe.low, probe.high});
        }
        if (open.empty()) break;
        narrow(probes, spread_targets(open, step), estimate_sweeps(open, step) + sweeps_after);
    }
    std::vector<Margin> margins(probes.size());
    std::transform(probes.begin(), probes.end(), margins.begin(), std::mem_fn(&Probe::low));
    return margins;
}

// No move improves on the margin, so a move keeps it if the reply cannot improve on it either.
std::function<bool(const Position&)> NeedSearch::test_for_keeping(Margin margin) {
    assert(task_.scope == Scope::whole_game);
    sweep({margin + 1, margin}, 1, [&](Block block) {
        for (Index i = 0; i < block.cells; ++i) {
            const auto& needs = ring_.get()[block.place + i].needs;
            to_improve_.get()[block.rank + i] = {needs[NeedCell::lane(0, Player::taro)],
                                                 needs[NeedCell::lane(1, Player::jiro)]};
        }
    });
    return [this](const Position& next) {
        const auto needs = to_improve_.get()[ranking_.rank(next)];
        return next.hands()[next.turn()] < needs[NeedCell::lane(0, next.turn())];
    };
}

std::vector<NeedSearch::Probe> NeedSearch::probe(std::span<const Position> positions) const {
    NimValues nim_values(task_.rules);
    std::vector<Probe> probes;
    for (const Position& position : positions) {
        const Player mover = position.turn();
        Probe probe{ranking_.rank(position), mover, position.hands()[mover], -cards_, cards_};
        // Knowing the winner halves the window, which often saves a sweep.
        if (shortcut(task_.rules, position) == Shortcut::proven) {
            if (nim_values.winner(position) == Winner::taro) {
                probe.low = 1;
            } else {
                probe.high = -1;
            }
        }
        probes.push_back(probe);
    }
    return probes;
}

void NeedSearch::narrow(std::vector<Probe>& probes, const Targets& targets, double sweeps_left) {
    sweep(targets, sweeps_left, [&](Block block) {
        for (Probe& probe : probes) {
            if (probe.rank < block.rank || probe.rank >= block.rank + block.cells) continue;
            const auto& needs = ring_.get()[block.place + probe.rank - block.rank].needs;
            for (std::size_t i = 0; i < targets.size(); ++i) {
                const bool has_way = probe.hand >= needs[NeedCell::lane(i, probe.mover)];
                if (has_way == (probe.mover == Player::taro)) {
                    probe.low = std::max(probe.low, targets[i]);
                } else {
                    probe.high = std::min(probe.high, targets[i] - 1);
                }
            }
        }
    });
}

void NeedSearch::sweep(const Targets& targets, double sweeps_left,
                       std::function<void(Block)> visit) {
    const NeedKernel kernel{ring_.get(), ranking_.offsets(1), task_.rules.amounts(),
                            before_steal_.data(), targets};
    // The estimate can fall short, and 1 must mean finished.
    const double part = (1 - done_) * 0.99 / sweeps_left;
    const Sweep pass{.ranking = ranking_,
                     .amounts = kernel.amounts,
                     .cards = cards_,
                     .most_threads = task_.options.threads,
                     .fill = kernel.compiled_for(task_.simd),
                     .visit = std::move(visit),
                     .report = [&](double done) { task_.report(done_ + part * done); }};
    pass.run();
    done_ += part;
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of a std::function.

}  // namespace cardsteal::internal
