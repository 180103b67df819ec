#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "tests/analyses.hpp"
#include "tests/oracle.hpp"

namespace cardsteal {
namespace {

Solver counting(int& searches, const Rules& rules, std::uint64_t memory_limit = 1 << 20) {
    return Solver(rules, {.memory_limit = memory_limit, .progress = [&](double done) {
                              searches += done == 0 ? 1 : 0;
                              return true;
                          }});
}

// Taro plays at random, so he slips.
void play_out(Game& game) {
    while (!game.is_over()) {
        game.play(
            game.choose(game.position().turn() == Player::taro ? Level::easy : Level::perfect));
    }
}

TEST(Game, SearchesOnceWhereItsTableFitsAndIsTheSameWhereItDoesNot) {
    const Position start({21, 22, 24});
    int with_table = 0;
    int without = 0;
    Game roomy(counting(with_table, {}), start);
    Game tight(counting(without, {}, static_cast<std::uint64_t>(Solver().cost(start).bytes)),
               start);
    play_out(roomy);
    play_out(tight);
    EXPECT_EQ(roomy.history(), tight.history());
    EXPECT_EQ(roomy.margins(), tight.margins());
    ASSERT_EQ(roomy.review().size(), 1U);
    EXPECT_EQ(roomy.review().front().better, tight.review().front().better);
    EXPECT_EQ(with_table, 1);
    EXPECT_GT(without, 10);
}

TEST(Game, ReviewsWithoutSearchingAgain) {
    int searches = 0;
    Game game(counting(searches, Rules({1, 2, 3}, {1, 3})), Position({5, 6, 8}));
    play_out(game);
    ASSERT_FALSE(game.review().empty());
    searches = 0;
    (void)game.review();
    game.undo();
    (void)game.review();
    EXPECT_EQ(searches, 0);
}

TEST(Game, UndoGoesBackToAPlayersLastMove) {
    Game game(Solver(), Position({5, 5}));
    game.play({0, 1});
    EXPECT_FALSE(game.undo(Player::jiro));
    game.play({1, 2});
    game.play({0, 3});
    EXPECT_TRUE(game.can_undo(Player::jiro));
    EXPECT_TRUE(game.undo(Player::jiro));
    EXPECT_EQ(game.position(), Position({4, 5}, {1, 0}, Player::jiro));
    EXPECT_TRUE(game.undo(Player::taro));
    EXPECT_FALSE(game.can_undo());
    EXPECT_FALSE(game.undo());
}

TEST(Game, RefusesAGameTooLargeAndAMoveAfterTheEnd) {
    EXPECT_THROW(Game(Solver(), Position({9'000, 9'000})), LimitExceeded);
    EXPECT_THROW((void)Game(Solver(), Position({0, 0})).choose(Level::easy), InvalidInput);
}

TEST(Deal, IsOneThatThePlayerWins) {
    oracle::Game truth;
    Solver solver;
    std::set<std::vector<Cards>> deals;
    for (unsigned seed = 0; seed < 20; ++seed) {
        const Player player = seed % 2 == 0 ? Player::taro : Player::jiro;
        const Position position = deal(solver, player, seed).value();
        EXPECT_EQ(truth.winner(state_of(position)), name(player));
        deals.insert(position.piles());
    }
    EXPECT_GT(deals.size(), 15U);
}

// The header promises the same deals on every platform.
TEST(Deal, DependsOnTheSeedAlone) {
    Solver solver;
    EXPECT_EQ(deal(solver, Player::taro, 7), Position({4, 5, 7, 12}));
    EXPECT_EQ(deal(solver, Player::jiro, 102), Position({2, 1, 8, 7}));
}

TEST(Deal, IsNothingWhereNobodyCanWin) {
    Solver solver(Rules({14}));
    EXPECT_EQ(deal(solver, Player::taro, 1), std::nullopt);
    EXPECT_EQ(deal(solver, std::nullopt, 1), std::nullopt);
}

TEST(Deal, IsNeverOver) {
    Solver no_moves(Rules({14}));
    EXPECT_EQ(deal(no_moves, Player::taro, 1, {1, 0}), std::nullopt);
    Solver few_moves(Rules({13}));
    for (unsigned seed = 0; seed < 20; ++seed) {
        EXPECT_EQ(std::ranges::max(deal(few_moves, std::nullopt, seed, {1, 0}).value().piles()),
                  13);
    }
}

TEST(Deal, ListsEveryContestInputSmallestFirst) {
    auto expected = oracle::all_inputs();
    std::ranges::sort(expected, {},
                      [](const auto& p) { return std::pair(p[0] + p[1] + p[2] + p[3], p); });
    EXPECT_EQ(contest_inputs(), expected);
}

}  // namespace
}  // namespace cardsteal
