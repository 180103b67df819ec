#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <cstddef>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "tests/oracle.hpp"
#include "tests/program/process.hpp"

namespace {

using Table = Shell;

TEST_F(Table, WritesCsvThatAgreesWithTheOracleAndThatSolveReadsBack) {
    oracle::Game game({2, 5, 6}, 1, 3, true);
    const std::vector<int> nim = oracle::nim_values({2, 5, 6}, 13);
    std::ostringstream csv;
    std::string winners;
    csv << "pile_1,pile_2,pile_3,nim_sum,winner,margin\n";
    for (unsigned a = 0; a <= 12; ++a) {
        for (unsigned c = 3; c <= 9; ++c) {
            const oracle::State state{{a, 7, c}, {2, 5}, 1};
            csv << a << ",7," << c << ',' << (nim[a] ^ nim[7] ^ nim[c]) << ',' << game.winner(state)
                << ',' << game.margin(state) << '\n';
            winners += game.winner(state) + '\n';
        }
    }
    const std::string rules = " --take 2,5,6 --steal 1/3 --hands 2,5 --turn jiro";
    EXPECT_EQ(output_of("cardsteal table --csv --margin 0-12 7 3-9" + rules), csv.str());
    EXPECT_EQ(output_of("cardsteal table --csv 0-12 7 3-9" + rules),
              output_of("cut -d, -f1-5", csv.str()));
    EXPECT_EQ(run("cardsteal solve" + rules, csv.str()).out, winners);
}

TEST_F(Table, AgreesWithTheOracleOnRandomRanges) {
    std::mt19937 random(102);
    const auto draw = [&](unsigned most) { return static_cast<int>(random() % (most + 1)); };
    for (int repeat = 0; repeat < 40; ++repeat) {
        const std::vector<int> amounts{1 + draw(1), 3 + draw(2)};
        const int thirds = draw(3);
        const bool up = draw(1) == 0;
        oracle::State state{{}, {draw(5), draw(5)}, static_cast<std::size_t>(draw(1))};
        std::ostringstream command;
        command << "cardsteal table --csv --take " << amounts[0] << ',' << amounts[1] << " --steal "
                << thirds << "/3 --round " << (up ? "up" : "down") << " --hands " << state.hands[0]
                << ',' << state.hands[1] << " --turn " << (state.mover == 0 ? "taro" : "jiro");
        int games = 1;
        for (int pile = draw(3); pile >= 0; --pile) {
            const int first = draw(3);
            const int last = first + draw(4);
            command << ' ' << first << '-' << last;
            state.piles.push_back(0);
            games *= last - first + 1;
        }
        const std::string csv = output_of(command.str() + " --margin");
        EXPECT_EQ(output_of(command.str()), output_of("sed 's/,[^,]*$//'", csv));
        oracle::Game game(amounts, thirds, 3, up);
        std::istringstream rows(output_of("tail -n +2 | tr , ' '", csv));
        for (std::string sum, winner; games > 0; --games) {
            for (oracle::Number& pile : state.piles) rows >> pile;
            oracle::Number margin = 0;
            ASSERT_TRUE(rows >> sum >> winner >> margin);
            ASSERT_EQ(margin, game.margin(state)) << command.str();
        }
    }
}

TEST_F(Table, ReusesSwappedPilesWhereRangesOverlapInPart) {
    oracle::Game game;
    std::string margins;
    for (unsigned a = 2; a <= 7; ++a) {
        for (unsigned b = 0; b <= 1; ++b) {
            for (unsigned c = 0; c <= 4; ++c) {
                for (unsigned d = 3; d <= 8; ++d) {
                    margins += std::to_string(game.margin({{a, b, 5, c, d}})) + '\n';
                }
            }
        }
    }
    EXPECT_EQ(
        output_of("cardsteal table --csv --margin 2-7 0-1 5 0-4 3-8 | tail -n +2 | cut -d, -f8"),
        margins);
}

TEST_F(Table, SolvesItsTotalsInSeveralGroups) {
    oracle::Game game;
    std::string margins;
    for (unsigned a = 0; a <= 22; ++a) {
        for (unsigned b = 3; b <= 30; ++b) {
            margins += std::to_string(game.margin({{a, 2, b}, {4, 1}, 1})) + '\n';
        }
    }
    EXPECT_EQ(output_of("cardsteal table --csv --margin --hands 4,1 --turn jiro 0-22 2 3-30 |"
                        " tail -n +2 | cut -d, -f6"),
              margins);
}

TEST_F(Table, FillsAStripBeforeTheOneThatHoldsItsSwappedPiles) {
    oracle::Game game({1, 2, 3}, 1, 3, true);
    std::istringstream cells(output_of(
        "COLUMNS=20 cardsteal table --margin --steal 1/3 1-9 1-12 | grep '^[1-9] ' | cut -c2-"));
    for (unsigned strip = 1; strip <= 12; strip += 4) {
        for (unsigned row = 1; row <= 9; ++row) {
            for (unsigned column = strip; column < strip + 4; ++column) {
                oracle::Number margin = 0;
                ASSERT_TRUE(cells >> margin);
                EXPECT_EQ(margin, game.margin({{row, column}}));
            }
        }
    }
}

TEST_F(Table, StreamsAGridOfAnyWidth) {
    if (sanitized) GTEST_SKIP() << "ASan cannot start under ulimit -v";
    EXPECT_EQ(
        output_of(
            "(ulimit -v 32000; cardsteal table 1-2 1-2000000) | tail -n 2 | tr -cd J | wc -c"),
        "1000000\n");
}

TEST_F(Table, ComesInStripsOnANarrowTerminal) {
    EXPECT_THAT(output_of("COLUMNS=20 cardsteal table 1-2 8-15"), EndsWith("\n   8  9 10 11 12 13\n"
                                                                           "1  .  J  .  .  .  J\n"
                                                                           "2  .  .  J  .  .  .\n"
                                                                           "\n  14 15\n"
                                                                           "1  .  .\n"
                                                                           "2  J  .\n"));
}

TEST_F(Table, DrawsAGridWhereTwoPilesVary) {
    EXPECT_THAT(output_of("cardsteal table 0-2 4 1-5"),
                AllOf(StartsWith("Pile 1 runs down, and pile 3 across. Pile 2 holds 4."),
                      EndsWith("  1 2 3 4 5\n"
                               "0 . . . J .\n"
                               "1 J . . . J\n"
                               "2 . J . . .\n")));
    EXPECT_THAT(output_of("cardsteal table --margin 0-2 0-1"), EndsWith("   0  1\n"
                                                                        "0  0 +1\n"
                                                                        "1 +1 -2\n"
                                                                        "2 +2 +1\n"));
    EXPECT_THAT(Terminal("cardsteal table 1-2 1-2").read_until("the end"), HasSubstr("\033[31m J"));
}

TEST_F(Table, StatesThePeriodOfOnePile) {
    // OEIS A389690.
    EXPECT_THAT(unwrapped(output_of("cardsteal table --take 1,4,10 0-2")),
                EndsWith("period of 11, from a pile of 16 on. cards nim value winner 0 0 Draw 1 1 "
                         "Taro 2 0 Jiro"));
    EXPECT_THAT(unwrapped(output_of("cardsteal table --take 2 3")),
                AllOf(HasSubstr("period of 4"), HasSubstr("do not decide")));
}

TEST_F(Table, IsRefusedBeforeItsFirstRow) {
    EXPECT_THAT(error_of("cardsteal table --csv 0-10000 1-10000"),
                HasSubstr("at most 10^8 games, and this one has 100010000"));
    EXPECT_THAT(error_of("cardsteal table --csv --margin 1-10001"),
                HasSubstr("at most 10000 cards"));
    EXPECT_THAT(error_of("cardsteal table --steal 0 --memory 1 1-300 1-300 1-300 9"),
                HasSubstr("the limit is 1 MiB"));
    EXPECT_THAT(error_of("cardsteal table 5-1"), HasSubstr("start is larger than its end"));
    EXPECT_THAT(error_of("cardsteal table 1-"), HasSubstr("end is missing"));
    EXPECT_THAT(error_of("cardsteal table -1"), HasSubstr("negative"));
}

TEST_F(Table, StreamsWithProgress) {
    Terminal terminal("cardsteal table --csv --margin 1-200 1-200 1-200 1-10 >rows");
    EXPECT_THAT(terminal.read_until(" left"), EndsWith(" left"));
    EXPECT_THAT(read_file("rows"), HasSubstr("\n1,1,1,1,0,Jiro,-2\n"));
    terminal.type("\x03");
    EXPECT_EQ(terminal.wait(), 128 + SIGINT);
}

}  // namespace
