#include <gtest/gtest.h>

#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"

namespace cardsteal {
namespace {

void replay(std::vector<Cards> piles, const std::vector<std::pair<Move, Hands>>& game) {
    Position position(std::move(piles));
    for (const auto& [move, hands] : game) {
        EXPECT_FALSE(position.is_over({}));
        position.play({}, {move.pile - 1, move.take});
        EXPECT_EQ(position.hands(), hands);
    }
    EXPECT_TRUE(position.is_over({}));
}

TEST(Rules, ReplayTheProblemsTwoGames) {
    replay({1, 1, 1, 1}, {{{1, 1}, {1, 0}}, {{2, 1}, {0, 2}}, {{3, 1}, {2, 1}}, {{4, 1}, {1, 3}}});
    replay({1, 2, 3, 2}, {{{3, 2}, {2, 0}},
                          {{2, 1}, {2, 1}},
                          {{4, 1}, {3, 1}},
                          {{1, 1}, {1, 4}},
                          {{2, 1}, {4, 2}},
                          {{3, 1}, {2, 5}},
                          {{4, 1}, {6, 2}}});
}

TEST(Rules, StealFromTheLargestHandWithoutOverflow) {
    EXPECT_EQ(Rules({1}, {99, 100}).stolen_from(max_cards - 1), 990'000'000'000'000'000);
    EXPECT_EQ(Rules({1}, {99, 100}, Rounding::down).stolen_from(max_cards - 1),
              989'999'999'999'999'999);
}

TEST(Rules, AreEqualHoweverTheyWereWritten) { EXPECT_EQ(Rules({3, 1, 2, 3}, {50, 100}), Rules()); }

TEST(Rules, RefuseWhatTheGameDoesNotHave) {
    EXPECT_THROW(Rules(std::vector<int>{}), InvalidInput);
    EXPECT_THROW(Rules({0, 1}), InvalidInput);
    EXPECT_THROW(Rules({1, 65}), InvalidInput);
    for (const Share share : {Share{-1, 2}, Share{3, 2}, Share{0, 0}, Share{1, 101}}) {
        EXPECT_THROW(Rules({1}, share), InvalidInput);
    }
}

TEST(Position, KeepsToItsLimits) {
    EXPECT_THROW(Position({1, -1}), InvalidInput);
    EXPECT_THROW(Position({1}, {0, -1}), InvalidInput);
    EXPECT_THROW(Position({1, max_cards + 1}), LimitExceeded);
    Position position(std::vector<Cards>(1000, max_cards));
    EXPECT_THROW(position.set_piles(std::vector<Cards>(200'001, 1)), LimitExceeded);
    EXPECT_EQ(position.piles().size(), 1000U);
}

TEST(Position, IsUnchangedByAnIllegalMove) {
    Position position({2, 0, 9});
    for (const Move move : {Move{0, 3}, Move{1, 1}, Move{2, 4}, Move{2, 0}, Move{3, 1}}) {
        EXPECT_THROW(position.play({}, move), InvalidInput);
    }
    EXPECT_EQ(position, Position({2, 0, 9}));
}

}  // namespace
}  // namespace cardsteal
