#include "judge/trial.hpp"

#include <algorithm>

namespace cardsteal::judge {
namespace {

// Once a batch has failed only as a whole, no single game is a smaller case of that.
bool could_be_smallest(const Trial& trial, CaseId id) {
    return !trial.failure || (trial.failure->is_of_one_game() && id < trial.failure->id);
}

bool is_smallest_failure(const Trial& trial, const Run& run) {
    return run.failed() && could_be_smallest(trial, run.id);
}

void record(Trial& trial, const Run& run) {
    for (std::size_t i = 0; i < run.games.size(); ++i) {
        trial.answers.emplace(run.games[i], run.answers[i]);
    }
    if (is_smallest_failure(trial, run)) trial.failure = run;
    trial.unjudged_bytes = std::max(trial.unjudged_bytes, run.unjudged_bytes);
    if (run.seconds >= trial.slowest.seconds) trial.slowest = run;
    if (run.failed()) trial.failed += run.wrong.empty() ? run.games.size() : run.wrong.size();
    trial.omits_newline = trial.omits_newline || (!run.failed() && !run.ends_line);
}

void confirm(Runner& runner, Trial& trial, const Run& doubted) {
    const std::optional<Run> run = doubted.was_alone ? doubted : runner.run_alone(doubted.games);
    record(trial, run.value_or(doubted));
    trial.ran_alone = run.has_value();
    if (run && !run->failed()) {
        trial.forgiven = doubted;
        runner.use_one_job();
    } else if (run && run->is_wrong_in_company()) {
        if (auto single = runner.run_alone({run->id}); single && single->failed())
            trial.failure = single;
    }
}

}  // namespace

std::vector<CaseId> Trial::left_of(std::span<const CaseId> cases, bool keep_going) const {
    std::vector<CaseId> left;
    for (const CaseId id : cases) {
        if (!answers.contains(id) && (keep_going || could_be_smallest(*this, id)))
            left.push_back(id);
    }
    return left;
}

Trial run_inputs(Runner& runner, Trial trial, std::span<const CaseId> cases, bool keep_going) {
    while (true) {
        runner.start(runner.submission.problem.deal(trial.left_of(cases, keep_going)));
        std::optional<Run> run;
        while ((run = runner.next()) && !is_smallest_failure(trial, *run)) record(trial, *run);
        if (!run) return trial;
        confirm(runner, trial, *run);
    }
}

}  // namespace cardsteal::judge
