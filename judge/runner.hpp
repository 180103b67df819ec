// Runs a solution within its limits, on several inputs at once.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <optional>
#include <vector>

#include "judge/problem.hpp"
#include "judge/run.hpp"
#include "os/process.hpp"

namespace cardsteal::judge {

/// The limits of one run.
struct Limits {
    double seconds;
    std::size_t memory_bytes;
};

/// As many slots as the system has room for, up to `jobs`.
std::list<os::Slot> open_slots(const os::Launch& launch, std::size_t jobs);

/// One thread watches all the runs. After Ctrl-C it starts no more, so each step of a check ends
/// with what it has.
class Runner {
public:
    /// `tick` hears how many runs have ended since it last heard, every 10 ms or more often.
    Runner(std::list<os::Slot>& slots, const Problem& posed, Limits granted,
           std::function<void(std::size_t)> tick);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner() { stop(); }

    /// Kills the runs under way, and turns to these inputs.
    void start(std::vector<Batch> inputs);
    /// The next run of those inputs, in order. After Ctrl-C only runs that had ended come.
    std::optional<Run> next();
    /// Kills the runs under way, and runs this input by itself. Gives nothing after Ctrl-C.
    std::optional<Run> run_alone(const Batch& games, double seconds);

    void use_one_job() { jobs_.resize(1); }
    [[nodiscard]] bool is_interrupted() const { return is_interrupted_; }

    const Problem& problem;
    const Limits limits;

private:
    using Clock = std::chrono::steady_clock;

    struct Job {
        os::Slot* slot = nullptr;
        std::optional<Run> run{};  // None while the slot is free.
        double timeout = 0;
        Clock::time_point started{};  // Later by as long as the run was paused.
        Clock::time_point sampled{};
        bool was_over = false;
    };

    void begin(Job& job, const Batch& games, double timeout);
    bool has_ended(Job& job, Run& run) const;
    std::vector<Run> wait();
    void stop();

    std::function<void(std::size_t)> tick_;
    std::vector<Job> jobs_;
    std::vector<Batch> inputs_;
    std::size_t started_ = 0;
    std::size_t given_ = 0;
    std::map<Batch, Run> ended_;  // Runs that ended before their turn, and may have failed.
    bool is_interrupted_ = false;
};

}  // namespace cardsteal::judge
