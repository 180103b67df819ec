// What `check` grants a solution, what it does not, and what it leaves behind.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <string>

#include "tests/program/check.hpp"
#include "tests/program/process.hpp"

namespace {

TEST_F(Check, AcceptsWhatAJudgeAccepts) {
    for (const std::string habit : {"mapped-input", "large-stack", "shared-pages"}) {
        EXPECT_EQ(report_on("--quick -- unusual " + habit)["verdict"], "AC") << habit;
    }
    for (const std::string solution : {"unusual no-newline", "-- sh -c 'echo $(unusual) \"\"'",
                                       "-- sh -c 'echo; unusual'", "--batch 9 batched right ' '"}) {
        const auto [status, out, err] = run("cardsteal check --quick " + solution);
        EXPECT_EQ(status, 0);
        EXPECT_THAT(err, HasSubstr("extra spaces or lines, or no final newline")) << solution;
    }
}

TEST_F(Check, LetsAFailureStandThatPassesAlone) {
    for (const std::string fault : {"echo Taro", "exit 3"}) {
        std::ofstream("once.sh") << "read p; if [ \"$p\" = '1 1 1 1' ] && mkdir once; then "
                                 << fault << "; else echo $p | unusual; fi";
        const json report = report_on("--quick --jobs 2 sh once.sh");
        EXPECT_EQ(report["verdict"], fault == "exit 3" ? "RE" : "WA");
        EXPECT_EQ(report["passed_alone"], json({1, 1, 1, 1}));
        std::filesystem::remove("once");
        EXPECT_THAT(story_of("--quick --jobs 2 sh once.sh"),
                    AllOf(HasSubstr("passed alone"), HasSubstr("--jobs 1 tells which")));
        std::filesystem::remove("once");
    }
    EXPECT_EQ(report_on("--quick --jobs 8 -- unusual scratch-file")["verdict"], "WA");
    EXPECT_EQ(report_on("--quick --jobs 1 -- unusual scratch-file")["verdict"], "AC");
}

TEST_F(Check, ForgetsATimeoutThatDoesNotRecurAlone) {
    const std::string solution =
        "sh -c 'read p; [ \"$p\" = \"1 1 1 1\" ] && mkdir once && sleep 100; echo $p | unusual'";
    const auto [status, out, err] =
        run("cardsteal check --quick --json --jobs 2 --timeout 2 -- " + solution);
    EXPECT_EQ(status, 0);
    EXPECT_EQ(json::parse(out)["passed_alone"], json({1, 1, 1, 1}));
    EXPECT_THAT(err, HasSubstr("got TLE among other runs"));
}

TEST_F(Check, LeavesRoomForThreadsUnderAnAddressSpaceLimit) {
    if (sanitized) GTEST_SKIP() << "ASan cannot start under ulimit -v";
    for (const std::string habit : {"threads", "large-stack"}) {
        EXPECT_THAT(run("ulimit -v 2000000; cardsteal check --quick -- unusual " + habit).out,
                    StartsWith("AC"));
    }
}

TEST_F(Check, SaysThatTheStackWasCapped) {
    EXPECT_THAT(unwrapped(run("ulimit -s 8192; cardsteal check --quick unusual large-stack").out),
                AllOf(HasSubstr("signal 11"), HasSubstr("its stack limited to 8 MiB")));
}

TEST_F(Check, TimesTheWholeOfARun) {
    const json report = report_on("--file <(echo 1 1 1 1) -- sh -c 'sleep 0.3; echo Jiro'");
    EXPECT_GE(report["slowest"]["seconds"], 0.3);
}

TEST_F(Check, DoesNotWaitForRunsAfterTheFailure) {
    // The first input fails while the second sleeps.
    std::ofstream("slow.sh")
        << "read p; [ \"$p\" = '1 1 1 1' ] || { sleep 30; touch woke; }; echo x";
    EXPECT_EQ(report_on("--jobs 2 --timeout 100 -- sh slow.sh")["run"], 1);
    EXPECT_FALSE(std::filesystem::exists("woke"));
}

TEST_F(Check, ShowsWhatWasPrintedAndNotesStrayBlanksOnlyInARightAnswer) {
    const auto [status, out, err] =
        run(R"(cardsteal check --file <(echo 1 1) -- printf %s '"Jiro\n')");
    EXPECT_THAT(out, HasSubstr(R"(output    "\"Jiro\\n")"));
    EXPECT_THAT(err, Not(HasSubstr("stray")));
}

TEST_F(Check, BlamesNoSolutionForAShortageOfProcesses) {
    if (sanitized) GTEST_SKIP() << "the leak check needs a thread of its own";
    run("printf '#!/bin/sh\\necho Jiro\\n' >right.sh; cp \"$(command -v cardsteal)\" .; chmod 755 "
        ". *");
    // The limit does not bind root.
    const std::string user = geteuid() == 0 ? "setpriv --reuid 54321 " : "";
    EXPECT_THAT(
        error_of("TMPDIR= " + user + "prlimit --nproc=2 ./cardsteal check --quick ./right.sh"),
        AllOf(HasSubstr("no process can be started"), Not(HasSubstr("interpreter"))));
}

TEST_F(Check, MakesDoWithFewerJobsWhereFilesRunOut) {
    if (sanitized) GTEST_SKIP() << "UBSan needs spare files of its own";
    EXPECT_THAT(run("ulimit -n 40; cardsteal check --quick --jobs 40 -- contest_solution <&-").out,
                StartsWith("AC: right on all 40 inputs."));
}

TEST_F(Check, LeavesTheChildrenOfOtherRunsAlone) {
    // The answer comes from an orphan, long after other runs have ended.
    std::ofstream("orphan.sh") << R"(read piles
        if [ "$piles" = '1 1 1 1' ]; then (setsid sh -c 'sleep 0.5; echo Jiro' &) | cat
        else echo $piles | contest_solution; fi)";
    EXPECT_THAT(run("cardsteal check --quick --jobs 2 -- sh orphan.sh 2>&1").out,
                AllOf(HasSubstr("AC"), Not(HasSubstr("alone"))));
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

TEST_F(Check, CountsAnAddressSpaceOnce) {
    if (sanitized) GTEST_SKIP() << "ASan's own memory counts too";
    EXPECT_EQ(first_verdict("--memory 64 -- unusual helpers"), "AC");
    EXPECT_EQ(first_verdict("--memory 20 -- unusual helpers"), "MLE");
}

TEST_F(Check, LimitsMemory) {
    if (portable) GTEST_SKIP() << "memory is judged only when a run ends";
    for (const std::string fault : {"runaway", "just-over", "two-hogs", "late-thread"}) {
        EXPECT_EQ(first_verdict("--jobs 1 --timeout 60 -- faulty " + fault), "MLE");
    }
    EXPECT_EQ(report_on("--quick --timeout 60 -- faulty roomy")["verdict"], "AC");
    EXPECT_EQ(first_verdict("--memory 600 --timeout 60 -- faulty just-over"), "AC");
    EXPECT_THAT(
        unwrapped(
            run("cp \"$(command -v faulty)\" java; cardsteal check --memory 256 -- ./java roomy")
                .out),
        AllOf(HasSubstr("over 256 MiB"), HasSubstr("-Xmx128m")));
}

TEST_F(Check, MeasuresEachPeakUnderAnyLimitAndLauncher) {
    if (sanitized) GTEST_SKIP() << "ASan's own memory counts too";
    // The file makes `check` itself large, and the string the shell that becomes `check`.
    const auto verdict_of = [](const std::string& arguments) {
        return run("seq 100000 | sed 's/$/ 1 1 1/' >games; printf -v large %60000000s; "
                   "exec cardsteal check --quick --file games " +
                   arguments)
            .out.substr(0, 3);
    };
    // It takes 4 MiB more than an empty program, and is mostly gone before it is first sampled.
    EXPECT_EQ(verdict_of("--memory 4 faulty small-hog"), "MLE");
    EXPECT_EQ(verdict_of("--memory 12 faulty small-hog"), "AC:");
}

TEST_F(Check, LeavesNothingBehindEvenIfItIsKilled) {
    const Terminal terminal("cardsteal check --jobs 1 --timeout 100" + sleeper);
    ASSERT_TRUE(eventually([] { return !read_file("pids").empty(); }));
    kill(terminal.process(), SIGKILL);
    std::ifstream pids("pids");
    for (pid_t process = 0; pids >> process;) {
        EXPECT_TRUE(eventually([&] { return !is_alive(process); }));
    }
}

TEST_F(Check, LeavesNothingBehindAfterATimeout) {
    EXPECT_EQ(first_verdict("--timeout 1" + sleeper), "TLE");
    expect_all_gone();
}

TEST_F(Check, DoesNotWaitForAChildThatHoldsTheOutput) {
    const std::string solution =
        "sh -c '" + escaping + "sleep 100 & echo $! >>pids; contest_solution'";
    EXPECT_EQ(report_on("--quick -- " + solution)["verdict"], "AC");
    expect_all_gone();
}

TEST_F(Check, LeavesNothingBehindAfterASignalAndSaysHowFarItGot) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        std::filesystem::remove("pids");
        Terminal terminal("cardsteal check --timeout 100" + sleeper);
        ASSERT_TRUE(eventually([] { return !read_file("pids").empty(); }));
        if (signal == SIGINT) terminal.type("\x03");
        if (signal != SIGINT) kill(terminal.process(), signal);
        EXPECT_THAT(terminal.read_until("inputs"), EndsWith("interrupted after 0 of 28561 inputs"));
        EXPECT_EQ(terminal.wait(), 128 + signal);
        expect_all_gone();
    }
}

TEST_F(Check, PausesTheRunsAndTheirClocksOnCtrlZ) {
    std::ofstream("one") << "1 1 1 1\n";
    std::ofstream("wait.sh") << "echo $$ >pids; read go <gate; echo Jiro";
    run("mkfifo gate");
    Terminal terminal("bash --norc -i");
    terminal.type("cardsteal check --file one --timeout 2 -- sh wait.sh\n");
    ASSERT_TRUE(eventually([] { return !read_file("pids").empty(); }));
    terminal.type("\x1A");
    ASSERT_THAT(terminal.read_until("Stopped"), EndsWith("Stopped"));
    EXPECT_TRUE(eventually([] { return state_of(std::stoi(read_file("pids"))) == 'T'; }));
    terminal.type("sleep 2.1; { sleep 0.2; echo >gate; } & fg %1\n");
    EXPECT_THAT(terminal.read_until(" input"), HasSubstr("right on"));
}

TEST_F(Check, WarnsOfWhatItCannotWatch) {
    const std::string hide_proc = "unshare -rm sh -c 'mount -t tmpfs none /proc && exec \"$@\"' - ";
    if (!portable && (sanitized || run(hide_proc + "true").status != 0)) {
        GTEST_SKIP() << "/proc cannot be hidden here";
    }
    const auto [status, out, err] =
        run((portable ? "" : hide_proc) + "cardsteal check --quick -- contest_solution");
    EXPECT_EQ(status, 0);
    EXPECT_THAT(err, AllOf(HasSubstr("warning"), HasSubstr("is not killed")));
}

TEST_F(Check, SaysThatTheTellingInputsPassAndShowsProgress) {
    Terminal terminal("cardsteal check --jobs 1 -- sh -c 'sleep 0.02; contest_solution'", 200);
    EXPECT_THAT(terminal.read_until(" min"),
                AllOf(HasSubstr("the 40 inputs that catch most mistakes pass"),
                      HasSubstr("other 28521 will take about")));
    EXPECT_THAT(terminal.read_until(" left"), AllOf(HasSubstr("Checking ["), EndsWith(" left")));
    terminal.type("\x03");
    EXPECT_EQ(terminal.wait(), 128 + SIGINT);
}

}  // namespace
