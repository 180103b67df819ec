#pragma once

#include <gtest/gtest.h>

#include <csignal>
#include <fstream>
#include <string>

#include "tests/program/process.hpp"

class Check : public Shell {
protected:
    static json report_on(const std::string& arguments) {
        const auto [status, out, err] = run("cardsteal check --json " + arguments);
        json report = json::parse(out);
        EXPECT_EQ(status, report["verdict"] == "AC" ? 0 : 1) << arguments;
        return report;
    }

    // Without what differs from run to run.
    static json steady_report_on(const std::string& arguments) {
        json report = report_on(arguments);
        EXPECT_EQ(report.erase("slowest"), 1U);
        return report;
    }

    // The verdict on 1 1 1 1 alone, whose answer is Jiro.
    static std::string first_verdict(const std::string& arguments) {
        return report_on("--file <(echo 1 1 1 1) " + arguments)["verdict"];
    }

    static std::string story_of(const std::string& arguments) {
        return unwrapped(run("cardsteal check " + arguments).out);
    }

    // Solutions under test append their children's ids to the file `pids`.
    static void expect_all_gone() {
        std::ifstream pids("pids");
        int count = 0;
        for (pid_t process = 0; pids >> process; ++count) {
            // An orphan that init adopts stays a zombie until init gets round to it.
            EXPECT_TRUE(portable ? eventually([&] { return !is_alive(process); })
                                 : kill(process, 0) != 0);
        }
        EXPECT_GT(count, 0);
    }

    // 'S' for sleeping, 'T' for stopped and so on, or 0 if it is gone.
    static char state_of(pid_t process) {
        const std::string stat = read_file("/proc/" + std::to_string(process) + "/stat");
        return stat.empty() ? '\0' : stat.at(stat.rfind(')') + 2);
    }
    static bool is_alive(pid_t process) {
        return state_of(process) != 0 && state_of(process) != 'Z';
    }

    // The portable build does not promise to find a child that leaves the process group.
    const std::string escaping = portable ? "" : "setsid ";
    const std::string sleeper =
        " -- sh -c 'sleep 100 & a=$!; " + escaping + "sleep 100 & echo $$ $a $! >>pids; wait'";
};
