#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sched.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "tests/program/process.hpp"

namespace {

using Solve = Shell;
using Explain = Shell;
using Analyze = Shell;

// By plain minimax; the large games by two other exact methods, which agree.
TEST_F(Solve, GivesKnownMargins) {
    const std::vector<std::pair<std::string, std::string>> known{
        {"--round down 1 1", "Draw 0"},
        {"--round down 4", "Draw 0"},
        {"--steal 1/3 1 1 3 7", "Draw 0"},
        {"--steal 0 3 6 12 4", "Taro +1"},
        {"--steal 1 3 6 12 4", "Taro +25"},
        {"--take 2,3 4", "Taro +3"},
        {"--take 2,3 1 1", "Draw 0"},
        {"--take 1,4,10 9 11 13", "Jiro -11"},
        {"--hands 2,1 0 0 0 1", "Taro +4"},
        {"--hands 2,1 --turn jiro 0 0 0 1", "Jiro -2"},
        {"--hands 5,3 0 0", "Taro +2"},
        {"--hands 20000,0 0", "Taro +20000"},
        {"--take 2,3 --hands 1,1000000000000000000 1 1", "Jiro -999999999999999999"},
        {"--steal 2/3 --round down --hands 7,40 --turn jiro 6 9", "Jiro -32"},
        {"40 40 40 40", "Jiro -104"},
        {"13 13 13 13 13 13 13 13", "Jiro -34"},
        {"100 100 100 100", "Jiro -260"},
        {"300 301", "Taro +265"},
    };
    for (const auto& [arguments, answer] : known) {
        EXPECT_EQ(output_of("cardsteal solve --margin " + arguments), answer + "\n");
        EXPECT_EQ(output_of("cardsteal solve " + arguments), answer.substr(0, 4) + "\n");
    }
}

TEST_F(Solve, AnswersUpToTheFirstBadLine) {
    const auto [status, out, err] =
        run("cardsteal solve --file .in", "# piles\n4 4\n1 2\n1 x 1\n1\n");
    EXPECT_EQ(status, 2);
    EXPECT_EQ(out, "Jiro\nTaro\n");
    EXPECT_THAT(err, HasSubstr("line 4: \"x\""));
}

TEST_F(Solve, IsToldTheColumnsAsCheckAndCasesAre) {
    run("printf 'Student,Left,Right,Taro,Jiro\\nAiko,3,7,2,4\\n' >sheet");
    for (const std::string command : {"solve", "check true", "cases d"}) {
        EXPECT_THAT(error_of("cardsteal " + command + " --file sheet"),
                    AllOf(HasSubstr("--columns"), HasSubstr("\n    2  \"Left\"\n")));
    }
    EXPECT_EQ(run("cardsteal solve --columns 2-3 <sheet").out, "Jiro\n");
    EXPECT_EQ(run("cardsteal check --file sheet --columns 2,3 -- echo Jiro").status, 0);
    run("cardsteal cases d --file sheet --columns right,Left");
    EXPECT_EQ(read_file("d/1.in"), "7 3\n");
    EXPECT_THAT(error_of("cardsteal solve --columns 1 5 5"), HasSubstr("--columns"));
    EXPECT_THAT(error_of("cardsteal cases e --columns 1"), HasSubstr("requires --file"));
}

TEST_F(Solve, AnswersAProgramThatWaits) {
    EXPECT_EQ(output_of("coproc cardsteal solve --margin\n"
                        "for game in $'2 1 0 0\\n' $'1 1 1 1\\r'; do\n"
                        "  printf %s \"$game\" >&${COPROC[1]}\n"
                        "  read -r -t 60 answer <&${COPROC[0]}; echo $answer\n"
                        "done"),
              "Taro +1\nJiro -2\n");
}

TEST_F(Solve, NamesAFileThatItCannotRead) {
    EXPECT_THAT(error_of("cardsteal solve --file nowhere"), HasSubstr("\"nowhere\": No such file"));
    EXPECT_THAT(error_of("cardsteal solve --file ."), HasSubstr("Is a directory"));
    EXPECT_THAT(error_of("cardsteal solve --file /dev/zero"), HasSubstr("4 MiB"));
}

TEST_F(Solve, RefusesPastEachLimit) {
    EXPECT_THAT(error_of("seq -s ' ' 200001 | cardsteal solve"),
                HasSubstr("line 1: a game has at most 200000 piles, not 200001"));
    EXPECT_THAT(error_of("yes 1 | head -n 1001 | xargs | cardsteal solve --margin"),
                HasSubstr("line 1: an exact search takes at most 1000 piles"));
    EXPECT_THAT(error_of("cardsteal solve --round down 20000"), HasSubstr("at most 10000 cards"));
    EXPECT_THAT(
        error_of("cardsteal solve --margin --memory 2 100 100 100 100"),
        AllOf(HasSubstr("needs 3 MiB"), HasSubstr("the limit is 2 MiB; --memory MIB raises it")));
}

TEST_F(Solve, NoCommandSearchesAGameThatIsOver) {
    for (const std::string command : {"explain", "analyze", "play", "table --margin"}) {
        EXPECT_THAT(output_of("cardsteal " + command + " --hands 40000,0 0"),
                    testing::ContainsRegex("Taro (wins|by 40000)"));
    }
}

TEST_F(Solve, LivesWithinAnAddressSpaceLimit) {
    if (sanitized) GTEST_SKIP() << "ASan cannot start under ulimit -v";
    EXPECT_THAT(
        error_of("ulimit -v 50000; cardsteal solve --margin 300 300 300 300"),
        HasSubstr("MiB of memory for its 348881876 positions, which the system cannot provide"));
    // No thread can start where its stack alone would exceed the limit.
    EXPECT_EQ(output_of("ulimit -v 200000 -s 300000; cardsteal solve --margin 40 40 40 40"),
              "Jiro -104\n");
    // A wide sweep would need 54 MiB for these, and a narrow one 9.
    run("seq 150 157 | sed 's/^/150 150 150 /' >games");
    EXPECT_EQ(output_of("ulimit -v 50000; cardsteal solve --margin --file games"),
              output_of("xargs -L 1 cardsteal solve --margin <games"));
    // Each of these needs 22 MiB, so there is room for one search at a time.
    run("seq 110 129 | sed 's/^/110 110 110 /' >games");
    EXPECT_EQ(output_of("ulimit -v 50000; cardsteal solve --steal 1/3 --file games"),
              output_of("xargs -L 1 cardsteal solve --steal 1/3 <games"));
}

TEST_F(Solve, StartsNoThreadOnOneCore) {
    Terminal terminal("taskset -c " + std::to_string(sched_getcpu()) +
                      " cardsteal solve --margin 300 300 300 9000");
    ASSERT_THAT(terminal.read_until(" left"), EndsWith(" left"));
    EXPECT_THAT(read_file("/proc/" + std::to_string(terminal.process()) + "/status"),
                HasSubstr("Threads:\t1\n"));
}

TEST_F(Solve, ShowsTheTimeLeftOnATerminalAndStopsOnCtrlC) {
    Terminal terminal("cardsteal solve --margin 300 300 300 9000", 40);
    const std::string screen = terminal.read_until(" left");
    EXPECT_THAT(screen, AllOf(HasSubstr("Searching ["), EndsWith(" left")));
    EXPECT_LT(widest_line(screen), 40U);
    terminal.type("\x03");
    EXPECT_EQ(terminal.wait(), 128 + SIGINT);
}

TEST_F(Solve, ShowsAnswersAndProgressAmongHundredsOfShortSearches) {
    // At most sixteen of them share a search, and the answers would not fill a buffer.
    run("seq 100 4000 | sed 's/^/100 100 100 /' >games");
    Terminal terminal("cardsteal solve --margin --file games");
    // On a slow machine the bar comes before the first answer too.
    const std::string first_answer = terminal.read_until("Jiro -260");
    EXPECT_THAT(first_answer + terminal.read_until(" left"),
                AllOf(HasSubstr("Jiro -260"), HasSubstr("Solving ["), EndsWith(" left")));
    terminal.type("\x03");
    EXPECT_EQ(terminal.wait(), 128 + SIGINT);
}

TEST_F(Explain, PrintsJson) {
    EXPECT_EQ(json::parse(output_of("cardsteal explain --json 1 2 3 2")), R"({
        "winner": "Taro", "method": "nim-sum", "nim_values": [1, 2, 3, 2], "nim_sum": 2,
        "nim_period": 4, "nim_pre_period": 0, "winning_moves":
        [{"pile": 2, "take": 2}, {"pile": 3, "take": 2}, {"pile": 4, "take": 2}]})"_json);
    EXPECT_EQ(json::parse(output_of("cardsteal explain --json --round down 1 1")),
              R"({"winner": "Draw", "method": "search", "winning_moves": []})"_json);
}

TEST_F(Explain, GivesTheProofOrSaysWhyThereIsNone) {
    EXPECT_THAT(unwrapped(output_of("cardsteal explain 1 2 3 2")),
                AllOf(StartsWith("Taro wins."), HasSubstr("The last move decides"),
                      HasSubstr("nim value, or Grundy number"), HasSubstr("The XOR is 2"),
                      HasSubstr("Take 2 from pile 3: it goes from 3 to 1.")));
    EXPECT_THAT(unwrapped(output_of("cardsteal explain --take 1,4,10 --turn jiro 2")),
                AllOf(StartsWith("Taro wins."), HasSubstr("period of 11, from a pile of 16")));
    EXPECT_THAT(unwrapped(output_of("cardsteal explain --take 2,3 4")),
                HasSubstr("need not empty a pile"));
    EXPECT_THAT(unwrapped(output_of("cardsteal explain --steal 1/3 4")),
                HasSubstr("less than half"));
    EXPECT_THAT(unwrapped(output_of("cardsteal explain --steal 0 4")),
                HasSubstr("the larger hand wins, not the last move"));
    EXPECT_THAT(unwrapped(output_of("cardsteal explain 0")), HasSubstr("no last move"));
}

TEST_F(Analyze, PrintsJson) {
    EXPECT_EQ(json::parse(output_of("cardsteal analyze --json 2 1")), R"({
        "winner": "Taro", "margin": 1, "final_hands": {"taro": 2, "jiro": 1},
        "moves": [{"pile": 1, "take": 1, "winner": "Taro", "margin": 1},
                  {"pile": 1, "take": 2, "winner": "Jiro", "margin": -1},
                  {"pile": 2, "take": 1, "winner": "Jiro", "margin": -3}],
        "line": [{"player": "Taro", "pile": 1, "take": 1, "stolen": 0},
                 {"player": "Jiro", "pile": 1, "take": 1, "stolen": 1},
                 {"player": "Taro", "pile": 2, "take": 1, "stolen": 1}]})"_json);
}

TEST_F(Analyze, DrawsTheGame) {
    EXPECT_THAT(output_of("cardsteal analyze 2 1"),
                AllOf(StartsWith("Taro wins 2-1, by 1."),
                      HasSubstr("     1     1  Taro by 1     wins, best\n"),
                      EndsWith("  move  player  pile  take  stolen  piles  Taro  Jiro\n"
                               "                                      2 1     0     0\n"
                               "     1    Taro     1     1            1 1     1     0\n"
                               "     2    Jiro     1     1       1    0 1     0     2\n"
                               "     3    Taro     2     1       1    0 0     2     1\n")));
    EXPECT_EQ(output_of("cardsteal analyze --hands 4,4 0"), "Draw 4-4.\nNo move is left.\n");
}

}  // namespace
