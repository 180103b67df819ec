// Runs a solution within its limits, on several inputs at once.
#pragma once

#include <chrono>
#include <functional>
#include <list>
#include <map>

#include "judge/run.hpp"
#include "os/process.hpp"

namespace cardsteal::judge {

/// A solution, its problem, and the limits of one run.
struct Submission {
    const Problem& problem;
    os::Launch launch;
    double timeout;  ///< In seconds.
    std::size_t memory_bytes;
};

inline constexpr std::chrono::milliseconds weighing_interval{10};

/// A run under way.
class Job {
public:
    Job(const Submission& submission, const Batch& games, double timeout);

    os::Process& process() { return process_; }
    void set_paused(bool paused);
    /// The judged run, once it has ended or has exceeded a limit.
    std::optional<Run> poll();

private:
    using Clock = std::chrono::steady_clock;

    void fail(Verdict verdict, std::string fault);
    void count_time();
    bool stays_too_heavy();

    const Submission& submission_;
    double timeout_;
    os::Process process_;
    Run run_;
    Clock::time_point counted_ = Clock::now();
    Clock::time_point weighed_ = counted_;
    bool paused_ = false;
    bool heavy_ = false;
};

/// One thread watches all the runs. After Ctrl-C it starts no more, so each step of a check ends
/// with what it has.
class Runner {
public:
    /// `tick` hears of the games run so far, about every 10 ms or more often.
    Runner(Submission what, std::size_t jobs, std::function<void(std::size_t)> tick)
        : submission(std::move(what)), jobs_(jobs), tick_(std::move(tick)) {}

    /// Kills the runs under way, and turns to these inputs.
    void start(std::vector<Batch> inputs);
    /// Their runs, in order. After Ctrl-C only those that had ended.
    std::optional<Run> next();
    /// Nothing after Ctrl-C.
    std::optional<Run> run_alone(const Batch& games, std::optional<double> seconds = {});

    void use_one_job() { jobs_ = 1; }
    void reset_count() { games_run_ = 0; }
    [[nodiscard]] bool is_interrupted() const { return is_interrupted_; }

    const Submission submission;

private:
    std::vector<Run> wait();

    std::size_t jobs_;
    std::function<void(std::size_t)> tick_;
    std::vector<Batch> inputs_;
    std::size_t started_ = 0;
    std::size_t given_ = 0;
    std::list<Job> running_;
    std::map<Batch, Run> ended_;  // Before their turn.
    std::size_t games_run_ = 0;
    bool is_interrupted_ = false;
};

}  // namespace cardsteal::judge
