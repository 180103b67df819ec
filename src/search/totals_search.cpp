// The handicaps of neighbouring totals in one sweep. The moves and the places are the same whatever
// the cards in the game, so lane i of a cell can serve the games that have i cards fewer:
//
//     handicap(piles)[i] = 2 (cards in hands - i + 1) - max over moves of handicap(child)[i]
//
// A lane means nothing where the piles hold more than its total, or are too many for its bits. No
// game reaches such a cell, so its number may wrap round.
#include "src/search/totals_search.hpp"

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/search/handicap.hpp"
#include "src/search/lanes.hpp"
#include "src/search/probes.hpp"
#include "src/search/ranking.hpp"
#include "src/search/search.hpp"
#include "src/search/sweep.hpp"
#include "src/system_hints.hpp"

namespace cardsteal::internal {
namespace {

template <class Lane>
constexpr int totals_in_cell = cell_bytes / sizeof(Lane);

template <class Lane>
struct TotalsRecurrence {
    using Number = Lane;

    Steal steal;

    [[nodiscard]] static Cell<Lane> game_over(int in_hands) {
        Cell<Lane> cell{};
        for (std::size_t lane = 0; lane < cell.size(); ++lane) {
            cell[lane] = static_cast<Lane>(in_hands - static_cast<int>(lane) + 1);
        }
        return cell;
    }

    [[nodiscard, gnu::always_inline]] Lane after_steal(Lane handicap) const {
        return steal.reaching(handicap);
    }

    template <std::size_t Bytes>
    [[gnu::always_inline]] static void to_parent(Vector<Lane, Bytes>& greatest,
                                                 std::size_t first_lane, int in_hands) {
        using Unsigned = std::make_unsigned_t<Lane>;  // A signed number must not wrap.
        using Wrapping = typename Vector<Unsigned, Bytes>::Lanes;
        static constexpr Unsigned fewer_cards[]{0, 1, 2,  3,  4,  5,  6,  7,
                                                8, 9, 10, 11, 12, 13, 14, 15};
        Wrapping fewer;
        std::memcpy(&fewer, fewer_cards + first_lane, Bytes);
        const Wrapping ceiling = 2 * (static_cast<Unsigned>(in_hands + 1) - fewer);
        greatest.lanes = reinterpret_cast<decltype(greatest.lanes)>(
            ceiling - reinterpret_cast<Wrapping>(greatest.lanes));
    }
};

}  // namespace

template <class Lane>
std::vector<Margin> TotalsSearch::sweep(const Task& task, const Positions& positions) {
    const Ranking ranking(task.bounds, task.rules.amounts().back());
    if (places_ < ranking.places()) {
        *this = {};  // Two rings at once might pass the memory limit.
        ring_ = make_buffer<Cell<std::byte>>(ranking.places());
        places_ = ranking.places();
    }
    auto* const ring = reinterpret_cast<Cell<Lane>*>(ring_.get());
    const Steal steal(task.rules);
    const LaneKernel<TotalsRecurrence<Lane>> kernel{
        {steal}, ring, ranking.offsets(1), task.rules.amounts()};

    const Probes probes(ranking, positions);
    std::vector<Margin> margins(probes.size());
    const auto read = [&](const Probe& probe, Index place) {
        const auto lane = static_cast<std::size_t>(task.bounds.cards - probe.cards);
        assert(lane < totals_in_cell<Lane>);
        margins[probe.index] = steal.margin_from(ring[place][lane], probe);
    };
    const auto visit = [&](Block block) { probes.read_in(block, read); };
    report(task.options, 0);
    Sweep{task, ranking, compile_for(task.simd, kernel), visit}.run();
    return margins;
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of a std::function.

int totals_per_sweep(const Rules& rules, const Position& game) {
    const int piles = piles_in_play(game);
    const int cards = count_cards(game);
    if (handicaps_fit<std::int16_t>(rules, piles, cards)) return totals_in_cell<std::int16_t>;
    if (handicaps_fit<std::int32_t>(rules, piles, cards)) return totals_in_cell<std::int32_t>;
    return 1;
}

Cost cost_by_totals(const Rules& rules, const Bounds& bounds) {
    const Ranking::Size size = Ranking::measure(bounds, rules.amounts().back());
    return {.positions = size.positions, .bytes = size.ring * cell_bytes};
}

std::vector<Margin> TotalsSearch::margins(const Task& task, int totals,
                                          const Positions& positions) {
    return totals == totals_in_cell<std::int16_t> ? sweep<std::int16_t>(task, positions)
                                                  : sweep<std::int32_t>(task, positions);
}

}  // namespace cardsteal::internal
