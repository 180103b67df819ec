// The search for a steal that leaves 1/q of a hand. Its recurrence is proven in docs/search.md:
//
//     handicap(piles) = 2 (cards in hands + 1) - max over moves of handicap(child)
//
// A steal leads to a row's spare cell, which holds divisor * handicap - 2 bias.
#include "src/search/handicap_search.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstring>
#include <limits>

#include "src/search/search.hpp"

namespace cardsteal::internal {
namespace {

constexpr Handicap no_child = std::numeric_limits<Handicap>::min();

using Children = std::span<const Child>;

// The moves from the smallest pile form a chain, in which each cell waits for those before it. The
// latest cell stays in a register, and for the contest's amounts all three that a move can reach.
template <bool TakesOneToThree>
struct HandicapRows : HandicapKernel {
    static constexpr std::size_t in_registers = TakesOneToThree ? 3 : 1;

    template <std::size_t Bytes>
    [[gnu::always_inline]] void fill(const Row& row) const {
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
        cells[just_emptied] = divisor * cells[0] - 2 * bias;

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
    [[nodiscard, gnu::always_inline]] bool gather_by_vectors(const Row& row) const {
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
            std::memcpy(cells + left, &on_left, Bytes);
            std::memcpy(cells + right, &on_right, Bytes);
        }
    }
};

// What the steals still to come divide a card in hand by. A double, as it can be huge.
double shrinkage(int divisor, const Position& position) {
    double product = 1;
    for (const Cards pile : position.piles()) product *= pile > 0 ? divisor : 1;
    return product;
}

// One more than a sweep needs, so that the start's children outlast it.
int slabs_for_opening(const Rules& rules) { return rules.amounts().back() + 1; }

}  // namespace

RowFiller HandicapKernel::compiled_for(Simd simd) const {
    if (amounts.size() == 3 && amounts.back() == 3) {
        return compile_for(simd, HandicapRows<true>{*this});
    }
    return compile_for(simd, HandicapRows<false>{*this});
}

bool HandicapSearch::applies(const Rules& rules, const Position& start) {
    const auto [numerator, divisor] = rules.steal();
    if (rules.amounts().front() != 1 || numerator != divisor - 1) return false;
    const double bound = shrinkage(divisor, start) * (count_cards(start) + 1);
    return bound <= std::numeric_limits<Handicap>::max();
}

Cost HandicapSearch::cost(const Rules& rules, const Position& start) {
    const auto [positions, ranks, ring] = Ranking::measure(start, slabs_for_opening(rules));
    return {positions, ring * sizeof(Handicap), ranks * sizeof(Handicap)};
}

HandicapSearch::HandicapSearch(const Task& task)
    : divisor_(task.rules.steal().denominator),
      cards_(count_cards(task.start)),
      ranking_(task.start,
               task.scope == Scope::opening ? slabs_for_opening(task.rules) : all_slabs),
      ring_(make_buffer<Handicap>(ranking_.places())) {
    assert(applies(task.rules, task.start));
    const HandicapKernel kernel{ring_.get(), ranking_.offsets(1), task.rules.amounts(), divisor_,
                                task.rules.rounding() == Rounding::up ? 0 : divisor_ - 1};
    task.report(0);
    const Sweep sweep{
        .ranking = ranking_,
        .amounts = kernel.amounts,
        .cards = cards_,
        .most_threads = task.options.threads,
        .fill = kernel.compiled_for(task.simd),
        .visit = nullptr,
        .report = [&](double done) { task.report(0.99 * done); }};  // 1 must mean finished.
    sweep.run();
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of a std::function.

std::vector<Winner> HandicapSearch::winners(std::span<const Position> positions) {
    std::vector<Winner> winners(positions.size());
    std::transform(positions.begin(), positions.end(), winners.begin(),
                   [&](const Position& position) { return winner_by(look_up(position)); });
    return winners;
}

std::vector<Margin> HandicapSearch::margins(std::span<const Position> positions) {
    std::vector<Margin> margins(positions.size());
    std::transform(positions.begin(), positions.end(), margins.begin(),
                   [&](const Position& position) { return look_up(position); });
    return margins;
}

std::function<bool(const Position&)> HandicapSearch::test_for_keeping(Margin margin) {
    assert(ranking_.places() == ranking_.ranks());
    return [this, margin](const Position& next) { return look_up(next) == margin; };
}

Margin HandicapSearch::look_up(const Position& position) const {
    const auto scale = static_cast<Cards>(shrinkage(divisor_, position));
    const Cards credit = (scale * (cards_ + 1) - ring_.get()[ranking_.place(position)]) / 2;
    const Cards final_hand = (position.hands()[position.turn()] + credit) / scale;
    return lead_of(position.turn(), 2 * final_hand - cards_);
}

}  // namespace cardsteal::internal
