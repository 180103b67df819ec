#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "tests/random_games.hpp"

namespace cardsteal {
namespace {

RC_GTEST_PROP(Game, MarginsAndReviewFollowTheOracleThroughAnyPlayAndUndo, ()) {
    const Rules rules = draw_rules();
    Game game(Solver(rules), draw_position(), draw(0U, 1000U));
    oracle::Game truth = oracle_for(rules);
    std::vector<oracle::State> states{state_of(game.start())};
    while (!game.is_over()) {
        const Level level = draw(0, 1) == 0 ? Level::perfect : Level::easy;
        const Move move = game.choose(level);
        const oracle::Option best = truth.best(states.back()).value();
        if (level == Level::perfect) RC_ASSERT((move == Move{best.pile, best.take}));
        game.play(move);
        states.push_back(state_of(game.position()));
        if (draw(0, 4) == 0) RC_ASSERT(game.margins().back() == truth.margin(states.back()));
        if (draw(0, 4) == 0 && game.undo()) states.pop_back();
        RC_ASSERT(state_of(game.position()) == states.back());
    }

    std::vector<Margin> margins;
    std::vector<std::size_t> slips;
    for (std::size_t step = 0; step < states.size(); ++step) {
        margins.push_back(truth.margin(states[step]));
        if (step > 0 && truth.winner(states[step]) != truth.winner(states[step - 1])) {
            slips.push_back(step - 1);
        }
    }
    RC_ASSERT(game.margins() == margins);
    std::vector<std::size_t> reviewed;
    for (const auto& [step, margin, better] : game.review()) {
        reviewed.push_back(step);
        const oracle::Option best = truth.best(states[step]).value();
        RC_ASSERT(margin == margins[step + 1]);
        RC_ASSERT((better == MoveValue{{best.pile, best.take}, margins[step]}));
    }
    RC_ASSERT(reviewed == slips);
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

TEST(Deal, IsOneThatThePlayerWinsAndDependsOnTheSeedAlone) {
    oracle::Game truth;
    Solver solver;
    std::set<std::vector<Cards>> deals;
    for (unsigned seed = 0; seed < 20; ++seed) {
        const Player player = seed % 2 == 0 ? Player::taro : Player::jiro;
        const Position position = deal(solver, player, seed).value();
        EXPECT_EQ(truth.winner(state_of(position)), name(player));
        EXPECT_EQ(deal(solver, player, seed), position);
        deals.insert(position.piles());
    }
    EXPECT_GT(deals.size(), 15U);
}

TEST(Deal, IsNothingWhereNobodyCanWin) {
    Solver solver(Rules({14}));
    EXPECT_EQ(deal(solver, Player::taro, 1), std::nullopt);
    EXPECT_EQ(deal(solver, std::nullopt, 1), std::nullopt);
}

TEST(Deal, ListsEveryContestInputSmallestFirst) {
    auto expected = oracle::all_inputs();
    std::ranges::sort(expected, {},
                      [](const auto& p) { return std::pair(p[0] + p[1] + p[2] + p[3], p); });
    EXPECT_EQ(contest_inputs(), expected);
}

}  // namespace
}  // namespace cardsteal
