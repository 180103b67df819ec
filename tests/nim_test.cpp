#include <gtest/gtest.h>

#include <numeric>
#include <optional>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/nim_values.hpp"
#include "tests/oracle.hpp"

namespace cardsteal {
namespace {

using internal::NimValues;

TEST(Nim, KnowsPublishedCycles) {
    EXPECT_EQ(Solver(Rules()).nim_cycle(), (NimCycle{0, 4}));
    EXPECT_EQ(Solver(Rules({1, 3})).nim_cycle(), (NimCycle{0, 2}));
    EXPECT_EQ(Solver(Rules({1, 4, 10})).nim_cycle(), (NimCycle{16, 11}));  // OEIS A389690.
    EXPECT_EQ(Solver(Rules({1, 6, 32, 58, 63, 64})).nim_cycle(), (NimCycle{285, 1'204'123}));
}

TEST(Nim, HasValuesWhereTheShortcutIsUnproven) {
    Solver solver(Rules({2, 5, 6}, {0, 1}));
    for (Cards pile = 0; const int value : oracle::nim_values({2, 5, 6}, 100)) {
        EXPECT_EQ(solver.nim_value(pile++), value);
    }
    EXPECT_THROW((void)solver.nim_value(-1), InvalidInput);
}

TEST(Nim, ReachesTheValue64) {
    std::vector<int> amounts(64);
    std::iota(amounts.begin(), amounts.end(), 1);
    NimValues values{Rules(amounts)};
    EXPECT_EQ(values.of(64), 64);
    EXPECT_EQ(values.of(max_cards), max_cards % 65);
}

TEST(Nim, AnswersSmallPilesWhenNoCycleShows) {
    const Rules rules({1, 6, 32, 58, 63, 64});
    NimValues values(rules, 1000);
    EXPECT_EQ(values.cycle(), std::nullopt);
    EXPECT_EQ(values.of(999), oracle::nim_values(rules.amounts(), 1000).back());
    EXPECT_THROW(values.of(1000), LimitExceeded);
}

TEST(Nim, FindsACycleThatJustFitsTheLimit) {
    EXPECT_EQ(NimValues(Rules({1, 4, 10}), 16 + 11 + 10).cycle(), (NimCycle{16, 11}));
    EXPECT_EQ(NimValues(Rules({1, 4, 10}), 16 + 11 + 9).cycle(), std::nullopt);
}

TEST(Shortcut, IsProvenOnlyWhereEveryStealTakesHalf) {
    const Position table({1, 1});
    EXPECT_EQ(shortcut(Rules({1, 5}, {2, 3}), table), Shortcut::proven);
    EXPECT_EQ(shortcut(Rules({1}, {1, 1}, Rounding::down), table), Shortcut::proven);
    EXPECT_EQ(shortcut(Rules({1}, {99, 100}, Rounding::down), table), Shortcut::small_steal);
    EXPECT_EQ(shortcut(Rules({1}, {49, 100}), table), Shortcut::small_steal);
    EXPECT_EQ(shortcut(Rules({2, 3}), table), Shortcut::stranded_cards);
    EXPECT_EQ(shortcut(Rules(), Position({0, 0})), Shortcut::empty_table);
}

TEST(Shortcut, TakesTheLargestGame) {
    std::vector<Cards> piles(1000, max_cards);
    const Hands hands{0, max_cards};
    EXPECT_EQ(Solver().winner(Position(piles, hands)), Winner::jiro);
    piles.back() -= 1;
    const Explanation why = Solver().explain(Position(piles, hands));
    EXPECT_EQ(why.winner, Winner::taro);
    EXPECT_EQ(why.winning_moves.back(), (Move{999, 3}));
}

}  // namespace
}  // namespace cardsteal
