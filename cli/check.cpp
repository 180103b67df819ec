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
        cannot_run(command, judge::obstacle_to(command).value_or("it is not on the PATH"));
    }
    return {*program, command};
}

// A solution's trial, from the telling inputs to the report.
class Check {
public:
    Check(const Request& request, const judge::Runner& runner, std::size_t jobs)
        : request_(request),
          problem_(runner.submission.problem),
          runner_(runner),
          trial_{jobs, [this](const judge::Run& run) { note_fluke(run); }},
          mistakes_(mistakes_in(problem_)),
          telling_(telling_cases(problem_, mistakes_)),
          cases_(request.quick ? telling_ : all_cases(problem_)) {
        runner_.tick = [this] { progress.show_steps(trial_.answers.size() - answers_before_); };
    }

    Status run() {
        try {
            if (cases_.size() > telling_.size() && !request_.batch) {
                run_cases(telling_, false);
                note_first_findings();
            }
            run_cases(cases_, request_.keep_going);
            if (trial_.failure && !trial_.failure->is_of_one_game()) study_batch(*trial_.failure);
            if (!request_.json) print_verdict();
            seek_mistake();
        } catch (const os::Interrupted&) {
            throw os::Interrupted(report_interruption());
        }
        if (request_.json) print_json(to_json(trial_.failure));
        flush();
        note_reservations();
        return trial_.failure ? Status::solution_failed : Status::done;
    }

private:
    void run_cases(std::span<const judge::CaseId> cases, bool keep_going) {
        const judge::Command& command = request_.operands;
        progress.start("Checking", trial_.left_of(cases, keep_going).size());
        answers_before_ = trial_.answers.size();
        try {
            trial_.run(runner_, cases, keep_going);
        } catch (const os::CannotStart& error) {
            cannot_run(command, judge::obstacle_to(command).value_or(error.what()));
        }
        if (!trial_.failure) return;
        if (const auto cause = judge::missing_interpreter(command, trial_.failure->status)) {
            cannot_run(command, *cause);
        }
    }

    void note_fluke(const judge::Run& run) const {
        note(fmt::format(
            "{} got {} among other runs but passed alone, so the rest are run with one job. Do "
            "the runs share a file, or crowd the cores?",
            name_of(problem_, run), abbreviation(run.verdict)));
    }

    // The rest may take many minutes, and few people need to wait for it.
    void note_first_findings() const {
        const std::size_t left = trial_.left_of(cases_, request_.keep_going).size();
        if (!trial_.failure) {
            const double each = progress.seconds_spent() / static_cast<double>(telling_.size());
            note(fmt::format(
                "the {} telling inputs pass, which is all that --quick tries; the other {} will "
                "take about {}",
                telling_.size(), left, describe_seconds(each * static_cast<double>(left))));
        } else if (left > 0) {
            note(fmt::format(
                "{} on {}: the solution {}. Now {}; Ctrl-C stops",
                abbreviation(trial_.failure->verdict), name_of(problem_, *trial_.failure),
                trial_.failure->fault,
                request_.keep_going ? "running the rest" : "looking for a smaller failure"));
        }
    }

    void study_batch(judge::Run& failure) {
        progress.start("Shrinking the input");
        answers_before_ = trial_.answers.size();
        shrink(runner_, failure);
        if (failure.is_wrong_in_company() && keeps_state(runner_, failure)) {
            mistake_ = judge::stale_state;
        }
    }

    void seek_mistake() {
        flush();
        progress.start("Comparing with known mistakes");
        answers_before_ = trial_.answers.size();
        if (!mistake_) mistake_ = diagnose(runner_, trial_, mistakes_, telling_);
        if (mistake_ && !request_.json) {
            print_prose(
                fmt::format("\nIt looks as if you {} ({}).", mistake_->symptom, mistake_->name));
        }
    }

    // Gives the message to end with.
    [[nodiscard]] std::string report_interruption() const {
        const std::optional<judge::Run>& failure = trial_.suspect ? trial_.suspect : trial_.failure;
        const std::string how_far = fmt::format("interrupted after {} of {} {}s",
                                                trial_.answers.size(), cases_.size(), unit_);
        if (!failure) return how_far + "; none of them failed";
        if (request_.json) {
            Json json = to_json(failure);
            json.update({{"run", trial_.answers.size() + (trial_.suspect ? 1 : 0)},
                         {"failed", trial_.failed + (trial_.suspect ? 1 : 0)},
                         {"interrupted", true},
                         {"run_alone", !trial_.suspect}});
            print_json(json);
        } else if (!has_printed_verdict_) {
            print_failure(
                request_, problem_, *failure, "The smallest failure so far",
                trial_.suspect
                    ? " That input was not yet run alone, so other runs may have disturbed it."
                    : "");
        }
        return fmt::format("{}; the smallest failure is {} on {}", how_far,
                           abbreviation(failure->verdict), name_of(problem_, *failure));
    }

    // What the verdict does not cover.
    void note_reservations() const {
        if (trial_.omits_newline) {
            note(
                "the solution prints no final newline. That is accepted here, but the problem asks "
                "for one");
        }
        if (trial_.unjudged_bytes > 0) {
            note(
                fmt::format("warning: --memory {} cannot be judged here, as a quick run's peak "
                            "hides below that of check itself. The lowest limit that can is {}",
                            request_.solution_bytes >> 20, (trial_.unjudged_bytes >> 20) + 2));
        }
        if (trial_.failure && !trial_.failure->is_of_one_game()) return;
        // Only an input up to the failure could change the report.
        const std::size_t relevant = trial_.failure ? trial_.failure->id + 1 : problem_.size();
        if (std::cmp_equal(relevant, std::ranges::lower_bound(cases_, relevant) - cases_.begin())) {
            return;
        }
        note(
            fmt::format("--quick tries {0} of the {1} {2}s and leaves the rest untried, so a "
                        "{3}failing {2} may exist",
                        cases_.size(), problem_.size(), unit_, trial_.failure ? "smaller " : ""));
    }

    // As if the inputs had been run in order, up to the first failure.
    [[nodiscard]] std::size_t inputs_run() const {
        if (!trial_.failure || request_.keep_going) return cases_.size();
        if (!trial_.failure->is_of_one_game()) return trial_.answers.size();
        return static_cast<std::size_t>(std::ranges::upper_bound(cases_, trial_.failure->id) -
                                        cases_.begin());
    }

    void print_verdict() {
        has_printed_verdict_ = true;
        const std::size_t run = inputs_run();
        if (!trial_.failure) {
            print_prose(
                fmt::format("{}: right on {}.\nThe slowest run took {:.3f} s, on {}.",
                            styled(Style::green, "AC"),
                            run == 1 ? "the one " + unit_ : fmt::format("all {} {}s", run, unit_),
                            trial_.slowest.seconds, name_of(problem_, trial_.slowest, "")));
            return;
        }
        const judge::Run& failure = *trial_.failure;
        std::string more;
        if (mistake_) {
            more =
                " That game is right alone, so something is probably kept from one game to the "
                "next.";
        } else if (failure.is_wrong_in_company()) {
            more =
                " That game was right alone, but the answers change from run to run: the solution "
                "seems to fail at random.";
        }
        if (request_.keep_going) {
            more += fmt::format(" It failed {} of the {} {}s.", trial_.failed, run, unit_);
        } else if (failure.is_of_one_game()) {
            more = fmt::format(
                " The check stopped at the smallest failure, {} {} of {}; "
                "--keep-going counts them all.",
                unit_, run, cases_.size());
        }
        print_failure(request_, problem_, failure, "The smallest failure", more);
        progress.start("Searching");
        if (failure.names_wrong_winner()) {
            print_reason(request_.solver(), problem_.game(failure.id));
        }
    }

    [[nodiscard]] Json to_json(const std::optional<judge::Run>& failure) const {
        Json json{{"verdict", abbreviation(failure ? failure->verdict : judge::Verdict::accepted)},
                  {"run", inputs_run()},
                  {"failed",
                   request_.keep_going ? trial_.failed : std::min<std::size_t>(trial_.failed, 1)},
                  {"mistake", mistake_ ? Json(mistake_->name) : Json()},
                  {"counterexample", nullptr}};
        if (failure) json["counterexample"] = counterexample(problem_, *failure);
        json["slowest"] = {{"piles", problem_.piles(trial_.slowest.id)},
                           {"seconds", std::round(trial_.slowest.seconds * 1e6) / 1e6}};
        json["passed_alone"] =
            trial_.passed_alone ? Json(problem_.piles(*trial_.passed_alone)) : Json();
        return json;
    }

    const Request& request_;
    const judge::Problem& problem_;
    std::string unit_ = request_.batch ? "game" : "input";  // What the report counts.
    judge::Runner runner_;
    judge::Trial trial_;
    std::vector<judge::Mistake> mistakes_;
    std::vector<judge::CaseId> telling_;
    std::vector<judge::CaseId> cases_;
    std::optional<judge::Mistake> mistake_;
    bool has_printed_verdict_ = false;
    std::size_t answers_before_ = 0;  // Those that the progress bar does not count.
};

}  // namespace

Status check(const Request& request) {
    const os::Launch launch = find_solution(request.operands);
    const judge::Problem problem = request.problem();
    Check check(request, {{problem, launch, request.timeout, request.solution_bytes}, nullptr},
                request.jobs.value_or(os::usable_cores()));
    if (!os::blind_spots().empty()) note(fmt::format("warning: {}", os::blind_spots()));
    const os::DeferredSignals deferred;
    return check.run();
}

}  // namespace cardsteal::cli
