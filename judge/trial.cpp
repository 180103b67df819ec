#include "judge/trial.hpp"

#include <algorithm>
#include <list>

namespace cardsteal::judge {
namespace {

// Waits a moment, and takes out the jobs that have ended.
std::vector<Run> wait_for(std::list<Job>& running) {
    std::vector<os::Process*> processes;
    for (Job& job : running) processes.push_back(&job.process());
    os::Process::wait_for_any(processes, weighing_interval);
    os::heed_signals([&](bool paused) {
        for (Job& job : running) job.set_paused(paused);
    });
    std::vector<Run> ended;
    running.remove_if([&](Job& job) {
        const std::optional<Run> run = job.poll();
        if (run) ended.push_back(*run);
        return run.has_value();
    });
    return ended;
}

}  // namespace

void Runner::run(std::span<const Batch> inputs, std::size_t jobs,
                 const std::function<void(const Run&)>& see,
                 const std::function<bool(const Run&)>& take) const {
    std::list<Job> running;
    std::map<CaseId, Run> finished;  // By their first game.
    auto next = inputs.begin();
    for (const Batch& input : inputs) {
        while (!finished.contains(input.front())) {
            try {
                for (; running.size() < jobs && next != inputs.end(); ++next) {
                    running.emplace_back(submission, *next, submission.timeout);
                }
            } catch (const os::SystemError&) {
                if (running.empty()) throw;
                jobs = running.size();  // The system has no more processes or files for us.
            }
            for (const Run& run : wait_for(running)) see(finished[run.games.front()] = run);
            tick();
        }
        if (!take(finished.extract(input.front()).mapped())) return;
    }
}

Run Runner::run_alone(const Batch& games, std::optional<double> seconds) const {
    std::list<Job> running;
    running.emplace_back(submission, games, seconds.value_or(submission.timeout));
    for (;; tick()) {
        if (const std::vector<Run> ended = wait_for(running); !ended.empty()) return ended.front();
    }
}

std::vector<CaseId> Trial::left_of(std::span<const CaseId> cases, bool keep_going) const {
    std::vector<CaseId> left;
    for (const CaseId id : cases) {
        if (!answers.contains(id) && (keep_going || could_be_smallest(id))) {
            left.push_back(id);
        }
    }
    return left;
}

void Trial::run(const Runner& runner, std::span<const CaseId> cases, bool keep_going) {
    for (std::vector<CaseId> left; !(left = left_of(cases, keep_going)).empty();) {
        const std::vector<Batch> inputs = runner.submission.problem.deal(left);
        const bool is_crowded = std::min(jobs, inputs.size()) > 1;
        std::optional<Run> doubted;
        const auto see = [&](const Run& run) {
            if (is_smallest_failure(run) && (!suspect || run.id < suspect->id)) suspect = run;
        };
        runner.run(inputs, jobs, see, [&](const Run& run) {
            if (is_smallest_failure(run)) {
                doubted = run;
            } else {
                record(run);
            }
            return !doubted;
        });
        if (doubted) confirm(runner, *doubted, is_crowded);
    }
}

// Once a batch has failed only as a whole, no single game is a smaller case of that.
bool Trial::could_be_smallest(CaseId id) const {
    return !failure || (failure->is_of_one_game() && id < failure->id);
}

bool Trial::is_smallest_failure(const Run& run) const {
    return run.failed() && could_be_smallest(run.id);
}

void Trial::confirm(const Runner& runner, const Run& doubted, bool was_crowded) {
    const Run run = was_crowded ? runner.run_alone(doubted.games) : doubted;
    record(run);
    suspect.reset();
    if (!run.failed()) {
        passed_alone = doubted.id;
        jobs = 1;
        on_fluke(doubted);
    } else if (run.is_wrong_in_company()) {
        if (Run single = runner.run_alone({run.id}); single.failed()) failure = std::move(single);
    }
}

void Trial::record(const Run& run) {
    for (std::size_t i = 0; i < run.games.size(); ++i) {
        answers.emplace(run.games[i], run.answers[i]);
    }
    if (is_smallest_failure(run)) failure = run;
    unjudged_bytes = std::max(unjudged_bytes, run.unjudged_bytes);
    if (run.seconds >= slowest.seconds) slowest = run;
    if (run.failed()) failed += run.wrong.empty() ? run.games.size() : run.wrong.size();
    omits_newline = omits_newline || (!run.failed() && !run.ends_line);
}

}  // namespace cardsteal::judge
