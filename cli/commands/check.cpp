#include <fmt/format.h>

#include <cstddef>
#include <list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/solver.hpp"
#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "cli/report.hpp"
#include "judge/advice.hpp"
#include "judge/mistakes.hpp"
#include "judge/problem.hpp"
#include "judge/run.hpp"
#include "judge/runner.hpp"
#include "judge/shrink.hpp"
#include "judge/test_set.hpp"
#include "judge/trial.hpp"
#include "os/process.hpp"
#include "os/system.hpp"
#include "text/unicode.hpp"
#include "text/values.hpp"

namespace cardsteal::cli {
namespace {

[[noreturn]] void cannot_run(const judge::CommandLine& command, const std::string& cause) {
    throw InvalidInput(fmt::format("cannot run {}: {}", text::quote(command.front(), 200), cause));
}

os::Launch find_solution(const judge::CommandLine& command) {
    const auto program = os::find_program(command.front());
    if (!program) {
        cannot_run(command, judge::obstacle_to(command.front()).value_or("it is not on the PATH"));
    }
    return {*program, command};
}

judge::Trial try_inputs(judge::Runner& runner, Progress& progress, const Report& report,
                        std::span<const judge::Batch> inputs, bool keep_going) {
    const judge::CommandLine& command = report.command;
    progress = Progress("Checking", report.trial.left_of(inputs, keep_going).size());
    try {
        judge::Trial trial = run_inputs(runner, report.trial, inputs, keep_going);
        const auto cause = judge::missing_interpreter(
            command.front(), trial.failure ? trial.failure->run.status : 0);
        if (cause) cannot_run(command, *cause);
        return trial;
    } catch (const os::CannotStart& error) {
        cannot_run(command, judge::obstacle_to(command.front()).value_or(error.what()));
    }
}

// What follows may take minutes, and few people need to wait for it.
void note_failure(const Report& report, const judge::Run& run, std::string_view next) {
    note(fmt::format("{} on {}: the solution {}. Now {}; Ctrl-C stops", abbreviation(run.verdict),
                     name_of(report.problem, run), run.fault, next));
}

void note_first_findings(const Report& report, std::span<const judge::Batch> inputs,
                         double seconds) {
    const std::size_t tried = report.trial.inputs.size();
    const std::size_t left = report.trial.left_of(inputs, report.keeps_going).size();
    if (!report.trial.failure) {
        const double each = seconds / static_cast<double>(tried);
        note(
            fmt::format("the {} inputs that catch most mistakes pass, and --quick tries only "
                        "those; the other {} will take about {}",
                        tried, left, describe_seconds(each * static_cast<double>(left))));
    } else if (left > 0) {
        note_failure(report, report.trial.failure->run,
                     report.keeps_going ? "running the rest" : "looking for a smaller failure");
    }
}

// Run the inputs, cut a failure down, and name the mistake. Ctrl-C ends each step early.
void investigate(Report& report, std::list<os::Slot>& slots,
                 const std::vector<judge::Mistake>& mistakes,
                 const std::vector<judge::CaseId>& telling) {
    const judge::Problem& problem = report.problem;
    std::vector<judge::Batch> inputs = problem.shuffled_batches(report.cases);
    problem.add_extremes(inputs, report.cases);

    const os::DeferredSignals deferred;
    Progress progress("Checking");
    judge::Runner runner(slots, problem, report.limits,
                         [&](std::size_t runs) { progress.add(runs); });
    if (report.cases.size() > telling.size() && !problem.format().batch) {
        report.trial =
            try_inputs(runner, progress, report, problem.shuffled_batches(telling), false);
        if (!runner.is_interrupted()) note_first_findings(report, inputs, progress.seconds_spent());
    }
    report.trial = try_inputs(runner, progress, report, inputs, report.keeps_going);

    std::optional<judge::Failure>& failure = report.trial.failure;
    if (failure && failure->games_at_first > 1 && !failure->passed_alone &&
        !runner.is_interrupted()) {
        note_failure(report, failure->run,
                     fmt::format("making it smaller, for up to {} s", judge::most_shrink_seconds));
        progress = Progress("Making it smaller", 0, "runs");
        failure = shrink(runner, *failure);
    }
    progress = Progress("Comparing with known mistakes", 0, "runs");
    report.mistake = diagnose(runner, report.trial, mistakes, telling);
    report.is_interrupted = runner.is_interrupted();
}

Status check(const Arguments& arguments) {
    Sequel sequel;
    judge::Limits limits{};
    std::size_t jobs = usable_cores();
    bool quick = false;
    bool keep_going = false;
    bool json = false;
    const Words command = arguments.read(
        Options{flag("quick", "Run only the 40 inputs that catch most mistakes", quick),
                flag("keep-going", "Continue after a failure, and count all failures", keep_going),
                {"jobs", "N", "How many runs at a time [one per core]",
                 into_number(jobs, "a number of jobs", 1, 1024)},
                {"timeout", "SECONDS", "The time limit of one run",
                 into(limits.seconds, text::parse_timeout), "5"},
                {"memory", "MIB", "The memory limit of one run",
                 into(limits.memory_bytes, parse_mebibytes), "512"}} +
        sequel.options() + flag("json", "Print JSON", json));
    if (command.empty()) {
        arguments.refuse(
            localize("check needs a solution to run, as in: cardsteal check -- {compiled}"));
    }
    if (arguments.after_dashes && command != arguments.after_dashes) {
        arguments.refuse(text::quote(command.front()) +
                         " is before --, but the whole command must come after it");
    }

    std::list<os::Slot> slots = judge::open_slots(find_solution(command), jobs);
    judge::Problem problem =
        sequel.problem(arguments, quick ? judge::Posed::telling : judge::Posed::all);
    const std::vector<judge::Mistake> mistakes = mistakes_in(problem);
    const std::vector<judge::CaseId> telling = telling_cases(problem, mistakes);
    sequel.find_answers(problem, telling);
    if (!os::blind_spots().empty()) note(fmt::format("warning: {}", os::blind_spots()));
    Report report{problem, command, limits, keep_going};
    report.cases = quick ? telling : all_cases(problem);
    investigate(report, slots, mistakes, telling);
    print_report(report, json);
    return report.trial.failure ? Status::solution_failed : Status::done;
}

}  // namespace

const Command check_command{.name = "check",
                            .summary = "Find where a solution goes wrong",
                            .usage = "-- COMMAND...",
                            .operand = {"COMMAND", "The solution and its arguments"},
                            .examples = {"-- {compiled}", "--quick -- {python} mine.py"},
                            .run = check};

}  // namespace cardsteal::cli
