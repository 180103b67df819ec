#include <algorithm>
#include <cmath>

#include "cli/report.hpp"
#include "judge/advice.hpp"
#include "judge/shrink.hpp"
#include "judge/test_set.hpp"
#include "os/system.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

[[noreturn]] void cannot_run(const judge::Command& command, const std::string& cause) {
    throw InvalidInput(fmt::format("cannot run {}: {}", text::quote(command.front(), 200), cause));
}

os::Launch find_solution(const judge::Command& command) {
    const auto program = os::find_program(command.front());
    if (!program) {
        cannot_run(command, judge::obstacle_to(command.front()).value_or("it is not on the PATH"));
    }
    return {*program, command};
}

judge::Trial try_inputs(judge::Runner& runner, const Report& report,
                        std::span<const judge::Batch> inputs, bool keep_going) {
    const judge::Command& command = report.request.operands;
    progress.start("Checking", report.trial.left_of(inputs, keep_going).size());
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

void note_first_findings(const Report& report, std::span<const judge::Batch> inputs) {
    const std::size_t tried = report.trial.inputs.size();
    const std::size_t left = report.trial.left_of(inputs, report.request.keep_going).size();
    if (!report.trial.failure) {
        const double each = progress.seconds_spent() / static_cast<double>(tried);
        note(fmt::format(
            "the {} telling inputs pass, which is all that --quick tries; the other {} will "
            "take about {}",
            tried, left, describe_seconds(each * static_cast<double>(left))));
    } else if (left > 0) {
        note_failure(
            report, report.trial.failure->run,
            report.request.keep_going ? "running the rest" : "looking for a smaller failure");
    }
}

}  // namespace

// Run the inputs, cut a failure down, name the mistake, and report.
Status check(const Request& request) {
    std::list<os::Slot> slots = judge::open_slots(find_solution(request.operands),
                                                  request.jobs.value_or(os::usable_cores()));
    const judge::Problem problem = request.problem();
    const std::vector<judge::Mistake> mistakes = mistakes_in(problem);
    const std::vector<judge::CaseId> telling = telling_cases(problem, mistakes);
    Report report{request, problem, request.quick ? telling : all_cases(problem)};
    std::vector<judge::Batch> inputs = problem.deal(report.cases);
    problem.add_extremes(inputs, report.cases);

    if (!os::blind_spots().empty()) note(fmt::format("warning: {}", os::blind_spots()));
    const os::DeferredSignals deferred;
    judge::Runner runner(slots, problem, {request.timeout, request.solution_bytes},
                         [](std::size_t runs) { progress.add(runs); });
    if (report.cases.size() > telling.size() && !request.batch) {
        report.trial = try_inputs(runner, report, problem.deal(telling), false);
        if (!runner.is_interrupted()) note_first_findings(report, inputs);
    }
    report.trial = try_inputs(runner, report, inputs, request.keep_going);

    std::optional<judge::Failure>& failure = report.trial.failure;
    if (failure && failure->dealt > 1 && !failure->passed_alone && !runner.is_interrupted()) {
        note_failure(report, failure->run, "cutting it down, for up to a minute");
        progress.start("Cutting down", 0, "runs");
        failure = shrink(runner, *failure);
    }
    progress.start("Comparing with known mistakes", 0, "runs");
    report.mistake = diagnose(runner, report.trial, mistakes, telling);

    report.is_interrupted = runner.is_interrupted();
    print_report(report);
    return failure ? Status::solution_failed : Status::done;
}

}  // namespace cardsteal::cli
