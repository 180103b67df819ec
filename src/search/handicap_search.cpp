// The search for a steal that leaves 1/q of a hand. Its recurrence is proven in docs/search.md:
//
//     handicap(piles) = 2 (cards in hands + 1) - max over moves of handicap(child)
//
// A steal leads to a row's spare cell, which holds divisor * handicap - 2 bias.
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/search/handicap.hpp"
#include "src/search/probes.hpp"
#include "src/search/ranking.hpp"
#include "src/search/search.hpp"
#include "src/search/sweep.hpp"
#include "src/system_hints.hpp"

namespace cardsteal::internal {
namespace {

using Handicap = std::int32_t;

constexpr Handicap no_child = std::numeric_limits<Handicap>::min();

using Children = std::span<const Child>;

// The moves from the smallest pile form a chain, in which each cell waits for those before it. The
// latest cell stays in a register, and for the contest's amounts all three that a move can reach.
template <bool TakesOneToThree>
struct HandicapKernel {
    Handicap* ring;
    const Index* second_offsets;
    std::span<const int> amounts;
    Steal steal;

    static constexpr std::size_t in_registers = TakesOneToThree ? 3 : 1;

    template <std::size_t Bytes>
    [[gnu::always_inline]] void fill(const SweepRow& row) const {
        // First the moves from the other piles, by vectors as far as those go.
        Handicap* const cells = ring + row.place;
        const bool vectored = gather_by_vectors<Bytes>(row);
        const Index vector_cells = vectored ? row.vector_cells : 0;
        const auto gather_rest = [&](Index size) {
            Handicap greatest = vectored ? cells[size] : no_child;
            for (const Child child : row.children.subspan(vectored ? row.vector_children : 0)) {
                greatest = std::max(greatest, ring[child.place_at(size, second_offsets)]);
            }
            return greatest;
        };

        Handicap ceiling = 2 * (row.in_hands + 1);
        const Handicap first_child = vectored ? cells[0] : gather_rest(0);
        cells[0] = row.children.empty() ? row.in_hands + 1 : ceiling - first_child;
        cells[just_emptied] = steal.reaching(cells[0]);

        // Newest first. The spare cell may repeat: that changes no maximum.
        Handicap latest[in_registers];
        std::fill_n(latest, in_registers, cells[just_emptied]);
        const auto settle = [&](Index size, Handicap greatest) {
            for (const int take : amounts.subspan(in_registers)) {
                if (TakesOneToThree || take > size) break;
                greatest = std::max(greatest, cells[take == size ? just_emptied : size - take]);
            }
            for (std::size_t back = in_registers - 1; back > 0; --back) {
                greatest = std::max(greatest, latest[back]);
                latest[back] = latest[back - 1];
            }
            ceiling -= 2;
            cells[size] = latest[0] = ceiling - std::max(greatest, latest[0]);
        };
        Index size = 1;
        for (; size < vector_cells; ++size) settle(size, cells[size]);
        for (; size <= row.largest; ++size) settle(size, gather_rest(size));
    }

    // Leaves in each cell the greatest of those children that lie side by side. False, with
    // nothing done, if too few do to fill a vector.
    template <std::size_t Bytes>
    [[nodiscard, gnu::always_inline]] bool gather_by_vectors(const SweepRow& row) const {
        if (row.vector_cells < Index{Bytes / sizeof(Handicap)}) {
            if constexpr (Bytes > 16) return gather_by_vectors<16>(row);
            return false;
        }
        gather<Bytes>(ring + row.place, row.children.first(row.vector_children), row.vector_cells,
                      row.largest + 1);
        gather<Bytes>(ring + row.place, row.children, 0, row.vector_cells);
        return true;
    }

    // Two vectors share each walk over the children. The last ones reach back, to stay in the row.
    template <std::size_t Bytes>
    [[gnu::always_inline]] void gather(Handicap* cells, Children children, Index begin,
                                       Index end) const {
        constexpr Index lanes = Bytes / sizeof(Handicap);
        for (Index next = begin; next < end; next += 2 * lanes) {
            const Index left = std::min(next, end - lanes);
            const Index right = std::min(next + lanes, end - lanes);
            Vector<Handicap, Bytes> on_left;
            on_left.lanes += no_child;
            auto on_right = on_left;
            for (const auto [place, sinking] : children) {
                const Handicap* const first = ring + (place + second_offsets[sinking]);
                on_left.raise_to(first + left);
                on_right.raise_to(first + right);
            }
            on_left.write_to(cells + left);
            on_right.write_to(cells + right);
        }
    }
};

// One more than the largest amount, since vectors read a child again after its parent is written.
int slabs_in_ring(const Rules& rules) { return rules.amounts().back() + 1; }

class HandicapSearch final : public Search {
public:
    explicit HandicapSearch(const Task& task)
        : steal_(task.rules),
          ranking_(task.bounds,
                   task.scope == Scope::results ? slabs_in_ring(task.rules) : all_slabs),
          ring_(make_buffer<Handicap>(ranking_.places())) {
        report(task.options, 0);
        if (task.scope == Scope::whole_game) {
            sweep(task, nullptr);
        } else {
            pending_.emplace(task);
        }
    }

    std::vector<Margin> margins(const Positions& positions) override {
        std::vector<Margin> margins;
        if (!pending_) {
            positions([&](const Position& position) { margins.push_back(look_up(position)); });
            return margins;
        }
        const Probes probes(ranking_, positions);
        margins.resize(probes.size());
        sweep(*pending_, [&](Block block) {
            probes.read_in(block, [&](const Probe& probe, Index place) {
                margins[probe.index] = steal_.margin_from(ring_.get()[place], probe);
            });
        });
        return margins;
    }

    std::function<bool(const Position&)> test_for_keeping(Margin margin) override {
        assert(!pending_);
        return [this, margin](const Position& next) { return look_up(next) == margin; };
    }

private:
    void sweep(const Task& task, std::function<void(Block)> visit) {
        const RowFiller fill =
            are_one_to_three(task.rules.amounts()) ? kernel<true>(task) : kernel<false>(task);
        Sweep{task, ranking_, fill, std::move(visit)}.run();
    }

    template <bool TakesOneToThree>
    [[nodiscard]] RowFiller kernel(const Task& task) const {
        return compile_for(task.simd,
                           HandicapKernel<TakesOneToThree>{ring_.get(), ranking_.offsets(1),
                                                           task.rules.amounts(), steal_});
    }

    [[nodiscard]] Margin look_up(const Position& position) const {
        const Probe probe = probe_for(position, ranking_, 0);
        return steal_.margin_from(ring_.get()[probe.rank], probe);
    }

    // A whole game's table outlives what its task refers to, so only other searches keep theirs.
    std::optional<Task> pending_;
    Steal steal_;
    Ranking ranking_;
    Buffer<Handicap> ring_;
};

}  // namespace

bool handicaps_apply(const Rules& rules, const Bounds& bounds) {
    const auto piles =
        std::count_if(bounds.piles.begin(), bounds.piles.end(), [](int pile) { return pile > 0; });
    return handicaps_fit<Handicap>(rules, static_cast<int>(piles), bounds.cards);
}

Cost cost_by_handicaps(const Rules& rules, const Bounds& bounds) {
    const auto [positions, ranks, ring] = Ranking::measure(bounds, slabs_in_ring(rules));
    return {positions, ring * sizeof(Handicap), ranks * sizeof(Handicap)};
}

std::unique_ptr<Search> search_by_handicaps(const Task& task) {
    assert(handicaps_apply(task.rules, task.bounds));
    return std::make_unique<HandicapSearch>(task);
}

}  // namespace cardsteal::internal
