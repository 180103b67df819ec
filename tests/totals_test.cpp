// The wide sweep, and when the plan takes it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <random>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/search/plan.hpp"
#include "tests/analyses.hpp"

namespace cardsteal {
namespace {

std::vector<Margin> one_by_one(const Rules& rules, const std::vector<Position>& games) {
    std::vector<Margin> margins;
    margins.reserve(games.size());
    for (const Position& game : games) margins.push_back(Solver(rules).margin(game));
    return margins;
}

// The same piles with each total from `least` to `most`, which the hands make up.
std::vector<Position> with_totals(const std::vector<Cards>& piles, Cards least, Cards most) {
    std::vector<Position> games;
    for (Cards total = least; total <= most; ++total) {
        const Cards in_hands = total - std::accumulate(piles.begin(), piles.end(), Cards{0});
        const Cards taro = total % 3 * in_hands / 2;
        games.emplace_back(piles, Hands{taro, in_hands - taro},
                           total % 2 == 0 ? Player::taro : Player::jiro);
    }
    return games;
}

// The totals of each sweep in the plan for these games.
std::vector<int> planned_sweeps(const Solver& solver, const std::vector<Position>& games) {
    std::vector<std::size_t> all(games.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<int> sweeps;
    for (const internal::Bundle& bundle :
         plan_searches({solver, games, Wanted::margins, false}, all, internal::Totals::together)) {
        sweeps.push_back(bundle.totals);
    }
    return sweeps;
}

TEST(WideSweep, AgreesWithTheNarrowOneOnGamesTooLargeForTheOracle) {
    struct Shape {
        Rules rules;
        std::vector<Cards> piles;
        int totals;
    };
    std::mt19937_64 random(102);
    for (const auto& [rules, piles, totals] :
         {Shape{Rules(), {47, 48, 49, 50}, 16},
          {Rules({1}, {0, 1}), {70, 71, 90}, 16},
          {Rules({1, 2}, {2, 3}, Rounding::down), {9, 17, 17, 20, 33}, 16},
          {Rules({1, 3}, {99, 100}), {400, 700}, 8},
          {Rules({1, 4, 10}, {3, 4}), {61, 62, 130}, 16},
          {Rules({1, 2, 3, 9, 64}, {1, 2}, Rounding::down), {40, 70, 140}, 16},
          {Rules(), std::vector<Cards>(10, 6), 8}}) {
        std::vector<Position> games{Position(piles)};
        while (std::ssize(games) < totals) {
            std::vector<Cards> fewer = games.back().piles();
            Cards& pile = fewer[static_cast<std::size_t>(random() % fewer.size())];
            if (pile > 0) --pile;
            games.emplace_back(fewer);
        }
        EXPECT_EQ(Solver(rules).totals_per_search(games.front()), totals);
        EXPECT_THAT(by_wide_sweeps(rules, games, totals), testing::Each(one_by_one(rules, games)));
    }
}

TEST(WideSweep, IsRightOnBothSidesOfWhereAHandicapStopsFittingSixteenBits) {
    // Divisor^piles * (cards + 1) passes 2^15 - 1 with one card more than these.
    struct Edge {
        int divisor;
        std::vector<Cards> piles;
        Cards cards;
    };
    for (const auto& [divisor, piles, cards] : {Edge{2, {9, 14}, 8'190},
                                                {2, {2, 3, 5, 6}, 2'046},
                                                {2, {1, 1, 1, 1, 2, 2, 3, 4}, 126},
                                                {5, {3, 4, 7}, 261}}) {
        for (const Rounding rounding : {Rounding::up, Rounding::down}) {
            const Rules rules({1, 2, 3}, {divisor - 1, divisor}, rounding);
            const std::vector<Position> games = with_totals(piles, cards - 15, cards + 8);
            Solver solver(rules);
            EXPECT_THAT(planned_sweeps(solver, games), testing::ElementsAre(16, 8));
            EXPECT_EQ(solver.solve_all(games), oracle_margins(rules, games));
        }
    }
}

// The sweep fills cells of eight piles in lanes that are far too narrow for them.
TEST(WideSweep, AnswersFewPilesBesideMoreThatItsLanesCannotHold) {
    std::vector<Position> games = with_totals({5, 9}, 8'175, 8'190);
    games.emplace_back(std::vector<Cards>(8, 2), Hands{8'170, 0});
    std::vector<Margin> expected = oracle_margins(Rules(), games);
    for (std::vector<Margin> margins : by_wide_sweeps(Rules(), games, 16)) {
        margins.back() = expected.back();
        EXPECT_EQ(margins, expected);
    }
    EXPECT_EQ(Solver().solve_all(games), expected);
}

TEST(WideSweep, IsPlannedOnlyWhereItAppliesFitsAndIsLessWork) {
    using testing::Each;
    using testing::ElementsAre;
    const std::vector<Cards> piles{20, 20, 20};
    const std::vector<Position> close = with_totals(piles, 60, 91);
    EXPECT_THAT(planned_sweeps(Solver(), close), ElementsAre(16, 16));
    EXPECT_THAT(planned_sweeps(Solver(), {close[0], close[16]}), ElementsAre(1, 1));
    EXPECT_THAT(planned_sweeps(Solver(), {Position({1, 1, 400}), Position({133, 134, 134})}),
                ElementsAre(1, 1));
    EXPECT_THAT(planned_sweeps(Solver(Rules({1, 2, 3}, {1, 3})), close), Each(1));

    const auto narrow_bytes = static_cast<std::uint64_t>(Solver().cost(close[0]).bytes);
    Solver tight({}, {.memory_limit = narrow_bytes});
    EXPECT_THAT(planned_sweeps(tight, close), Each(1));
    EXPECT_EQ(tight.totals_per_search(close[0]), 1);
    EXPECT_EQ(tight.solve_all(close), Solver().solve_all(close));
}

}  // namespace
}  // namespace cardsteal
