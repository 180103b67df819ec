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

judge::Trial try_cases(judge::Runner& runner, judge::Trial trial,
                       std::span<const judge::CaseId> cases, bool keep_going) {
    const judge::Command& command = runner.submission.launch.command;
    progress.start("Checking", trial.left_of(cases, keep_going).size());
    runner.reset_count();
    try {
        trial = run_inputs(runner, std::move(trial), cases, keep_going);
    } catch (const os::CannotStart& error) {
        cannot_run(command, judge::obstacle_to(command.front()).value_or(error.what()));
    }
    const auto cause = trial.failure
                           ? judge::missing_interpreter(command.front(), trial.failure->status)
                           : std::nullopt;
    if (cause) cannot_run(command, *cause);
    return trial;
}

// The rest may take many minutes, and few people need to wait for it.
void note_first_findings(const Report& report, std::size_t telling) {
    const std::optional<judge::Run>& failure = report.trial.failure;
    const std::size_t left = report.trial.left_of(report.cases, report.request.keep_going).size();
    if (!failure) {
        const double each = progress.seconds_spent() / static_cast<double>(telling);
        note(fmt::format(
            "the {} telling inputs pass, which is all that --quick tries; the other {} will "
            "take about {}",
            telling, left, describe_seconds(each * static_cast<double>(left))));
    } else if (left > 0) {
        note(fmt::format(
            "{} on {}: the solution {}. Now {}; Ctrl-C stops", abbreviation(failure->verdict),
            name_of(report.problem, *failure), failure->fault,
            report.request.keep_going ? "running the rest" : "looking for a smaller failure"));
    }
}

}  // namespace

// Run the inputs, cut a failure down, name the mistake, and report.
Status check(const Request& request) {
    const os::Launch launch = find_solution(request.operands);
    const judge::Problem problem = request.problem();
    const std::vector<judge::Mistake> mistakes = mistakes_in(problem);
    const std::vector<judge::CaseId> telling = telling_cases(problem, mistakes);
    judge::Runner runner({problem, launch, request.timeout, request.solution_bytes},
                         request.jobs.value_or(os::usable_cores()),
                         [](std::size_t games) { progress.show_steps(games); });
    if (!os::blind_spots().empty()) note(fmt::format("warning: {}", os::blind_spots()));
    const os::DeferredSignals deferred;

    Report report{request, problem, request.quick ? telling : all_cases(problem), {}};
    if (report.cases.size() > telling.size() && !request.batch) {
        report.trial = try_cases(runner, {}, telling, false);
        if (!runner.is_interrupted()) note_first_findings(report, telling.size());
    }
    report.trial = try_cases(runner, std::move(report.trial), report.cases, request.keep_going);

    std::optional<judge::Run>& failure = report.trial.failure;
    if (failure && !failure->is_of_one_game()) {
        progress.start("Shrinking the input");
        failure = shrink(runner, *failure);
        if (failure->is_wrong_in_company() && keeps_state(runner, *failure))
            report.mistake = judge::stale_state;
    }
    progress.start("Comparing with known mistakes");
    if (!report.mistake) report.mistake = diagnose(runner, report.trial, mistakes, telling);

    report.is_interrupted = runner.is_interrupted();
    print_report(report);
    return failure ? Status::solution_failed : Status::done;
}

}  // namespace cardsteal::cli
