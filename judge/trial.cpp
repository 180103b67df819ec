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

void Runner::run(std::span<const CaseId> cases, std::size_t jobs,
                 const std::function<void(const Run&)>& see,
                 const std::function<bool(const Run&)>& take) const {
    std::list<Job> running;
    std::map<CaseId, Run> finished;
    auto next = cases.begin();
    for (const CaseId id : cases) {
        while (!finished.contains(id)) {
            try {
                for (; running.size() < jobs && next != cases.end(); ++next) {
                    running.emplace_back(submission, *next, submission.timeout);
                }
            } catch (const os::SystemError&) {
                if (running.empty()) throw;
                jobs = running.size();  // The system has no more processes or files for us.
            }
            for (Run& run : wait_for(running)) see(finished[run.id] = std::move(run));
            tick();
        }
        if (!take(finished.extract(id).mapped())) return;
    }
}

Run Runner::run_alone(CaseId id, double seconds) const {
    std::list<Job> running;
    running.emplace_back(submission, id, seconds);
    for (;; tick()) {
        if (const std::vector<Run> ended = wait_for(running); !ended.empty()) return ended.front();
    }
}

std::vector<CaseId> Trial::left_of(std::span<const CaseId> cases, bool keep_going) const {
    std::vector<CaseId> left;
    for (const CaseId id : cases) {
        if (!answers.contains(id) && (keep_going || !failure || id < failure->id)) {
            left.push_back(id);
        }
    }
    return left;
}

void Trial::run(const Runner& runner, std::span<const CaseId> cases, bool keep_going) {
    for (std::vector<CaseId> left; !(left = left_of(cases, keep_going)).empty();) {
        std::optional<Run> doubted;
        const auto see = [&](const Run& run) {
            if (is_smallest_failure(run) && (!suspect || run.id < suspect->id)) suspect = run;
        };
        runner.run(left, jobs, see, [&](const Run& run) {
            if (std::min(jobs, left.size()) > 1 && is_smallest_failure(run)) {
                doubted = run;
                return false;
            }
            record(run);
            return keep_going || !run.failed();
        });
        if (!doubted) continue;
        const Run again = runner.run_alone(doubted->id, runner.submission.timeout);
        record(again);
        if (again.failed()) continue;
        suspect.reset();
        passed_alone = again.id;
        jobs = 1;
        on_fluke(*doubted);
    }
}

bool Trial::is_smallest_failure(const Run& run) const {
    return run.failed() && (!failure || run.id < failure->id);
}

void Trial::record(const Run& run) {
    answers.emplace(run.id, run.answer);
    if (is_smallest_failure(run)) {
        failure = run;
        suspect.reset();
    }
    unjudged_bytes = std::max(unjudged_bytes, run.unjudged_bytes);
    if (run.seconds >= slowest.seconds) slowest = run;
    if (run.failed()) ++failed;
    omits_newline = omits_newline || (!run.failed() && !run.ends_line);
}

}  // namespace cardsteal::judge
