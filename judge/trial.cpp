#include "judge/trial.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "judge/problem.hpp"
#include "judge/run.hpp"
#include "judge/runner.hpp"

namespace cardsteal::judge {
namespace {

// The smallest game that this failed run may be blamed on; past them all if there is none.
CaseId smallest_culprit(const Run& run) {
    CaseId smallest = run.is_of_one_game() ? run.game() : max_games;
    for (const std::size_t place : run.wrong) smallest = std::min(smallest, run.games[place]);
    return smallest;
}

// Once a batch has failed only as a whole, no single game is a smaller case of that.
bool could_be_smallest(const Trial& trial, CaseId id) {
    return !trial.failure ||
           (trial.failure->run.is_of_one_game() && id < trial.failure->run.game());
}

bool is_new_failure(const Trial& trial, const Run& run) {
    return run.failed() && could_be_smallest(trial, smallest_culprit(run));
}

// After one TLE has happened alone, the others are believed.
bool needs_confirming(const Trial& trial, const Run& run) {
    return is_new_failure(trial, run) || (run.verdict == Verdict::time_limit && trial.failure &&
                                          trial.failure->run.verdict != run.verdict);
}

void record(Trial& trial, const Run& run) {
    trial.inputs.insert(run.games);
    const bool has_answers = !run.winners.empty();
    for (std::size_t place = 0; place < run.games.size(); ++place) {
        Answer& answer = trial.answers[run.games[place]];
        if (!has_answers || answer.mark == Mark::wrong) continue;
        answer = {std::ranges::binary_search(run.wrong, place) ? Mark::wrong : Mark::right,
                  run.winners[place]};
    }
    if (run.failed() && run.wrong.empty()) ++trial.unanswered;
    if (run.seconds >= trial.slowest.seconds) trial.slowest = run;
    trial.is_untidy = trial.is_untidy || (run.is_untidy && !run.failed());
}

void confirm(Runner& runner, Trial& trial, Run run) {
    const std::optional<Run> alone =
        run.was_alone ? run : runner.run_alone(run.games, runner.limits.seconds);
    if (alone && run.verdict == Verdict::time_limit) {
        if (!alone->failed()) {
            if (!trial.forgiven) trial.forgiven = run;
            runner.use_one_job();
        }
        run = *alone;
    }
    record(trial, run);
    if (!is_new_failure(trial, run)) return;
    if (!run.is_of_one_game() && !run.wrong.empty()) {
        const std::optional<Run> single =
            runner.run_alone({smallest_culprit(run)}, runner.limits.seconds);
        if (single && single->failed()) trial.failure = Failure{*single};
        if (trial.failure) return;
    }
    trial.failure = Failure{
        .run = run, .ran_alone = alone.has_value(), .passed_alone = alone && !alone->failed()};
}

}  // namespace

std::vector<Batch> Trial::left_of(std::span<const Batch> all, bool keep_going) const {
    std::vector<Batch> left;
    for (const Batch& input : all) {
        const bool counts = keep_going || could_be_smallest(*this, std::ranges::min(input));
        if (counts && !inputs.contains(input)) left.push_back(input);
    }
    return left;
}

std::size_t Trial::count(Mark mark, CaseId end) const {
    const auto has_it = [&](const auto& entry) { return entry.second.mark == mark; };
    return static_cast<std::size_t>(
        std::count_if(answers.begin(), answers.lower_bound(end), has_it));
}

Trial run_inputs(Runner& runner, Trial trial, std::span<const Batch> inputs, bool keep_going) {
    while (true) {
        runner.start(trial.left_of(inputs, keep_going));
        std::optional<Run> run;
        while ((run = runner.next()) && !needs_confirming(trial, *run)) record(trial, *run);
        if (!run) return trial;
        confirm(runner, trial, *run);
    }
}

}  // namespace cardsteal::judge
