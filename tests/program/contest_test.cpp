#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <initializer_list>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "tests/oracle.hpp"
#include "tests/program/process.hpp"

namespace {

using Contest = Shell;

TEST_F(Contest, AnswersTheSamples) {
    EXPECT_EQ(output_of("cardsteal", "1 1 1 1\n"), "Jiro\n");
    EXPECT_EQ(output_of("cardsteal", "1\n2\n3 2"), "Taro\n");
    EXPECT_EQ(output_of("cardsteal", "\uFEFF３　６　１２　４\r\n"), "Taro\n");
    EXPECT_EQ(output_of("cardsteal 1 2 3 2"), "Taro\n");
}

TEST_F(Contest, TakesFourNumbersUnderAnyTitleAndWithAnyBlanks) {
    for (const std::string title :
         {"", "Sample Input 1\n", "My four card piles\n", "Name,Class,Date\n", "\"Games\n",
          "Game list\n", "Piles N1 N2 N3 N4\ncards\n", "id,N1,N2,N3,N4\n"}) {
        for (const std::string piles : {"4\n4 4 4\n", "\t4\t\t4 \v4\f4", "4,4,4,4,,\n"}) {
            if (title.starts_with("id") && piles.starts_with("4,")) continue;
            const auto [status, out, err] = run("cardsteal", title + piles);
            EXPECT_EQ(out, "Jiro\n") << title << piles << err;
        }
    }
    EXPECT_EQ(run("cardsteal", "Name,Seat,N1,N2,N3,N4\nAnn,1,4,4,4,4\n,,,,,\n").out, "Jiro\n");
    EXPECT_THAT(error_of("cardsteal", "a,b,c,total\n1,2,3,6\n"), HasSubstr("header names 3"));
    EXPECT_THAT(error_of("cardsteal", "# id,N1,N2,N3\n# cards\n1,2,3,6\n"),
                HasSubstr("line 1: it may be a header"));
    EXPECT_THAT(error_of("cardsteal", "1O\n1 1 1 1\n"), HasSubstr("line 1: \"1O\" is not"));
    EXPECT_THAT(error_of("cardsteal", "id,N1,N2,N3,N4\n4,4,4,4,\n"), HasSubstr("cell 5 is empty"));
    EXPECT_THAT(error_of("cardsteal", "1 2 x 2\n"), HasSubstr("line 1: \"x\" is not"));
    EXPECT_THAT(error_of("cardsteal", "Table 1\n1 2 three 2\n"),
                HasSubstr("line 2: \"three\" is not"));
    EXPECT_THAT(error_of("cardsteal", "Ann 1 2 3 2\n1 1 1 1\n"),
                HasSubstr("line 1: \"Ann\" is not"));
    for (const std::string slip : {"1 2 3 l3", "1 2 three", "Ann 1 2, late", "#  N1  N2  N3"}) {
        EXPECT_THAT(error_of("cardsteal", slip + "\n1 1 1 1\n"), HasSubstr("line 1: ")) << slip;
    }
    EXPECT_THAT(error_of("cardsteal", "V1 V2 V3\n1 3 3 3\n"),
                HasSubstr("line 1: it may be a header"));
}

TEST_F(Contest, TheFileForTheSequelAgreesWithTheOracle) {
    oracle::Game game;
    std::string inputs;
    std::string margins;
    const auto add = [&](const std::vector<oracle::Number>& piles) {
        for (const auto pile : piles) inputs += std::to_string(pile) + ' ';
        inputs.back() = '\n';
        margins += std::to_string(game.margin({piles})) + '\n';
    };
    const auto all = oracle::all_inputs();
    for (std::size_t input = 0; input < all.size(); input += 120) add(all[input]);
    add({0, 0, 0, 0});
    add({0, 7, 0, 30});
    add({1, 2, 1, 200});
    EXPECT_EQ(output_of("while read -r piles; do echo $piles | contest_margin; done", inputs),
              margins);
}

TEST_F(Contest, TheFileForTheJudgeAndSolveAgreeWithTheOracleOnEveryInput) {
    oracle::Game game;
    std::string inputs;
    std::string answers;
    for (const auto& piles : oracle::all_inputs()) {
        for (const auto pile : piles) inputs += std::to_string(pile) + ' ';
        inputs.back() = '\n';
        answers += game.winner({piles}) + '\n';
    }
    EXPECT_TRUE(output_of("contest_loop", inputs) == answers);
    EXPECT_TRUE(output_of("cardsteal solve", inputs) == answers);
}

TEST_F(Contest, PointsToSolveOnlyWhereThatWouldHelp) {
    const auto to_solve = HasSubstr("cardsteal solve");
    EXPECT_THAT(error_of("cardsteal", "14 14 14 14"), AllOf(HasSubstr("not 14"), to_solve));
    EXPECT_THAT(error_of("cardsteal", "1 0 1 1"), AllOf(HasSubstr("not 0"), to_solve));
    EXPECT_THAT(error_of("cardsteal", "1 2 3"), AllOf(HasSubstr("after 3"), to_solve));
    EXPECT_THAT(error_of("cardsteal", "1 2 3 2\n7"), AllOf(HasSubstr("line 2"), to_solve));
    EXPECT_THAT(error_of("cardsteal", "1 2 3 -2"), AllOf(HasSubstr("negative"), Not(to_solve)));
    EXPECT_THAT(error_of("cardsteal"), AllOf(HasSubstr("no game"), Not(to_solve)));
}

TEST_F(Contest, OnATerminalAsksAndAnswersWithoutAnEndOfInput) {
    Terminal terminal("cardsteal");
    EXPECT_THAT(terminal.read_until("\n"), HasSubstr("type four piles"));
    terminal.type("1 2\n3 2\n");
    ASSERT_THAT(terminal.read_until("Taro"), EndsWith("Taro"));
    EXPECT_EQ(terminal.wait(), 0);
}

TEST_F(Contest, LostOutputIsNeverSuccess) {
    for (const std::string arguments : {"", "1", "--help", "--version", "explain 1", "analyze 1",
                                        "table 1", "play 1", "check --quick -- false"}) {
        EXPECT_THAT(error_of("cardsteal " + arguments + " >/dev/full", "1 1 1 1"),
                    HasSubstr("cannot write the output: No space"));
    }
    EXPECT_THAT(error_of("cardsteal 1 >&-"), HasSubstr("cannot write"));
    EXPECT_EQ(error_of("cardsteal solve < <(yes 1) | true"), "");  // Its reader has had enough.
}

TEST_F(Contest, AllTextFitsATerminalOf40ColumnsOrMore) {
    const std::vector<std::pair<std::string, std::string>> commands{
        {"explain 1 2 3 2", "from 2 to 0."},
        {"explain 1000000000000000000 1", "XOR"},
        {"explain --steal 0 3 4", "exact search"},
        {"analyze 100 101 102", "One game"},
        {"table --take 2,5,6 0-30", "period"},
        {"table 1-30 1-30", "30"},
        {"table --margin 1-13 1-13 5", "Pile 3 holds 5"},
        {"table --margin 0-1 0-1 0-1 9 9 9 9 9 9 9", "Taro by"},
        {"play --as both --take 1,4,10,12,15,20,25 --hands 900,900 99 1 <<<$'hint\\nwhy\\nhelp\\n1 "
         "2\\n2 1'",
         "type help)"},
        {"check --quick -- faulty plain-xor | grep -v repeat", "(plain-xor)"},
        {"solve 1,500", "thousands"},
        {"--help", "Examples:"},
        {"solve --help", "--margin"},
        {"explain -h", "Examples:"},
        {"analyze --help", "Examples:"},
        {"table --help", "Examples:"},
        {"play --help", "Examples:"},
        {"check --help", "Examples:"},
        {"cases --help", "Examples:"},
        {"answer --help", "Examples:"}};
    for (const unsigned short columns : std::initializer_list<unsigned short>{40, 80}) {
        for (const auto& [arguments, content] : commands) {
            Terminal terminal(
                "env NO_COLOR=1 COLUMNS=" + std::to_string(columns) + " cardsteal " + arguments,
                columns);
            const std::string screen = terminal.read_until("the end of the output");
            EXPECT_THAT(unwrapped(screen), HasSubstr(content));
            EXPECT_LE(widest_line(screen), columns) << screen;
        }
    }
}

TEST_F(Contest, WaitsForPipesThatDoNotBlock) {
    // dd sets the flag on the pipe, where the program after it finds it.
    EXPECT_EQ(
        output_of("{ sleep 0.2; yes 1 | head -n 99999 || :; } |"
                  "{ dd iflag=nonblock oflag=nonblock count=0 status=none; cardsteal solve; } |"
                  "{ sleep 0.4; wc -l; }"),
        "99999\n");
}

TEST_F(Contest, HasAVersion) {
    EXPECT_THAT(output_of("cardsteal --version"), testing::MatchesRegex("cardsteal [0-9.]+\n"));
}

// The options come from each command's help, so a new one is tested too.
TEST_F(Contest, NoOptionDropsSplitsOrStealsAWord) {
    int with_value = 0;
    for (const std::string command :
         {"solve", "explain", "analyze", "table", "play", "check", "cases", "answer"}) {
        std::istringstream options(
            output_of("cardsteal " + command + R"( --help | grep -oP '^  \K--\S+( \S)?')"));
        for (std::string line; std::getline(options, line);) {
            const std::string option = line.substr(0, line.find(' '));
            const std::string start = "cardsteal " + command + " " + option;
            EXPECT_THAT(error_of(start.substr(0, start.size() - 1) + " 1"),
                        HasSubstr("not an option"));
            if (line == option) {
                EXPECT_THAT(error_of(start + "= 1"), HasSubstr(option + ": it is a flag"));
                EXPECT_THAT(error_of(start + "=false 1"), HasSubstr(option + ": it is a flag"));
                EXPECT_THAT(error_of(start + " --what"), HasSubstr("\"--what\" is not an option"));
                continue;
            }
            ++with_value;
            for (const std::string empty : {"= 1 1", " '' 1 1"}) {
                EXPECT_THAT(error_of(start + empty), HasSubstr(option + ": the value is empty"));
            }
            for (const std::string missing : {"", " -- 1", " --round up 1"}) {
                EXPECT_THAT(error_of(start + missing),
                            HasSubstr(option + ": the value is missing"));
            }
            // Nothing is so named, so the message quotes the word that the option got.
            std::string rest = option == "--columns" ? " --file -" : "";
            if (command == "check" || command == "cases") rest += " true";
            if (option == "--output") continue;  // Any name will do for that.
            for (const std::string word : {" a=b", "=a=b"}) {
                EXPECT_THAT(error_of(start + word + rest, "1"), HasSubstr("\"a=b\"")) << start;
            }
        }
    }
    EXPECT_GT(with_value, 45);
}

TEST_F(Contest, SuggestsTheOptionForAFileInAPilesPlace) {
    run("touch 'my games.txt' 4");
    for (const std::string command : {"cardsteal solve", "cardsteal"}) {
        EXPECT_THAT(error_of(command + " 'my games.txt'"),
                    EndsWith("solve --file 'my games.txt'\n"));
        EXPECT_EQ(output_of(command + " 4"), "Jiro\n");
    }
}

TEST_F(Contest, BadUsageNamesItsCause) {
    EXPECT_THAT(error_of("cardsteal slove 1"), HasSubstr("\"slove\" is neither"));
    EXPECT_THAT(error_of("cardsteal -1 2"), HasSubstr("negative"));
    EXPECT_THAT(error_of("cardsteal solve 1 -1"), HasSubstr("negative"));
    EXPECT_THAT(error_of("cardsteal solve --take 1, 4"), HasSubstr("ends in a comma"));
    EXPECT_THAT(error_of("POSIXLY_CORRECT=1 cardsteal 1 -12 --margin"),
                HasSubstr("\"-12\" is not"));
    EXPECT_THAT(error_of("cardsteal solve -- --margin"), HasSubstr("\"--margin\" is not a pile"));
    EXPECT_THAT(error_of("cardsteal check --quick true -- false"),
                HasSubstr("\"true\" is before --"));
    EXPECT_THAT(error_of("cardsteal table 1 000"), HasSubstr("thousands separator"));
    EXPECT_THAT(error_of("cardsteal solve 1 explain 2"), HasSubstr("\"explain\" is not"));
    EXPECT_THAT(error_of("cardsteal solve 1 --file x"), HasSubstr("cannot be used with"));
    EXPECT_THAT(error_of("cardsteal solve --memory 0 1"), HasSubstr("at least 1"));
    EXPECT_THAT(error_of("cardsteal cases x y"), HasSubstr("unexpected argument \"y\""));
    EXPECT_THAT(error_of("cardsteal --take 1 --take 2 1"), HasSubstr("--take: it is given twice"));
    EXPECT_THAT(error_of("cardsteal explain"), HasSubstr("PILE is required"));
    EXPECT_THAT(error_of("cardsteal cases x --hands 1,1"), HasSubstr("--hands"));
    EXPECT_THAT(error_of("cardsteal solve $'--x\\e[2J'"), HasSubstr("--x\\x1b[2J"));
}

}  // namespace
