#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "tests/program/check.hpp"
#include "tests/program/process.hpp"

namespace {

TEST_F(Check, AcceptsTheContestSolutionOnEveryInput) {
    EXPECT_EQ(steady_report_on("-- contest_solution"),
              R"({"verdict": "AC", "run": 28561, "failed": 0,
        "mistake": null, "passed_alone": null, "counterexample": null})"_json);
}

TEST_F(Check, SaysWhatQuickLeavesUntried) {
    const Outcome right = run("cardsteal check --quick contest_solution");
    EXPECT_THAT(right.out, StartsWith("AC: right on all 40 inputs.\n"));
    EXPECT_THAT(right.err, HasSubstr("40 of the 28561 inputs and leaves the rest untried"));
    EXPECT_THAT(run("cardsteal check --quick -- faulty nine-in-pile-2").err,
                HasSubstr("a smaller failing input may exist"));
    EXPECT_THAT(run("cardsteal check --quick -- echo Taro").err, Not(HasSubstr("--quick")));
    EXPECT_THAT(run("cardsteal check --count --file - -- echo Taro", "1 2\n1 2 4\n").err,
                Not(HasSubstr("--quick")));
}

TEST_F(Check, ReportsTheSmallestFailureWhateverTheJobs) {
    for (const std::string jobs : {"1", "2", "16"}) {
        EXPECT_EQ(steady_report_on("--jobs " + jobs + " -- faulty plain-xor"),
                  R"({"passed_alone": null,
            "verdict": "WA", "run": 36, "failed": 1, "mistake": "plain-xor", "counterexample":
            {"piles": [1, 1, 1, 5], "expected": "Jiro", "output": "Taro\n"}})"_json);
    }
}

TEST_F(Check, KeepsGoingAndCountsPlainXorOnEveryInput) {
    const json report = report_on("--keep-going --batch 100 -- batched plain-xor");
    EXPECT_EQ(report["run"], 28'561);
    EXPECT_EQ(report["failed"], 5'340);
}

TEST_F(Check, NamesEachKnownMistake) {
    for (const std::string mistake :
         {"xor-mod-3", "sum-mod-4", "sum-parity", "any-pile", "last-mover-loses", "swapped-names",
          "always-taro", "always-jiro"}) {
        EXPECT_EQ(report_on("-- faulty " + mistake)["mistake"], mistake);
        EXPECT_EQ(report_on("--quick -- faulty " + mistake)["mistake"], mistake);
    }
    EXPECT_EQ(report_on("--quick -- faulty mod-4-then-play")["mistake"], "mod-4-then-play");
    EXPECT_THAT(unwrapped(run("cardsteal check -- faulty xor-mod-3").out),
                HasSubstr("minimax take only 1 or 2 cards"));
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
    EXPECT_THAT(unwrapped(run("cardsteal check --steal 1/3 -- contest_solution").out),
                HasSubstr("exact search"));
}

TEST_F(Check, KeepsGoingOnAFewInputs) {
    const json report = report_on("--quick --keep-going -- echo Taro");
    EXPECT_EQ(report["run"], 40);
    EXPECT_EQ(report["failed"], 20);
}

TEST_F(Check, ExplainsNimValuesOnlyForAWrongWinner) {
    EXPECT_THAT(
        unwrapped(run("cardsteal check -- faulty plain-xor").out),
        AllOf(HasSubstr("nim values are 1 1 1 1. The XOR is 0"), HasSubstr("its cards mod 4"),
              HasSubstr("stopped at the smallest failure, input 36 of 28561"),
              HasSubstr("XOR the sizes without reducing them")));
    const std::vector<std::pair<std::string, std::string>> faults{
        {"-- echo jiro", R"(wrong form: "jiro" for "Jiro", and upper and lower case matter)"},
        {"-- echo 次郎", "wrong form: \"次郎\"; it should print one word: Taro, Jiro or Draw"},
        {"-- echo 'Piles? Jiro'", "wrong form: 2 words"},
        {"-- echo \uFEFFJiro", "wrong form: a byte-order mark"},
        {"-- true", "prints nothing"},
        {"-- faulty crash", "is killed by signal 6"},
        {"--timeout 0.1 -- sleep 100", "runs for over 0.1 s"}};
    for (const auto& [arguments, fault] : faults) {
        EXPECT_THAT(unwrapped(run("cardsteal check " + arguments).out),
                    AllOf(HasSubstr(fault), Not(HasSubstr("nim"))));
    }
}

TEST_F(Check, GivesACommandThatRepeatsTheFailure) {
    const auto repeated = [](const std::string& solution, const std::string& options = "") {
        const std::string report = run("cardsteal check " + options + " -- " + solution).out;
        EXPECT_THAT(report, Not(HasSubstr("\033")));
        const std::size_t start = report.find("repeat ") + 7;
        return run(report.substr(start, report.find('\n', start) - start));
    };
    EXPECT_EQ(repeated("cat").out, "1 1 1 1\n");
    EXPECT_THAT(run("cardsteal check -- faulty always-jiro").out,
                HasSubstr("repeat    echo 1 1 1 2 | faulty always-jiro\n"));
    EXPECT_EQ(repeated("cat", "--count").out, "4\n1 1 1 1\n");
    EXPECT_EQ(repeated("sh -c 'exit 3'").status, 3);
    const std::string odd =
        R"(printf '<%s>' "it's" '$(false)' '' '[a,b]' ++ -- $'\e[2J\n\\\'\377')";
    EXPECT_EQ(repeated(odd).out, output_of(odd));
}

TEST_F(Check, ComparesWordByWordAndShowsErrorsWithoutJudgingThem) {
    EXPECT_EQ(first_verdict("-- printf ' Jiro\\r\\n\\n'"), "AC");
    EXPECT_EQ(first_verdict("-- sh -c 'exec <&-; echo Jiro'"), "AC");
    EXPECT_EQ(first_verdict("-- sh -c 'head -c 3000000 /dev/zero >&2; echo Jiro'"), "AC");
    for (const std::string command : {"echo jiro", "echo Jiro Jiro", "true"}) {
        EXPECT_EQ(first_verdict("-- " + command), "WA");
    }
    EXPECT_EQ(report_on("-- printf '\\377\\n'")["counterexample"]["output"], "\\xff\n");
    EXPECT_THAT(run("cardsteal check -- sh -c 'printf o${0#s}no\\\\r\\\\n >&2; exit 3'").out,
                AllOf(HasSubstr("exits with status 3"), HasSubstr("stderr    \"ohno\"")));
}

TEST_F(Check, ShowsBothEndsOfStandardErrorAndMarksEachCut) {
    EXPECT_THAT(unwrapped(run("cardsteal check -- sh -c 'seq 500000 >&2; exit 1'").out),
                AllOf(HasSubstr(R"(stderr "1" "2")"),
                      HasSubstr(R"("10" ... 499980 more lines ... "499991")"),
                      HasSubstr(R"("500000" repeat)")));
    EXPECT_THAT(run("cardsteal check -- sh -c 'seq 20 >&2'").out, Not(HasSubstr("...")));
    EXPECT_THAT(unwrapped(run("cardsteal check -- sh -c 'printf %09999d 0 | tee /dev/stderr'").out),
                AllOf(HasSubstr(R"(0"... stderr)"), HasSubstr(R"(0"... repeat)")));
    EXPECT_EQ(report_on("-- printf %4097s x")["counterexample"]["output_cut"], true);
    EXPECT_FALSE(report_on("-- printf %4096s x")["counterexample"].contains("output_cut"));
}

TEST_F(Check, RunsAPathWithSpacesAndRefusesBadOptions) {
    run("cp \"$(command -v contest_solution)\" 'my solution'");
    EXPECT_EQ(report_on("--quick -- './my solution'")["verdict"], "AC");
    EXPECT_THAT(error_of("cardsteal check --"), HasSubstr("needs a solution"));
    for (const std::string option : {"--jobs 0", "--timeout 0", "--timeout nan", "--timeout 1s"}) {
        EXPECT_THAT(error_of("cardsteal check " + option + " -- true"), HasSubstr("is not a"));
    }
}

TEST_F(Check, NamesWhatKeepsACommandFromStarting) {
    run(R"sh(cp "$(command -v contest_solution)" a.out; cp a.out plain; chmod -x plain
             touch main.py main.cpp  main.jar Main.class; echo 'echo Jiro' | tee x.sh >bare
             printf '#!/bin/sh\r\n' >crlf; printf '#!/usr/bin/env sh\r\n' >env-crlf
             echo '#!/nowhere/sh' >lost; echo '#!/usr/bin/env nonesuch' >env-lost
             chmod +x bare *crlf *lost)sh");
    const std::vector<std::pair<std::string, std::string>> causes{
        {"main.py 7", "needs its interpreter, as in: python3 main.py"},
        {"./main.cpp", "must be compiled"},
        {"main.jar", "java -jar main.jar"},
        {"Main.class 7", "java -cp . Main"},
        {"a.out", "not on the PATH; write ./a.out"},
        {"'sh x.sh'", "one word"},
        {"./bare", "no #! line"},
        {"./crlf", "CRLF"},
        {"./env-crlf", "CRLF"},
        {"./lost", "\"/nowhere/sh\", which is missing"},
        {"./env-lost", "\"nonesuch\", which is missing"},
        {"./plain", "chmod +x ./plain"}};
    for (const auto& [command, cause] : causes) {
        EXPECT_THAT(error_of("cardsteal check " + command), HasSubstr(cause));
    }
    EXPECT_EQ(error_of("cardsteal check -- ./nowhere"),
              "cardsteal: cannot run \"./nowhere\": there is no such file\n");

    EXPECT_THAT(error_of("cardsteal check -- /"), HasSubstr("it is a directory"));
}

TEST_F(Check, TakesASequelsGamesInOrderAndWithoutRepeats) {
    // The last two totals pass 2^63, and the larger is the smaller modulo 2^64.
    std::string ten;
    for (int pile = 0; pile < 10; ++pile) ten += "1000000000000000000 ";
    std::ofstream("games") << "# My games\n"
                           << ten << ten << "\n"
                           << ten << "\n9 9\n2 1\n1 2\n3\n2 1\n";
    EXPECT_EQ(report_on("--file games --jobs 1 -- sh -c 'tee -a seen | unusual'")["run"], 6);
    ten.pop_back();
    EXPECT_EQ(read_file("seen"), "1 2\n2 1\n3\n9 9\n" + ten + "\n" + ten + " " + ten + "\n");
    EXPECT_EQ(report_on("--count --file games -- sh -c 'read count; unusual'")["verdict"], "AC");
}

TEST_F(Check, ShowsAFailureOfAThousandPilesOnOneScreen) {
    run("{ echo 1 2; echo; seq -s ' ' 100000001 100001000; } >games");
    const std::string report = run("cardsteal check --file games -- echo Taro").out;
    EXPECT_THAT(report, AllOf(HasSubstr("100000005 ... (1000 piles)"), HasSubstr("3 of the file")));
    EXPECT_LT(report.size(), 800U);
}

TEST_F(Check, GivesTheSlowestRun) {
    std::ofstream("slow.sh") << "read p; [ \"$p\" = '13 13 13 13' ] && sleep 1; echo $p | unusual";
    EXPECT_THAT(run("cardsteal check --quick -- sh slow.sh").out,
                EndsWith(" s, on 13 13 13 13.\n"));
    const json slowest = report_on("--quick -- sh slow.sh")["slowest"];
    EXPECT_EQ(slowest["piles"], json({13, 13, 13, 13}));
    EXPECT_GE(slowest["seconds"], 1);
}

TEST_F(Check, TellsOfAFailureAtOnceAndAgainIfInterrupted) {
    // It fails the largest input, and hangs on the first that is not among the telling ones.
    std::ofstream("late.sh") << R"(read p; [ "$p" = '13 13 13 13' ] && exit 3
        [ "$p" = '1 1 2 1' ] && sleep 1000; echo $p | unusual)";
    Terminal terminal("cardsteal check --timeout 1000 -- sh late.sh", 200);
    EXPECT_THAT(terminal.read_until("smaller failure"),
                HasSubstr("RE on \"13 13 13 13\": the solution exits with status 3"));
    terminal.type("\x03");
    EXPECT_THAT(terminal.read_until("the end"),
                AllOf(HasSubstr("repeat    echo 13 13 13 13 | sh late.sh"),
                      HasSubstr("interrupted after 4")));
    EXPECT_EQ(terminal.wait(), 128 + SIGINT);
}

TEST_F(Check, ReportsAKnownFailureWheneverItIsInterrupted) {
    // Each is wrong on 1 1 1 1. It hangs when that is run again, or on an input that follows.
    std::ofstream("again.sh")
        << R"(read p; [ "$p" = '1 1 1 1' ] && ! mkdir once && touch hangs && sleep 1000; echo Taro)";
    std::ofstream("later.sh")
        << R"(read p; [ "$p" = '1 1 1 1' ] && sleep 0.3 && exec echo Taro; touch hangs; sleep 1000)";
    const auto interrupt = [](const std::string& arguments) {
        std::filesystem::remove("hangs");
        std::filesystem::remove("once");
        Terminal terminal("cardsteal check --timeout 1000 " + arguments + " >report");
        EXPECT_TRUE(eventually([] { return std::filesystem::exists("hangs"); }));
        terminal.type("\x03");
        EXPECT_THAT(unwrapped(terminal.read_until("the end")), HasSubstr("WA on \"1 1 1 1\""));
        EXPECT_EQ(terminal.wait(), 128 + SIGINT);
        return unwrapped(read_file("report"));
    };
    EXPECT_THAT(interrupt("--jobs 2 sh again.sh"),
                AllOf(StartsWith("WA"), HasSubstr("not yet run alone")));
    EXPECT_THAT(interrupt("--jobs 1 sh later.sh"),
                AllOf(StartsWith("WA"), Not(HasSubstr("alone"))));
    for (const bool alone : {false, true}) {
        const json report = json::parse(
            interrupt(alone ? "--json --jobs 1 sh later.sh" : "--json --jobs 2 sh again.sh"));
        EXPECT_EQ(report["counterexample"]["piles"], json({1, 1, 1, 1}));
        EXPECT_EQ(report["interrupted"], true);
        EXPECT_EQ(report["run_alone"], alone);
    }
}

TEST_F(Check, AsksASequelForTheMargin) {
    std::ofstream("games") << "1 1 1 1\n1 2 3 2\n";
    EXPECT_EQ(steady_report_on("--margin --file games -- echo -2"),
              R"({"verdict": "WA", "run": 2, "failed": 1, "mistake": null, "passed_alone": null,
        "counterexample": {"piles": [1, 2, 3, 2], "expected": "4", "output": "-2\n"}})"_json);
    EXPECT_THAT(unwrapped(run("cardsteal check --margin --file games -- echo +4").out),
                HasSubstr("the margin alone"));
    EXPECT_EQ(report_on("--margin --quick -- contest_margin")["verdict"], "AC");
    EXPECT_EQ(
        report_on("--margin --quick --batch 7 -- cardsteal answer --margin --batch 7")["verdict"],
        "AC");
    EXPECT_EQ(report_on("--margin --quick --keep-going -- echo 99")["failed"], 40);
}

TEST_F(Check, RefusesASequelWithItsLineBeforeAnythingRuns) {
    EXPECT_THAT(error_of("cardsteal check --margin --file - -- touch ran",
                         "1 1\n300 300 300 9000\n99999\n"),
                HasSubstr("line 3: an exact search takes at most"));
    // Line 50 is neither the smallest game nor the largest, so --quick need not keep it.
    EXPECT_THAT(error_of("{ seq -f '%g 1 1 1' 49; echo 2000 2000 2000 2000; echo 1 1 1 9000; } |"
                         " cardsteal check --quick --margin --file - -- touch ran"),
                HasSubstr("line 50: this search needs"));
    EXPECT_THAT(error_of("seq 100001 | cardsteal check --file - -- touch ran"),
                HasSubstr("line 100001: the file may hold at most 100000 games"));
    EXPECT_FALSE(std::filesystem::exists("ran"));
}

TEST_F(Check, NamesAMistakeOnlyWhereASequelsGamesTellItApart) {
    std::ofstream("xor.sh")
        << "x=0; for n in $(cat); do x=$((x ^ n)); done; [ $x = 0 ] && echo Jiro || echo Taro";
    run("printf '%s\\n' {20..25}' '{20..25}' 0 1 1 0' >many; head -n 19 many >few");
    EXPECT_EQ(report_on("--file few -- sh xor.sh")["mistake"], nullptr);
    EXPECT_EQ(report_on("--file many -- sh xor.sh")["mistake"], "plain-xor");
}

}  // namespace
