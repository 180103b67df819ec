#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "tests/program/process.hpp"

namespace {

using Play = Shell;

TEST_F(Play, TwoPeopleReplayTheSampleGame) {
    EXPECT_THAT(
        output_of("cardsteal play --as both 1 2 3 2", "3 2\n2 1\n4 1\n1 1\n2 1\n3 1\n4 1\n"),
        AllOf(HasSubstr("pile 3      3  ♦ ♦ ♦\n"),
              HasSubstr("Jiro takes 1 from pile 1 and steals 2."),
              EndsWith("No move changed who wins.\n\nTaro wins 6-2\n")));
    EXPECT_THAT(output_of("cardsteal play --as both --round down 1 1", "1 1\r\n２ １"),
                EndsWith("\nDraw 1-1\n"));
}

TEST_F(Play, TheReviewFindsWhereTheWinWent) {
    EXPECT_THAT(unwrapped(output_of("cardsteal play 2 1", "1 2\n")),
                EndsWith("Move 1: Taro took 2 from pile 1 and gave the win away (Jiro by 1). "
                         "Taking 1 from pile 1 would have kept it (Taro by 1). Jiro wins 2-1"));
}

TEST_F(Play, TheReviewNamesTheMovesThatCostMost) {
    EXPECT_THAT(
        unwrapped(
            output_of("cardsteal play --as both 1 2 3 2", "2 2\n1 1\n3 1\n3 1\n4 1\n3 1\n4 1\n")),
        EndsWith("Taro by 4. No move changed who wins. "
                 "1 move changed only the size of the win: move 1 cost Taro 2. Taro wins 5-3"));
    // With no steal, piles of 0 to 8 are worth 0 1 2 3 2 1 0 1 2 to the mover. So taking one card
    // from n costs worth(n) + worth(n - 1) - 1.
    EXPECT_THAT(unwrapped(output_of("cardsteal play --as both --steal 0 --hands 50,0 8",
                                    "1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n")),
                EndsWith("move 5 cost Taro 4, move 6 cost Jiro 4, move 1 cost Taro 2, and 2 more "
                         "cost 2 or less. Taro wins 54-4"));
}

TEST_F(Play, WhyDrawsTheNimValuesOfThePositionAtHand) {
    EXPECT_THAT(unwrapped(output_of("cardsteal play --as both 3 6", "1 1\nwhy\n")),
                HasSubstr("1 2 2 10 2 6 2 10 XOR 0 00 The XOR is 0, and Jiro is to move"));
    EXPECT_THAT(unwrapped(output_of("cardsteal play --steal 0 3", "why\n")),
                HasSubstr("XOR 3 11 Nim values prove nothing here"));
}

TEST_F(Play, ThePerfectOpponentFollowsTheLineEvenWhenLosing) {
    const json analysis = json::parse(output_of("cardsteal analyze --json 5 9 6 6"));
    ASSERT_EQ(analysis["winner"], "Jiro");
    std::string moves;
    std::string replies;
    for (const json& step : analysis["line"]) {
        const std::string pile = step["pile"].dump();
        const std::string take = step["take"].dump();
        if (step["player"] == "Jiro") moves.append(pile).append(" ").append(take).append("\n");
        if (step["player"] == "Taro") {
            replies.append(take).append(" from pile ").append(pile).append("\n");
        }
    }
    EXPECT_EQ(output_of("cardsteal play --as jiro 5 9 6 6 | grep -oP 'Taro takes \\K. from pile .'",
                        moves),
              replies);
}

TEST_F(Play, ABadLineIsExplainedAndAskedAgain) {
    const auto [status, out, err] =
        run("cardsteal play 2 1", "undo\n3 1\n1 3\n2 2\n1 4\n\x1B[2J\n\n1 1\n2 1\n");
    EXPECT_EQ(status, 0);
    EXPECT_THAT(out, EndsWith("\nTaro wins 2-1\n"));
    EXPECT_THAT(err, AllOf(HasSubstr("no move to take back"), HasSubstr("no pile 3"),
                           HasSubstr("pile 1 holds only 2"), HasSubstr("do not allow taking 4"),
                           HasSubstr("\"\\x1b[2J\" is not a move")));
    EXPECT_EQ(std::ranges::count(err, '\n'), 6);
}

TEST_F(Play, UndoTakesBackTheReplyToo) {
    EXPECT_THAT(
        output_of("cardsteal play 9", "1 2\nUndo\nhelp\nquit\n1 1\n"),
        AllOf(HasSubstr("Back to move 1.\n\n  pile 1      9"), EndsWith("leave the game\n")));
}

TEST_F(Play, DealsAGameThatYouCanWin) {
    const std::string game = output_of("cardsteal play --as jiro --seed 7", "hint\n");
    EXPECT_THAT(game, AllOf(HasSubstr("pile 4"), HasSubstr("wins, best")));
    EXPECT_EQ(output_of("cardsteal play --as jiro --seed 7", "hint\n"), game);
    EXPECT_NE(output_of("cardsteal play --as jiro --seed 8", "hint\n"), game);
    EXPECT_THAT(error_of("cardsteal play --take 14"), HasSubstr("no deal that Taro can win"));
}

TEST_F(Play, TheSeedMovesOnlyTheEasyOpponent) {
    const auto openings = [](const std::string& level) {
        return std::stoi(output_of("for seed in {1..8}; do cardsteal play --as jiro --seed $seed " +
                                   level + " 9 9 9 9; done | grep takes | sort -u | wc -l"));
    };
    EXPECT_EQ(openings("--level perfect"), 1);
    EXPECT_GT(openings("--level easy"), 1);
}

TEST_F(Play, RefusesAGameTooLargeBeforeItStarts) {
    EXPECT_THAT(error_of("cardsteal play 9000 9000"), HasSubstr("at most 10000 cards"));
}

TEST_F(Play, ShowsTheLastMoveAndThenTheProgressOfALongReview) {
    run("for pile in 1 2 3 4; do yes \"$pile 1\" | head -n 100; done >moves");
    Terminal terminal("cardsteal play --as both --steal 1/3 100 100 100 100 <moves");
    EXPECT_THAT(terminal.read_until("Review\033"), HasSubstr("from pile 4 and steals"));
    // The review has begun. A pause makes it long, however fast the machine is.
    run("p=" + std::to_string(terminal.process()) +
        "; sleep 0.05; kill -STOP $p; sleep 0.8; kill -CONT $p");
    EXPECT_THAT(terminal.read_until("Reviewing"), EndsWith("Reviewing"));
}

TEST_F(Play, OnATerminalPromptsAndUsesColour) {
    Terminal terminal("cardsteal play 2 1");
    EXPECT_THAT(terminal.read_until("Taro> "), HasSubstr("\033[31m  ♥"));
    terminal.type("1 1\n");
    EXPECT_THAT(terminal.read_until("Taro> "), HasSubstr("Jiro takes 1 from pile 1 and steals 1."));
    terminal.type("2 1\n");
    ASSERT_THAT(terminal.read_until("wins 2-1"), EndsWith("Taro wins 2-1"));
    EXPECT_EQ(terminal.wait(), 0);
}

TEST_F(Play, OnATerminalHonoursNoColorAndCtrlD) {
    Terminal terminal("env NO_COLOR=1 cardsteal play 2 1");
    terminal.type("hint\n");
    EXPECT_THAT(terminal.read_until("wins, best"), AllOf(EndsWith("best"), Not(HasSubstr("\033"))));
    terminal.type("\x04");
    EXPECT_EQ(terminal.wait(), 0);
}

}  // namespace
