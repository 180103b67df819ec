#include <map>
#include <set>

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
            std::vector<long> piles(4);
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

TEST_F(Cases, FollowTheRulesGiven) {
    const auto even = testing::AnyOf(13, 14);
    EXPECT_THAT(outcomes(write("a", "--steal 1/3"), {{1, 2, 3}, 1, 3, true}),
                ElementsAre(Pair("Draw", even), Pair("Jiro", even), Pair("Taro", even)));
    EXPECT_THAT(outcomes(write("b", "--take 14"), {{14}, 1, 2, true}),
                ElementsAre(Pair("Draw", 40)));
}

TEST_F(Cases, AllMeansEveryInputOnce) {
    const Files files = write("all", "--all");
    EXPECT_THAT(outcomes(files, {}), ElementsAre(Pair("Jiro", 7'141), Pair("Taro", 21'420)));
    EXPECT_EQ(files.begin()->first, "00001.in");
}

TEST_F(Cases, ComeInEachJudgesLayout) {
    const Files yukicoder = write("y", "--layout yukicoder");
    EXPECT_EQ(yukicoder.size(), 82U);
    EXPECT_EQ(yukicoder.at("test_in/02.txt") + yukicoder.at("test_out/02.txt"), "1 2 3 2\nTaro\n");
    const Files kattis = write("k", "--layout kattis");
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
    EXPECT_THAT(error_of("cardsteal cases d"), HasSubstr("\"d/39.in\" exists already"));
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
                HasSubstr("is a directory"));
    EXPECT_EQ(files_under("e").size(), 1U);
}

TEST_F(Cases, AnInterruptedWriteLeavesAllOrNothing) {
    run("cardsteal cases d --all & until [[ -d d ]]; do :; done; kill $!; wait");
    EXPECT_THAT(fs::exists("d") ? files_under("d").size() : 0, testing::AnyOf(0, 2 * 28'561));
}

}  // namespace
