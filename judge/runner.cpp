#include "judge/runner.hpp"

#include <fmt/format.h>

namespace cardsteal::judge {

constexpr std::size_t bytes_kept = 4096;

Job::Job(const Submission& submission, const Batch& games, double timeout)
    : submission_(submission),
      timeout_(timeout),
      process_(submission.launch, submission.problem.input_text(games)) {
    run_.games = games;
    run_.id = games.back();
    run_.dealt = games.size();
    run_.answers.resize(games.size());
}

void Job::set_paused(bool paused) {
    count_time();
    process_.set_paused(paused);
    paused_ = paused;
}

std::optional<Run> Job::poll() {
    // In this order, so that a run is never late only because we were.
    count_time();
    const std::optional<os::Exit> exit = process_.exit();
    std::string errors;
    process_.read(run_.output, errors);
    run_.errors.append(errors);
    const bool peak_is_over = exit && exit->peak_bytes > submission_.memory_bytes;
    if (peak_is_over && !exit->peak_is_its_own) run_.unjudged_bytes = exit->peak_bytes;
    const std::size_t output_mebibytes = 1 + run_.games.size() / 16'384;  // 64 bytes an answer.
    if (run_.output.size() > output_mebibytes << 20) {
        fail(Verdict::output_limit, fmt::format("prints over {} MiB", output_mebibytes));
    } else if (exit ? peak_is_over && exit->peak_is_its_own : stays_too_heavy()) {
        fail(Verdict::memory_limit,
             fmt::format("takes over {} MiB of memory", submission_.memory_bytes >> 20));
    } else if (exit && exit->status != 0) {
        run_.status = exit->status;
        fail(Verdict::runtime_error, exit->how);
    } else if (exit) {
        judge_output(submission_.problem, run_);
    } else if (run_.seconds > timeout_) {
        fail(Verdict::time_limit, fmt::format("runs for over {} s", timeout_));
    } else {
        return std::nullopt;
    }
    run_.output_is_cut = run_.output.size() > bytes_kept;
    if (run_.output_is_cut) run_.output.resize(bytes_kept);
    return run_;
}

void Job::fail(Verdict verdict, std::string fault) {
    run_.verdict = verdict;
    run_.fault = std::move(fault);
}

void Job::count_time() {
    const Clock::time_point now = Clock::now();
    if (!paused_) run_.seconds += std::chrono::duration<double>(now - counted_).count();
    counted_ = now;
}

// Twice in a row: while a process forks or exits, pages can be counted double.
bool Job::stays_too_heavy() {
    if (counted_ - weighed_ < weighing_interval) return false;
    const bool was_heavy =
        std::exchange(heavy_, process_.holds_more_than(submission_.memory_bytes));
    weighed_ = Clock::now();
    return was_heavy && heavy_;
}

void Runner::start(std::vector<Batch> inputs) {
    running_.clear();
    if (!is_interrupted_) ended_.clear();
    inputs_ = std::move(inputs);
    started_ = given_ = 0;
}

std::optional<Run> Runner::next() {
    while (given_ < inputs_.size()) {
        if (auto ended = ended_.extract(inputs_[given_]); ended || is_interrupted_) {
            ++given_;
            if (ended) return std::move(ended.mapped());
            continue;
        }
        try {
            for (; running_.size() < jobs_ && started_ < inputs_.size(); ++started_) {
                running_.emplace_back(submission, inputs_[started_], submission.timeout);
            }
        } catch (const os::SystemError&) {
            if (running_.empty()) throw;
            jobs_ = running_.size();  // The system has no more processes or files for us.
        }
        for (Run& run : wait()) {
            run.was_alone = std::min(jobs_, inputs_.size()) == 1;
            ended_[run.games] = run;
        }
    }
    return std::nullopt;
}

std::optional<Run> Runner::run_alone(const Batch& games, std::optional<double> seconds) {
    running_.clear();
    if (!is_interrupted_)
        running_.emplace_back(submission, games, seconds.value_or(submission.timeout));
    while (!running_.empty()) {
        if (const std::vector<Run> ended = wait(); !ended.empty()) return ended.front();
    }
    return std::nullopt;
}

// Waits a moment, and takes out the jobs that have ended.
std::vector<Run> Runner::wait() {
    std::vector<os::Process*> processes;
    for (Job& job : running_) processes.push_back(&job.process());
    os::Process::wait_for_any(processes, weighing_interval);
    try {
        os::heed_signals([&](bool paused) {
            for (Job& job : running_) job.set_paused(paused);
        });
    } catch (const os::Interrupted&) {
        is_interrupted_ = true;
        running_.clear();
    }
    std::vector<Run> ended;
    running_.remove_if([&](Job& job) {
        const std::optional<Run> run = job.poll();
        if (run) games_run_ += ended.emplace_back(*run).games.size();
        return run.has_value();
    });
    tick_(games_run_);
    return ended;
}

}  // namespace cardsteal::judge
