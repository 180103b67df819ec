#include <csignal>
#include <fstream>
#include <thread>

#include "tests/program/process.hpp"

namespace {

class Check : public Shell {
protected:
    static json report_on(const std::string& arguments) {
        const auto [status, out, err] = run("cardsteal check --json " + arguments);
        json report = json::parse(out);
        EXPECT_EQ(status, report["verdict"] == "AC" ? 0 : 1) << arguments;
        return report;
    }

    // The verdict on 1 1 1 1, whose answer is Jiro, for a solution that cannot know the others.
    static std::string first_verdict(const std::string& arguments) {
        const json report = report_on("--quick " + arguments);
        return report["run"] == 1 ? report["verdict"].get<std::string>() : "AC";
    }

    // Solutions under test append their children's ids to the file `pids`.
    static void expect_all_gone() {
        std::ifstream pids("pids");
        int count = 0;
        for (pid_t process = 0; pids >> process; ++count) EXPECT_NE(kill(process, 0), 0);
        EXPECT_GT(count, 0);
    }

    static constexpr auto sleeper =
        " -- sh -c 'sleep 100 & a=$!; setsid sleep 100 & echo $$ $a $! >>pids; wait'";
};

TEST_F(Check, AcceptsTheContestSolutionOnEveryInput) {
    EXPECT_EQ(report_on("-- contest_solution"), R"({"verdict": "AC", "run": 28561, "failed": 0,
        "mistake": null, "counterexample": null})"_json);
    EXPECT_EQ(output_of("cardsteal check --quick contest_solution"),
              "AC: right on all 40 inputs.\n");
}

TEST_F(Check, ReportsTheSmallestFailureWhateverTheJobs) {
    for (const std::string jobs : {"1", "2", "16"}) {
        EXPECT_EQ(report_on("--jobs " + jobs + " -- faulty plain-xor"), R"({
            "verdict": "WA", "run": 36, "failed": 1, "mistake": "plain-xor", "counterexample":
            {"piles": [1, 1, 1, 5], "expected": "Jiro", "output": "Taro\n"}})"_json);
    }
}

TEST_F(Check, KeepsGoingAndCountsPlainXor) {
    const json report = report_on("--keep-going -- faulty plain-xor");
    EXPECT_EQ(report["run"], 28'561);
    EXPECT_EQ(report["failed"], 5'340);
}

TEST_F(Check, KeepsGoingAndCountsXorMod3) {
    const json report = report_on("--keep-going -- faulty xor-mod-3");
    EXPECT_EQ(report["failed"], 10'876);
    EXPECT_EQ(report["counterexample"]["piles"], json({1, 1, 1, 4}));
}

TEST_F(Check, NamesEachKnownMistake) {
    for (const std::string mistake :
         {"xor-mod-3", "sum-mod-4", "sum-parity", "any-pile", "last-mover-loses", "swapped-names",
          "always-taro", "always-jiro"}) {
        EXPECT_EQ(report_on("-- faulty " + mistake)["mistake"], mistake);
        EXPECT_EQ(report_on("--quick -- faulty " + mistake)["mistake"], mistake);
    }
    EXPECT_EQ(report_on("-- echo Draw")["mistake"], "always-draw");
    EXPECT_EQ(report_on("-- cardsteal solve --steal 0")["mistake"], "no-stealing");
}

TEST_F(Check, NamesNoMistakeThatOnlyFitsAtFirst) {
    const json report = report_on("-- faulty one-slip");
    EXPECT_EQ(report["run"], 36);
    EXPECT_EQ(report["mistake"], nullptr);
}

TEST_F(Check, FollowsTheRulesGiven) {
    EXPECT_EQ(report_on("--quick --take 1-2 -- faulty xor-mod-3")["verdict"], "AC");
    EXPECT_EQ(report_on("--quick --steal 1/3 -- cardsteal solve --steal 1/3")["verdict"], "AC");
    EXPECT_EQ(report_on("--steal 1/3 -- contest_solution")["mistake"], "xor-mod-4");
    EXPECT_THAT(run("cardsteal check --steal 1/3 -- contest_solution").out,
                HasSubstr("exact search"));
}

TEST_F(Check, SaysWhyAndGivesACommandThatRepeatsTheFailure) {
    const std::string report = run("cardsteal check -- faulty plain-xor").out;
    EXPECT_THAT(report, AllOf(HasSubstr("echo 1 1 1 5 | faulty plain-xor\n"),
                              HasSubstr("nim values are 1 1 1 1, and their XOR is 0"),
                              HasSubstr("XOR the sizes without reducing them")));

    const std::string words = R"( "it's" '$(false)' '' '[a,b]' ++ -- $'\e[2J\n\\\'\377')";
    const std::string odd = run("cardsteal check -- printf '<%s>'" + words).out;
    EXPECT_THAT(odd, Not(HasSubstr("\033")));
    const std::size_t start = odd.find("| printf") + 2;
    EXPECT_EQ(output_of(odd.substr(start, odd.find('\n', start) - start)),
              output_of("printf '<%s>'" + words));
}

TEST_F(Check, ComparesWordByWordAndShowsErrorsWithoutJudgingThem) {
    EXPECT_EQ(first_verdict("-- printf ' Jiro\\r\\n\\n'"), "AC");
    EXPECT_EQ(first_verdict("-- sh -c 'exec <&-; echo Jiro'"), "AC");
    EXPECT_EQ(first_verdict("-- sh -c 'head -c 3000000 /dev/zero >&2; echo Jiro'"), "AC");
    for (const std::string command : {"echo jiro", "echo Jiro Jiro", "true"}) {
        EXPECT_EQ(first_verdict("-- " + command), "WA");
    }
    EXPECT_EQ(report_on("-- printf '\\377\\n'")["counterexample"]["output"], "\\xff\n");
    EXPECT_THAT(run("cardsteal check -- sh -c 'echo o${0#s}no >&2; exit 3'").out,
                AllOf(HasSubstr("exits with status 3"), HasSubstr("stderr    \"ohno\"")));
}

TEST_F(Check, AStatusOrASignalIsAnErrorEvenAfterTheRightAnswer) {
    EXPECT_EQ(first_verdict("-- sh -c 'echo Jiro; exit 1'"), "RE");
    EXPECT_EQ(first_verdict("-- sh -c 'echo Jiro; kill 0'"), "RE");
    EXPECT_EQ(first_verdict("-- sh -c 'echo Jiro; kill -PIPE $$'"), "RE");
}

TEST_F(Check, LimitsOutput) {
    EXPECT_EQ(first_verdict("-- yes Jiro"), "OLE");
    EXPECT_EQ(first_verdict("-- printf %1048576s Jiro"), "AC");
    EXPECT_EQ(first_verdict("-- printf %1048577s Jiro"), "OLE");
    EXPECT_EQ(first_verdict("--timeout 0.3 -- sh -c 'yes >&2'"), "TLE");
}

TEST_F(Check, LimitsMemory) {
    for (const std::string fault : {"runaway", "just-over", "two-hogs"}) {
        EXPECT_EQ(first_verdict("--jobs 1 --timeout 60 -- faulty " + fault), "MLE");
    }
    EXPECT_EQ(report_on("--quick --timeout 60 -- faulty roomy")["verdict"], "AC");
}

TEST_F(Check, LeavesNothingBehindAfterATimeout) {
    EXPECT_EQ(first_verdict(std::string("--timeout 1") + sleeper), "TLE");
    expect_all_gone();
}

TEST_F(Check, DoesNotWaitForAChildThatHoldsTheOutput) {
    const char* const solution = "sh -c 'setsid sleep 100 & echo $! >>pids; contest_solution'";
    EXPECT_EQ(report_on(std::string("--quick -- ") + solution)["verdict"], "AC");
    expect_all_gone();
}

TEST_F(Check, LeavesNothingBehindAfterCtrlCOrSigterm) {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::filesystem::remove("pids");
        Terminal terminal(std::string("cardsteal check --timeout 100") + sleeper);
        while (read_file("pids").empty()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        if (signal == SIGINT) terminal.type("\x03");
        if (signal == SIGTERM) kill(terminal.process(), signal);
        EXPECT_EQ(terminal.wait(), 128 + signal);
        expect_all_gone();
    }
}

TEST_F(Check, ShowsProgressAndPointsToQuick) {
    Terminal terminal("cardsteal check --jobs 1 -- sh -c 'sleep 0.1; contest_solution'");
    EXPECT_THAT(terminal.read_until("--quick"), EndsWith("--quick"));
    EXPECT_THAT(terminal.read_until(" left"), AllOf(HasSubstr("Checking ["), EndsWith(" left")));
    terminal.type("\x03");
    EXPECT_EQ(terminal.wait(), 128 + SIGINT);
}

TEST_F(Check, RunsAPathWithSpacesAndRefusesWhatItCannotRun) {
    run("cp \"$(command -v contest_solution)\" 'my solution'; touch plain");
    EXPECT_EQ(report_on("--quick -- './my solution'")["verdict"], "AC");
    EXPECT_EQ(error_of("cardsteal check -- ./nowhere"),
              "cardsteal: cannot run \"./nowhere\": No such file or directory\n");
    EXPECT_THAT(error_of("cardsteal check -- ./plain"), HasSubstr("Permission denied"));
    EXPECT_THAT(error_of("cardsteal check --"), HasSubstr("needs a solution"));
    for (const std::string option : {"--jobs 0", "--timeout 0", "--timeout nan", "--timeout 1s"}) {
        EXPECT_THAT(error_of("cardsteal check " + option + " -- true"), HasSubstr("is not a"));
    }
}

}  // namespace
