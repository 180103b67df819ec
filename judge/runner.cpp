#include "judge/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/problem.hpp"
#include "judge/run.hpp"
#include "os/process.hpp"
#include "os/system.hpp"

namespace cardsteal::judge {

constexpr std::chrono::milliseconds sampling_interval{10};
constexpr std::size_t bytes_kept = 4096;

std::list<os::Slot> open_slots(const os::Launch& launch, std::size_t jobs) {
    std::list<os::Slot> slots;
    try {
        while (slots.size() < jobs) slots.emplace_back(launch);
    } catch (const os::SystemError&) {
        if (slots.empty()) throw;
        // The runs need processes and files too.
        for (std::size_t spare = slots.size() / 2; spare > 0; --spare) slots.pop_back();
    }
    return slots;
}

Runner::Runner(std::list<os::Slot>& slots, const Problem& posed, Limits granted,
               std::function<void(std::size_t)> tick)
    : problem(posed), limits(granted), tick_(std::move(tick)) {
    for (os::Slot& slot : slots) jobs_.push_back({&slot});
}

void Runner::start(std::vector<Batch> inputs) {
    stop();
    inputs_ = std::move(inputs);
    started_ = given_ = 0;
}

std::optional<Run> Runner::next() {
    for (; given_ < inputs_.size(); ++given_) {
        while (!is_interrupted_ && !ended_.contains(inputs_[given_])) {
            for (Job& job : jobs_) {
                for (started_ = std::max(started_, given_); !job.run && started_ < inputs_.size();
                     ++started_) {
                    if (!ended_.contains(inputs_[started_])) {
                        begin(job, inputs_[started_], limits.seconds);
                    }
                }
            }
            for (Run& run : wait()) {
                run.was_alone = jobs_.size() == 1 || inputs_.size() == 1;
                ended_[run.games] = run;
            }
        }
        if (auto ended = ended_.extract(inputs_[given_])) {
            ++given_;
            return std::move(ended.mapped());
        }
    }
    return std::nullopt;
}

std::optional<Run> Runner::run_alone(const Batch& games, double seconds) {
    start({});
    if (!is_interrupted_) begin(jobs_.front(), games, seconds);
    while (!is_interrupted_) {
        if (const std::vector<Run> ended = wait(); !ended.empty()) return ended.front();
    }
    return std::nullopt;
}

void Runner::begin(Job& job, const Batch& games, double timeout) {
    const std::string input = problem.input_text(games);
    job = {job.slot, Run(), timeout, Clock::now(), Clock::now()};
    job.run->games = games;
    job.slot->start(input);
}

// Whether the run has ended or exceeded a limit. If so, the run gets its verdict.
bool Runner::has_ended(Job& job, Run& run) const {
    const Clock::time_point now = Clock::now();
    const std::optional<os::Exit> exit = job.slot->exit();
    // Our clock leaves out pauses, and the slot's our delay in asking. The shorter time counts.
    run.seconds = std::chrono::duration<double>((exit ? Clock::now() : now) - job.started).count();
    if (exit) run.seconds = std::min(run.seconds, exit->seconds);
    std::string errors;
    job.slot->read(run.output, errors);
    run.errors.append(errors);

    bool is_too_large = exit && exit->peak_bytes > limits.memory_bytes;
    if (!exit && now - job.sampled >= sampling_interval) {
        // Twice in a row: while a process forks or exits, pages can be counted double.
        const bool is_over = job.slot->holds_more_than(limits.memory_bytes);
        is_too_large = std::exchange(job.was_over, is_over) && is_over;
        job.sampled = Clock::now();
    }
    const auto fail = [&](Verdict verdict, std::string fault) {
        run.verdict = verdict;
        run.fault = std::move(fault);
    };
    const std::size_t output_mebibytes = 1 + run.games.size() / 16'384;  // 64 bytes an answer.
    if (run.output.size() > output_mebibytes << 20) {
        fail(Verdict::output_limit, fmt::format("prints over {} MiB", output_mebibytes));
    } else if (is_too_large) {
        fail(Verdict::memory_limit,
             fmt::format("takes over {} MiB of memory", limits.memory_bytes >> 20));
    } else if (exit && exit->status != 0) {
        run.status = exit->status;
        fail(Verdict::runtime_error, exit->how);
    } else if (exit) {
        judge_output(problem, run);
    }
    if (!run.failed() && run.seconds > job.timeout) {
        fail(Verdict::time_limit, fmt::format("runs for over {} s", job.timeout));
    }
    return exit || run.failed();
}

// Waits a moment, and takes out the runs that have ended.
std::vector<Run> Runner::wait() {
    std::vector<os::Slot*> busy;
    for (const Job& job : jobs_) {
        if (job.run) busy.push_back(job.slot);
    }
    os::Slot::wait_for_any(busy, sampling_interval);
    std::vector<Run> ended;
    for (Job& job : jobs_) {
        if (!job.run || !has_ended(job, *job.run)) continue;
        Run& run = ended.emplace_back(std::move(*job.run));
        job.run.reset();
        job.slot->stop();
        run.output_is_cut = run.output.size() > bytes_kept;
        if (run.output_is_cut) run.output = run.output.substr(0, bytes_kept);
    }
    try {
        os::heed_signals([&, paused_at = Clock::now()](bool paused) {
            for (Job& job : jobs_) {
                job.slot->set_paused(paused);
                if (!paused) job.started += Clock::now() - paused_at;
            }
        });
    } catch (const os::Interrupted&) {
        is_interrupted_ = true;
        stop();
    }
    tick_(ended.size());
    return ended;
}

void Runner::stop() {
    for (Job& job : jobs_) {
        if (std::exchange(job.run, std::nullopt)) job.slot->stop();
    }
}

}  // namespace cardsteal::judge
