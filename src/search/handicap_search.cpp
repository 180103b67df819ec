#include "src/search/handicap_search.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

#include "src/search/limits.hpp"

namespace cardsteal::internal {
namespace {

// What the steals still to come divide a card in hand by. A double, as it can be huge.
double shrinkage(int divisor, const Position& position) {
    double product = 1;
    for (const Cards pile : position.piles()) product *= pile > 0 ? divisor : 1;
    return product;
}

// One more than a sweep needs, so that the start's children outlast it.
int slabs_for_opening(const Rules& rules) { return rules.amounts().back() + 1; }

}  // namespace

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
