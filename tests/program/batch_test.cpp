#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <istream>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "tests/oracle.hpp"
#include "tests/program/check.hpp"
#include "tests/program/process.hpp"

namespace {

using Batch = Check;
using Games = std::vector<std::vector<oracle::Number>>;

// The games of a case's input, each of which it holds against the oracle and the case's output.
Games games_of(const std::string& in, const std::string& out, oracle::Game game = {},
               bool counts_and_margins = false) {
    std::istringstream input(read_file(in));
    std::size_t count = 0;
    input >> count;
    Games games(count);
    std::string answers;
    for (auto& piles : games) {
        std::size_t size = 4;
        if (counts_and_margins) input >> size;
        piles.resize(size);
        for (oracle::Number& pile : piles) input >> pile;
        answers += counts_and_margins ? std::to_string(game.margin({piles})) : game.winner({piles});
        answers += '\n';
    }
    EXPECT_TRUE(input && (input >> std::ws).eof()) << in;
    EXPECT_EQ(read_file(out), answers);
    return games;
}

TEST_F(Batch, CasesHoldTheSamplesAndThenTheSameGamesMixed) {
    run("cardsteal cases one; cardsteal cases many --batch 30 --layout kattis");
    EXPECT_EQ(games_of("many/data/sample/1.in", "many/data/sample/1.ans"),
              (Games{{1, 1, 1, 1}, {1, 2, 3, 2}, {3, 6, 12, 4}}));
    EXPECT_EQ(games_of("many/data/secret/2.in", "many/data/secret/2.ans").size(), 30U);
    EXPECT_EQ(games_of("many/data/secret/3.in", "many/data/secret/3.ans").size(), 7U);
    EXPECT_EQ(games_of("many/data/secret/4.in", "many/data/secret/4.ans"), (Games{{1, 1, 1, 1}}));
    EXPECT_EQ(games_of("many/data/secret/5.in", "many/data/secret/5.ans").size(), 30U);
    EXPECT_EQ(output_of("grep -h ' ' many/data/secret/5.in | sort"),
              output_of("awk '{print $1 + $2 + $3 + $4, $0}' one/*.in | sort -k1n -k2n | tail -30 |"
                        "cut -d ' ' -f 2- | sort"));
    EXPECT_EQ(output_of("grep -h ' ' many/data/*/[123].in | sort"),
              output_of("cat one/*.in | sort"));
    // A test set must be the same on every system.
    EXPECT_EQ(read_file("many/data/secret/3.in"),
              "7\n1 1 1 3\n10 3 8 1\n12 11 7 3\n1 1 1 4\n10 6 5 13\n4 4 4 4\n1 1 1 2\n");
}

TEST_F(Batch, CasesGoWithAFileItsCountsMarginsAndRules) {
    std::ofstream("games") << "1 2\n3 4 5\n7\n2 2 2 2 6\n9 9\n";
    run("cardsteal cases d --file games --batch 4 --count --margin --take 1,4 --steal 1/3");
    const oracle::Game rules({1, 4}, 1, 3, true);
    const Games first = games_of("d/1.in", "d/1.out", rules, true);
    std::set all(first.begin(), first.end());
    all.insert(games_of("d/2.in", "d/2.out", rules, true).at(0));
    EXPECT_EQ(all, (decltype(all){{1, 2}, {3, 4, 5}, {7}, {2, 2, 2, 2, 6}, {9, 9}}));
    run("printf '1\\n2\\n' | cardsteal cases two --file - --batch 2");
    EXPECT_EQ(read_file("two/1.in"), "2\n2\n1\n");
}

TEST_F(Batch, PassesARightSolutionAtAnySize) {
    for (const std::string options : {"1 --quick", "7 --quick", "1000", "100000"}) {
        const json report = report_on("--batch " + options + " batched");
        EXPECT_EQ(report["verdict"], "AC");
        EXPECT_EQ(report["run"], options.ends_with("quick") ? 40 : 28'561);
    }
    run("seq 100000 | sed 's/$/ 1 2 3/' >games");
    EXPECT_EQ(report_on("--batch 100000 --file games batched right '" + std::string(50, ' ') +
                        "'")["verdict"],
              "AC");
    EXPECT_EQ(report_on("--batch 100000 --file games yes")["verdict"], "OLE");
    for (const std::string size : {"0", "100001"}) {
        EXPECT_THAT(error_of("cardsteal check --batch " + size + " batched"),
                    HasSubstr("not a number of games"));
    }
}

TEST_F(Batch, ReportsAGameThatIsWrongAloneAsWithoutBatches) {
    json expected = steady_report_on("faulty plain-xor");
    expected["counterexample"]["before"] = json::array();
    EXPECT_EQ(steady_report_on("--batch 1000 batched plain-xor"), expected);
    EXPECT_EQ(steady_report_on("--batch 3 --jobs 1 batched plain-xor"), expected);
    EXPECT_THAT(run("cardsteal check --batch 1000 batched plain-xor").out,
                AllOf(HasSubstr(R"(printf '1\n1 1 1 5\n' | batched)"), HasSubstr("Why Jiro")));
    EXPECT_EQ(report_on("--quick --keep-going --batch 9 batched plain-xor")["failed"],
              report_on("--quick --keep-going faulty plain-xor")["failed"]);
}

TEST_F(Batch, ShrinksAStaleMemoToTwoGamesInAHundredRuns) {
    for (const std::string fault : {"stale", "rarely-stale"}) {
        const std::string counted = "-- sh -c 'echo >>" + fault + "; exec batched " + fault + "'";
        const json report = report_on("--batch 100000 " + counted);
        EXPECT_EQ(report["mistake"], "stale-state");
        EXPECT_LE(read_file(fault).size(), 102U);
        ASSERT_EQ(report["counterexample"]["before"].size(), 1U);
        const std::string earlier = oracle::Game().winner({report["counterexample"]["before"][0]});
        EXPECT_EQ(report["counterexample"]["output"], earlier + '\n' + earlier + '\n');
        EXPECT_EQ(report["counterexample"]["expected"],
                  oracle::Game().winner({report["counterexample"]["piles"]}));
    }
    const std::string text = run("cardsteal check --batch 300 batched stale").out;
    EXPECT_THAT(unwrapped(text),
                AllOf(HasSubstr("in an input of 300 games. That game is right alone"),
                      HasSubstr("reduced to 2 games"), HasSubstr("(stale-state)")));
    EXPECT_THAT(output_of("sed -n 's/^  repeat//p' | sh | uniq -c", text),
                testing::MatchesRegex(" *2 (Taro|Jiro)\n"));
}

TEST_F(Batch, CutsDownUntilNoSingleGameCanGo) {
    std::mt19937 random(102);
    for (int set = 0; set < 30; ++set) {
        std::string games;
        for (int pile = 1; pile <= 400; ++pile) {
            games += std::to_string(1 + random() % 13) + (pile % 4 == 0 ? '\n' : ' ');
        }
        std::ofstream("games") << games;
        const json example =
            report_on("--file games --batch 1000 batched kept-xor")["counterexample"];
        Games left = example["before"];
        left.push_back(example["piles"]);
        for (const json& game : example.value("after", json::array())) left.push_back(game);
        for (std::size_t gone = 0; gone < left.size(); ++gone) {
            oracle::Number kept = 0;
            for (std::size_t i = 0; i < left.size(); ++i) {
                const oracle::Number own = (left[i][0] ^ left[i][1] ^ left[i][2] ^ left[i][3]) % 4;
                if (i != gone) {
                    EXPECT_EQ((kept ^= own) != 0, own != 0) << example;
                }
            }
        }
    }
}

TEST_F(Batch, KeepsALaterGameThatTheFailureNeeds) {
    const json example = report_on("--batch 100 batched all-but-last")["counterexample"];
    EXPECT_EQ(example["before"].size(), 0U);
    EXPECT_EQ(example["after"].size(), 1U);
}

TEST_F(Batch, NamesNoMistakeInASolutionThatFailsAtRandom) {
    for (int repeat = 0; repeat < 5; ++repeat) {
        const json report = report_on("--batch 1000 batched random");
        EXPECT_EQ(report["verdict"], "WA");
        EXPECT_EQ(report["mistake"], nullptr);
    }
}

TEST_F(Batch, GivesBothCountsOfAnswers) {
    EXPECT_THAT(run("cardsteal check --batch 300 batched one-short").out,
                StartsWith("WA: the solution prints 299 answers for 300 games"));
    EXPECT_THAT(run("cardsteal check --batch 1 echo Jiro Jiro").out,
                StartsWith("WA: the solution prints 2 answers for 1 game;"));
}

TEST_F(Batch, KeepsGoingAndCountsTheWrongGames) {
    const json report = report_on("--batch 1000 --keep-going batched xor-mod-3");
    EXPECT_EQ(report["failed"], 10'876);
    EXPECT_EQ(report["counterexample"]["piles"], json({1, 1, 1, 4}));
}

TEST_F(Batch, CutsACrashOrATimeoutDown) {
    const auto games_before = [](const std::string& arguments, const std::string& verdict) {
        const json report = report_on(arguments);
        EXPECT_EQ(report["verdict"], verdict);
        EXPECT_EQ(report["mistake"], nullptr);
        return report["counterexample"]["before"].size();
    };
    EXPECT_EQ(games_before("--batch 1000 batched crash-on-second", "RE"), 1U);
    EXPECT_EQ(games_before("--batch 1000 batched room-for-50", "RE"), 50U);
    EXPECT_EQ(games_before("--batch 8 --timeout 0.5 batched hang-on-second", "TLE"), 1U);
    EXPECT_THAT(story_of("--batch 1000 batched room-for-50"),
                AllOf(HasSubstr("46 more games"), Not(HasSubstr("repeat")),
                      HasSubstr("not enough to find the smallest input")));
}

TEST_F(Batch, CutsAHangDownToItsGameUnderTheDefaultTimeout) {
    const json report = report_on("--batch 1000 --jobs 1 batched hang-on-sevens");
    EXPECT_EQ(report["verdict"], "TLE");
    EXPECT_EQ(report["counterexample"]["piles"], json({7, 7, 7, 7}));
    EXPECT_EQ(report["counterexample"]["before"].size(), 0U);
}

TEST_F(Batch, TriesOneGameAloneAndTheLargestTogether) {
    EXPECT_EQ(report_on("--batch 1000 batched crash-on-one")["verdict"], "RE");
    Terminal terminal("cardsteal check --batch 50 --timeout 1 batched slow-on-large >report", 200);
    EXPECT_THAT(terminal.read_until("making it smaller"), HasSubstr("TLE on an input of 50 games"));
}

TEST_F(Batch, CallsAFailureTheSmallestOnlyIfAllBelowItWereRight) {
    EXPECT_THAT(story_of("--batch 1000 --keep-going batched crash-and-slip"),
                HasSubstr("The smallest failure input 1 1 1 1"));
    // The games that stood beside 7 7 7 7 got no answer.
    EXPECT_THAT(story_of("--batch 1000 --keep-going batched crash-on-sevens"),
                AllOf(HasSubstr("input 7 7 7 7"), Not(HasSubstr("smallest")),
                      HasSubstr("It failed 1 of the 31 inputs"), Not(HasSubstr("games wrong"))));
}

TEST_F(Batch, ShowsAWrongAnswerWithItsPlaceAndNamesNoMistakeWithoutProof) {
    EXPECT_THAT(story_of("--batch 1000 batched reads-8-KiB"),
                AllOf(testing::ContainsRegex("wrong answer [0-9]{3}, for [0-9 ]+, is \"Jiro\""),
                      Not(HasSubstr("stale-state"))));
    EXPECT_THAT(story_of("--batch 1000 batched right ', '"),
                AllOf(testing::ContainsRegex("wrong answer 1, for [0-9 ]+, is \"(Ta|Ji)ro,\""),
                      Not(HasSubstr("stale-state"))));
}

TEST_F(Batch, KeepsTheFailureAfterCtrlCWhileItIsCutDown) {
    // Its second run is the first with fewer games.
    std::ofstream("once.sh") << "mkdir once && exit 3; touch hangs; sleep 1000";
    run("seq 100000 | sed 's/$/ 1 2 3/' >games");
    Terminal terminal(
        "cardsteal check --file games --batch 100000 --jobs 1 --timeout 1000 sh once.sh >report");
    ASSERT_TRUE(eventually([] { return std::filesystem::exists("hangs"); }));
    terminal.type("\x03");
    EXPECT_EQ(terminal.wait(), 128 + SIGINT);
    EXPECT_THAT(unwrapped(read_file("report")),
                StartsWith("RE: the solution exits with status 3. That was in an input of 100000"));
}

}  // namespace
