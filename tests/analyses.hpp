// The library's answers and the oracle's, in a form that can be compared.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "cardsteal/cardsteal.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/search/probes.hpp"
#include "src/search/ranking.hpp"
#include "src/search/search.hpp"
#include "src/search/totals_search.hpp"
#include "tests/oracle.hpp"

namespace cardsteal {

inline oracle::Game oracle_for(const Rules& rules) {
    return {rules.amounts(), rules.steal().numerator, rules.steal().denominator,
            rules.rounding() == Rounding::up};
}

inline oracle::State state_of(const Position& position) {
    return {position.piles(),
            {position.hands().taro, position.hands().jiro},
            position.turn() == Player::taro ? 0U : 1U};
}

// Everything in an analysis, as plain numbers that a failed test can print.
inline std::vector<Cards> flatten(const Analysis& analysis) {
    std::vector<Cards> numbers{analysis.margin};
    for (const MoveValue& value : analysis.moves) numbers.push_back(value.margin);
    for (const Step& step : analysis.line) {
        numbers.insert(numbers.end(), {static_cast<Cards>(step.move.pile), step.move.take});
    }
    numbers.insert(numbers.end(), {analysis.final_hands.taro, analysis.final_hands.jiro});
    return numbers;
}

inline std::vector<Cards> oracle_analysis(const Rules& rules, const Position& position) {
    oracle::Game game = oracle_for(rules);
    oracle::State state = state_of(position);
    std::vector<Cards> numbers{game.margin(state)};
    for (const auto& option : game.options(state)) numbers.push_back(game.margin(option.after));
    while (const auto option = game.best(state)) {
        numbers.insert(numbers.end(), {static_cast<Cards>(option->pile), option->take});
        state = option->after;
    }
    numbers.insert(numbers.end(), {state.hands[0], state.hands[1]});
    return numbers;
}

inline std::vector<Margin> oracle_margins(const Rules& rules, const std::vector<Position>& games) {
    oracle::Game truth = oracle_for(rules);
    std::vector<Margin> margins;
    margins.reserve(games.size());
    for (const Position& game : games) margins.push_back(truth.margin(state_of(game)));
    return margins;
}

// From one sweep of so many totals, at each SIMD width that this CPU has.
inline std::vector<std::vector<Margin>> by_wide_sweeps(const Rules& rules,
                                                       const std::vector<Position>& games,
                                                       int totals) {
    using namespace internal;
    Bounds bounds{0};
    for (const Position& game : games) {
        bounds.cards = std::max(bounds.cards, count_cards(game));
        bounds.include(game);
    }
    const SolverOptions options;
    std::vector<std::vector<Margin>> margins;
    for (const Simd simd : {Simd::narrow, widest_simd()}) {
        const Task task{rules, options, bounds, Scope::results, simd};
        margins.push_back(TotalsSearch().margins(task, totals, each_of(games)));
    }
    return margins;
}

// From each kernel that applies, at each SIMD width that this CPU has.
inline std::vector<std::vector<Cards>> by_every_kernel(const Rules& rules,
                                                       const Position& position) {
    using namespace internal;
    std::vector<std::vector<Cards>> analyses;
    const SolverOptions options;
    for (const Simd simd : {Simd::narrow, widest_simd()}) {
        const Task task{rules, options, bounds_of(position), Scope::whole_game, simd};
        const auto add = [&](const std::unique_ptr<Search>& search) {
            analyses.push_back(flatten(analysis(*search, rules, position)));
        };
        add(search_by_needs(task));
        if (handicaps_apply(rules, task.bounds)) add(search_by_handicaps(task));
    }
    return analyses;
}

}  // namespace cardsteal
