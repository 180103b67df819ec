// The search for any rules. A target is a null-window test: is the margin at least this? Each sweep
// tests some targets, until the margins are cornered.
//
// The recurrence is proven in docs/search.md. A move leaves the opponent's hand alone, so the mover
// gets their way if that hand is below the opponent's need in some child:
//
//     need(piles, mover) = cards in hands + 1 - max over moves of need(child, opponent)
//
// A steal does change that hand. It leads to a row's spare cell, whose needs allow for the loss.
#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/nim_values.hpp"
#include "src/search/lanes.hpp"
#include "src/search/probes.hpp"
#include "src/search/ranking.hpp"
#include "src/search/search.hpp"
#include "src/search/sweep.hpp"
#include "src/system_hints.hpp"

namespace cardsteal::internal {
namespace {

// The least hand with which the player to move gets their way: for Taro a margin of at least the
// target, for Jiro one below it. More than all the cards in hand means never.
using Need = std::int16_t;
static_assert(max_search_cards + 1 <= std::numeric_limits<Need>::max());

// All that a sweep knows about one set of piles: both players' needs, for each target.
using NeedCell = Cell<Need>;

constexpr std::size_t targets_per_sweep = NeedCell{}.size() / 2;
using Targets = std::array<Margin, targets_per_sweep>;

constexpr std::size_t lane_of(std::size_t target, Player mover) {
    return 2 * target + (mover == Player::taro ? 0 : 1);
}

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

struct NeedRecurrence {
    using Number = Need;

    const Need* before_steal;  // For each need, the least hand that still meets it after a steal.
    const Targets& targets;

    // A hand h of `in_hands` cards leads by 2h - in_hands.
    [[nodiscard]] NeedCell game_over(int in_hands) const {
        const auto to_lead_by = [&](Margin lead) {
            const Margin hand = (lead + in_hands + 1) / 2;
            return static_cast<Need>(std::clamp<Margin>(hand, 0, in_hands + 1));
        };
        NeedCell cell{};
        for (std::size_t target = 0; target < targets.size(); ++target) {
            cell[lane_of(target, Player::taro)] = to_lead_by(targets[target]);
            cell[lane_of(target, Player::jiro)] = to_lead_by(1 - targets[target]);
        }
        return cell;
    }

    [[nodiscard, gnu::always_inline]] Need after_steal(Need need) const {
        return before_steal[need];
    }

    template <std::size_t Bytes>
    [[gnu::always_inline]] static void to_parent(Vector<Need, Bytes>& greatest,
                                                 std::size_t /*first_lane*/, int in_hands) {
        using Lanes = typename Vector<Need, Bytes>::Lanes;
        using Pairs = typename Vector<std::uint32_t, Bytes>::Lanes;
        Lanes needs = static_cast<Need>(in_hands + 1) - greatest.lanes;
        needs = needs > 0 ? needs : 0;
        // Taro's needs come from Jiro's and his from Taro's: swap the lanes of each pair.
        // NOLINTNEXTLINE(modernize-use-auto): GCC 12 deduces a scalar.
        const Pairs pairs = reinterpret_cast<Pairs>(needs);
        greatest.lanes = reinterpret_cast<Lanes>(pairs << 16 | pairs >> 16);
    }
};

// The least and the greatest margin that a position can still have.
using Window = std::pair<Margin, Margin>;
// All positions meet the same targets, so their windows are equal or apart.
using Windows = std::set<Window>;

// The rules treat both players alike, so Jiro's need for a target is also Taro's for 1 - target. A
// target thus cuts a window and its mirror image about 0, and only one of the two needs targets.
Window folded(Window window, Margin least) {
    const auto [low, high] = window;
    return {std::max({low, -high, least}), std::max(high, -low)};
}

// Deals the targets out among the windows, and cuts each evenly. Margins come `step` apart.
Targets spread_targets(const Windows& windows, Margin step) {
    Targets targets{};
    Margin used = 0;
    auto windows_left = static_cast<Margin>(windows.size());
    for (const auto& [low, high] : windows) {
        const Margin margins = (high - low) / step + 1;
        const Margin ration = (std::ssize(targets) - used + windows_left - 1) / windows_left;
        const Margin cuts = std::min(ration, margins - 1);
        for (Margin cut = 1; cut <= cuts; ++cut) {
            targets[static_cast<std::size_t>(used++)] = low + cut * margins / (cuts + 1) * step;
        }
        --windows_left;
    }
    return targets;
}

// About how many will close all windows. A sweep yields most when each target halves a window of
// its own.
double estimate_sweeps(const Windows& windows, Margin step) {
    double bits = 0;
    for (const auto& [low, high] : windows) bits += std::log2((high - low) / step + 1);
    const auto cut = static_cast<double>(std::min(windows.size(), targets_per_sweep));
    return std::ceil(bits / (cut * std::log2(targets_per_sweep / cut + 1)));
}

// The margin of a closed window, and the sign of one that lies to one side of 0.
std::vector<Margin> nearest_zero(const std::vector<Window>& windows) {
    std::vector<Margin> margins;
    margins.reserve(windows.size());
    for (const auto& [low, high] : windows) margins.push_back(std::clamp<Margin>(0, low, high));
    return margins;
}

class NeedSearch final : public Search {
public:
    explicit NeedSearch(const Task& task)
        : task_(task),
          cards_(task.bounds.cards),
          ranking_(task.bounds, task.rules.amounts().back()),
          before_steal_(least_hands_before_steal(task.rules, cards_)),
          ring_(make_buffer<NeedCell>(ranking_.places())) {
        if (task.scope == Scope::whole_game) {
            to_improve_ = make_buffer<std::array<Need, 2>>(ranking_.ranks());
        }
        report(task.options, 0);
    }

    std::vector<Margin> margins(const Positions& positions) override {
        const Probes probes(ranking_, positions);
        std::vector<Window> windows = first_windows(positions);
        // Unless cards can be stranded they all end in a hand, which fixes the margin's parity.
        const Margin step = task_.rules.amounts().front() == 1 ? 2 : 1;
        const int sweeps_after = task_.scope == Scope::whole_game ? 1 : 0;
        while (true) {
            Windows open;
            for (auto& [low, high] : windows) {
                low += (low + cards_) % step;
                high -= (high + cards_) % step;
                if (low < high) open.insert(folded({low, high}, -(cards_ % step)));
            }
            if (open.empty()) return nearest_zero(windows);
            narrow(windows, probes, spread_targets(open, step),
                   estimate_sweeps(open, step) + sweeps_after);
        }
    }

    std::vector<Margin> signs(const Positions& positions) override {
        std::vector<Window> windows = first_windows(positions);
        narrow(windows, Probes(ranking_, positions), {0, 1}, 1);
        return nearest_zero(windows);
    }

    // No move improves on the margin, so a move keeps it if the reply cannot improve on it either.
    std::function<bool(const Position&)> test_for_keeping(Margin margin) override {
        assert(task_.scope == Scope::whole_game);
        sweep({margin + 1, margin}, 1, [&](Block block) {
            for (Index i = 0; i < block.cells; ++i) {
                const NeedCell& needs = ring_.get()[block.place + i];
                to_improve_.get()[block.rank + i] = {needs[lane_of(0, Player::taro)],
                                                     needs[lane_of(1, Player::jiro)]};
            }
        });
        return [this](const Position& next) {
            const auto needs = to_improve_.get()[ranking_.rank(next)];
            return next.hands()[next.turn()] < needs[lane_of(0, next.turn())];
        };
    }

private:
    // Knowing the winner halves a window, which often saves a sweep.
    [[nodiscard]] std::vector<Window> first_windows(const Positions& positions) const {
        NimValues nim_values(task_.rules);
        std::vector<Window> windows;
        positions([&](const Position& position) {
            if (shortcut(task_.rules, position) != Shortcut::proven) {
                windows.emplace_back(-cards_, cards_);
            } else if (nim_values.winner(position) == Winner::taro) {
                windows.emplace_back(1, cards_);
            } else {
                windows.emplace_back(-cards_, -1);
            }
        });
        return windows;
    }

    void narrow(std::vector<Window>& windows, const Probes& probes, const Targets& targets,
                double sweeps_left) {
        const auto read = [&](const Probe& probe, Index place) {
            auto& [low, high] = windows[probe.index];
            for (std::size_t i = 0; i < targets.size() && low < high; ++i) {
                for (const Player role : {Player::taro, Player::jiro}) {
                    const Margin target = role == probe.mover ? targets[i] : 1 - targets[i];
                    const bool has_way = probe.hand >= ring_.get()[place][lane_of(i, role)];
                    if (has_way == (probe.mover == Player::taro)) {
                        low = std::max(low, target);
                    } else {
                        high = std::min(high, target - 1);
                    }
                }
            }
        };
        sweep(targets, sweeps_left, [&](Block block) { probes.read_in(block, read); });
    }

    void sweep(const Targets& targets, double sweeps_left, std::function<void(Block)> visit) {
        const LaneKernel<NeedRecurrence> kernel{{before_steal_.data(), targets},
                                                ring_.get(),
                                                ranking_.offsets(1),
                                                task_.rules.amounts()};
        // The estimate can fall short, and 1 must mean finished.
        const double part = (1 - done_) * 0.99 / sweeps_left;
        Sweep{task_, ranking_, compile_for(task_.simd, kernel), std::move(visit), done_, part}
            .run();
        done_ += part;
    }  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of a std::function.

    Task task_;
    int cards_;
    Ranking ranking_;
    std::vector<Need> before_steal_;
    Buffer<NeedCell> ring_;
    // By rank and mover: the need to do better than the start's margin.
    Buffer<std::array<Need, 2>> to_improve_;
    double done_ = 0;
};

}  // namespace

Cost cost_by_needs(const Rules& rules, const Bounds& bounds) {
    const auto [positions, ranks, ring] = Ranking::measure(bounds, rules.amounts().back());
    const double bytes = ring * sizeof(NeedCell);
    return {positions, bytes, bytes + ranks * 2 * sizeof(Need)};
}

std::unique_ptr<Search> search_by_needs(const Task& task) {
    return std::make_unique<NeedSearch>(task);
}

}  // namespace cardsteal::internal
