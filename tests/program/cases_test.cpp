#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "tests/oracle.hpp"
#include "tests/program/process.hpp"

namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::Key;
using testing::Pair;

using Files = std::map<std::string, std::string>;

Files files_under(const fs::path& directory) {
    Files files;
    for (const auto& entry : fs::recursive_directory_iterator(directory)) {
        files[entry.path().lexically_relative(directory)] =
            entry.is_directory() ? "a directory" : read_file(entry.path());
    }
    return files;
}

class Cases : public Shell {
protected:
    static Files write(const std::string& directory, const std::string& options = "") {
        EXPECT_EQ(run("cardsteal cases " + directory + " " + options).status, 0);
        return files_under(directory);
    }

    // Checks every case against the oracle, and counts the outcomes.
    static std::map<std::string, int> outcomes(const Files& files, oracle::Game game) {
        std::map<std::string, int> counts;
        std::set<std::string> inputs;
        for (const auto& [name, text] : files) {
            if (!name.ends_with(".in")) continue;
            EXPECT_TRUE(inputs.insert(text).second) << text;
            std::vector<oracle::Number> piles(4);
            std::istringstream(text) >> piles[0] >> piles[1] >> piles[2] >> piles[3];
            const std::string winner = game.winner({piles});
            EXPECT_EQ(files.at(fs::path(name).replace_extension("out")), winner + "\n");
            ++counts[winner];
        }
        EXPECT_EQ(files.size(), 2 * inputs.size());
        return counts;
    }
};

TEST_F(Cases, AreFortyEvenAndTheSameEveryTime) {
    const Files files = write("one");
    EXPECT_THAT(outcomes(files, {}), ElementsAre(Pair("Jiro", 20), Pair("Taro", 20)));
    EXPECT_EQ(write("two/deep/"), files);
    EXPECT_EQ(files.at("01.in"), "1 1 1 1\n");
    EXPECT_EQ(files.at("02.in"), "1 2 3 2\n");
    EXPECT_EQ(files.at("03.in"), "3 6 12 4\n");
    EXPECT_EQ(files.at("40.in"), "13 13 13 13\n");
}

TEST_F(Cases, AreExactlyThese) {
    write("d");
    EXPECT_EQ(output_of("cat d/*.in | tr '\\n' ,"),
              "1 1 1 1,1 2 3 2,3 6 12 4,1 1 1 2,1 1 1 3,1 1 2 2,1 1 1 4,1 1 1 5,2 3 5 4,1 1 1 13,4 "
              "4 4 4,13 1 1 1,3 6 3 6,6 3 4 7,10 3 8 1,6 9 3 6,10 2 7 7,7 7 11 3,7 12 8 1,4 7 7 "
              "11,8 10 6 5,10 4 12 3,2 13 9 8,5 4 13 10,5 5 9 13,6 12 11 4,11 5 5 12,12 11 7 3,13 "
              "9 2 9,9 10 6 9,10 6 5 13,11 9 4 10,1 10 11 13,10 8 11 6,11 5 11 9,6 11 10 11,8 12 8 "
              "12,12 8 12 8,9 11 10 13,13 13 13 13,");
}

TEST_F(Cases, PutEachSizeInEachPileOfAGameThatJiroWins) {
    const Files files = write("d");
    std::set<std::pair<int, int>> sizes;
    std::multiset<std::set<int>> nim_values;
    for (const auto& [name, text] : files) {
        if (text != "Jiro\n") continue;
        std::istringstream input(files.at(fs::path(name).replace_extension("in")));
        std::set<int> values;
        for (int pile = 0, size = 0; input >> size; ++pile) {
            sizes.emplace(pile, size);
            values.insert(size % 4);
        }
        nim_values.insert(values);
    }
    EXPECT_EQ(sizes.size(), 4U * 13);
    EXPECT_GT(nim_values.count({0}), 1U);
    EXPECT_GT(nim_values.count({0, 1, 2, 3}), 1U);
}

TEST_F(Cases, ComeWithANoteWhereTheRulesMakeNoNewProblem) {
    EXPECT_THAT(run("cardsteal cases a --round down").err, HasSubstr("change no answer"));
    EXPECT_THAT(run("cardsteal cases b --take 14").err, HasSubstr("only one answer, Draw"));
    EXPECT_EQ(run("cardsteal cases c --steal 1/3").err, "cardsteal: wrote 40 cases to \"c\"\n");
    EXPECT_EQ(run("cardsteal cases d").err, "cardsteal: wrote 40 cases to \"d\"\n");
    for (const std::string rules : {"", "--take 1-60"}) {
        EXPECT_THAT(run("cardsteal cases e --force --file - " + rules, "1 2\n1 3\n").err,
                    EndsWith("these games have only one answer, Taro\n"));
    }
}

TEST_F(Cases, AreNeverMixedWithAnotherSet) {
    for (const std::string layout : {"oj", "yukicoder", "kattis"}) {
        const Files before = write(layout, "--layout " + layout);
        for (const std::string options : {"--batch 10", "--batch 10 --force", "--force --file -"}) {
            EXPECT_THAT(
                error_of("cardsteal cases " + layout + " --layout " + layout + " " + options,
                         "1 2\n"),
                AllOf(HasSubstr("another set"), HasSubstr("01."), HasSubstr("40.")));
        }
        EXPECT_EQ(write(layout, "--force --layout " + layout), before);
    }
    run("mkdir d; touch d/sample-1.in d/7.txt");
    EXPECT_EQ(write("d").size(), 82U);
}

TEST_F(Cases, MakeAFairFortyOfAFile) {
    // Jiro wins only the last of these.
    run("printf '%s\\n' {1,2,3,5,6,7}' '{1,5,9,13}' '{1,5,9}' '{4,8,12} 4\\ 4\\ 4\\ 4 >games");
    const Files files = write("d", "--quick --file games");
    EXPECT_THAT(outcomes(files, {}), ElementsAre(Pair("Jiro", 1), Pair("Taro", 39)));
    EXPECT_EQ(files.at("01.in") + files.at("40.in"), "1 1 1 4\n7 13 9 12\n");
    run("printf '%s\\n' {1..13}' '{1..13}' 5 6' >games");
    EXPECT_THAT(outcomes(write("e", "--quick --file games"), {}),
                ElementsAre(Pair("Jiro", 20), Pair("Taro", 20)));
    EXPECT_EQ(write("f", "--count --file games").at("001.in"), "4\n1 1 5 6\n");
}

TEST_F(Cases, QuickWithMarginsKeepsTheSameGamesAsWithout) {
    run("printf '%s\\n' {1..9}' '{1..9}' '{2,7} >games");
    for (const int denominator : {2, 3}) {
        const std::string options =
            "--force --quick --file games --steal 1/" + std::to_string(denominator);
        const Files winners = write("w", options);
        const Files margins = write("m", options + " --margin");
        ASSERT_EQ(margins.size(), 80U);
        oracle::Game game({1, 2, 3}, 1, denominator, true);
        for (const auto& [name, input] : winners) {
            if (!name.ends_with(".in")) continue;
            EXPECT_EQ(margins.at(name), input);
            std::vector<oracle::Number> piles(3);
            std::istringstream(input) >> piles[0] >> piles[1] >> piles[2];
            EXPECT_EQ(margins.at(name.substr(0, 2) + ".out"),
                      std::to_string(game.margin({piles})) + '\n');
        }
    }
}

TEST_F(Cases, OfASequelHoldItsGamesOrNothing) {
    EXPECT_EQ(
        run("cardsteal cases d --margin --file -", "300 301\n1 2 3 2\n1 1 1 1\n300 301\n").status,
        0);
    EXPECT_EQ(files_under("d"), (Files{{"1.in", "1 1 1 1\n"},
                                       {"1.out", "-2\n"},
                                       {"2.in", "1 2 3 2\n"},
                                       {"2.out", "4\n"},
                                       {"3.in", "300 301\n"},
                                       {"3.out", "265\n"}}));
    EXPECT_THAT(error_of("cardsteal cases e --margin --file -", "1\n20000\n"), HasSubstr("line 2"));
    EXPECT_THAT(error_of("cardsteal cases e --all --file -", "1\n"),
                HasSubstr("cannot be used with"));
    EXPECT_FALSE(fs::exists("e"));
}

TEST_F(Cases, FollowTheRulesGiven) {
    const auto even = testing::AnyOf(13, 14);
    EXPECT_THAT(outcomes(write("a", "--steal 1/3"), {{1, 2, 3}, 1, 3, true}),
                ElementsAre(Pair("Draw", even), Pair("Jiro", even), Pair("Taro", even)));
    EXPECT_THAT(outcomes(write("b", "--take 14"), {{14}, 1, 2, true}),
                ElementsAre(Pair("Draw", 40)));
}

TEST_F(Cases, AllWritesOneCaseOnEveryInput) {
    const Files files = write("all", "--all");
    EXPECT_THAT(outcomes(files, {}), ElementsAre(Pair("Jiro", 7'141), Pair("Taro", 21'420)));
    EXPECT_EQ(files.begin()->first, "00001.in");
}

TEST_F(Cases, ComeInEachJudgesLayout) {
    const Files yukicoder = write("y", "--layout yukicoder");
    EXPECT_EQ(yukicoder.size(), 82U);
    EXPECT_EQ(yukicoder.at("test_in/02.txt") + yukicoder.at("test_out/02.txt"), "1 2 3 2\nTaro\n");
    const Files kattis = write("k", "--layout Kattis");
    EXPECT_EQ(kattis.size(), 83U);
    EXPECT_EQ(kattis.at("data/sample/03.in") + kattis.at("data/sample/03.ans"), "3 6 12 4\nTaro\n");
    EXPECT_THAT(kattis,
                AllOf(Contains(Key("data/secret/04.in")), Contains(Key("data/secret/40.ans"))));
    EXPECT_THAT(error_of("cardsteal cases z --layout icpc"), HasSubstr("not a layout"));
}

TEST_F(Cases, ReplaceNothingWithoutForce) {
    run("mkdir d; echo mine >d/40.out; echo mine >d/notes; echo mine >target; ln -s ../target "
        "d/39.in");
    const Files before = files_under("d");
    EXPECT_THAT(error_of("cardsteal cases d"), HasSubstr("\"d/39.in\" already exists"));
    EXPECT_EQ(files_under("d"), before);

    Files expected = write("fresh");
    expected["notes"] = "mine\n";
    EXPECT_EQ(write("d", "--force"), expected);
    EXPECT_EQ(read_file("target"), "mine\n");
}

TEST_F(Cases, AFailedWriteLeavesAllAsItWas) {
    run("mkdir -p d/data/sample; echo mine >d/data/sample/01.in; touch d/data/secret");
    const Files before = files_under("d");
    EXPECT_THAT(error_of("cardsteal cases d --layout kattis --force"), HasSubstr("cannot create"));
    EXPECT_EQ(files_under("d"), before);

    // The limit would stop the message too, were it not piped.
    const Outcome full = run("(ulimit -f 0; exec cardsteal cases new/deep) 2>&1 | cat");
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.out, HasSubstr("File too large"));
    EXPECT_FALSE(fs::exists("new"));

    EXPECT_THAT(error_of("mkdir -p e/07.in; cardsteal cases e --force"),
                HasSubstr("Is a directory"));
    EXPECT_EQ(files_under("e").size(), 1U);
}

TEST_F(Cases, AnInterruptedWriteLeavesNothing) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        Terminal terminal("prlimit --core=0 cardsteal cases d --all");
        ASSERT_TRUE(eventually([] { return fs::exists("d"); }));
        kill(terminal.process(), signal);
        EXPECT_EQ(terminal.wait(), 128 + signal);
        EXPECT_FALSE(fs::exists("d"));
    }
}

TEST_F(Cases, ForKattisHaveAFilesSmallestGameAsTheirSample) {
    run("cardsteal cases d --layout kattis --file -", "5 5\n2 1\n9 9\n");
    EXPECT_EQ(output_of("cd d/data; grep . */*.in"),
              "sample/1.in:2 1\nsecret/2.in:5 5\nsecret/3.in:9 9\n");
    run("cardsteal cases one --layout kattis --file -", "2 1\n");
    EXPECT_EQ(output_of("cd one/data; grep . */*.ans"), "sample/1.ans:Taro\nsecret/2.ans:Taro\n");
}

}  // namespace
