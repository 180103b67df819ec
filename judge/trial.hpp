// Which inputs a solution is run on, how many at a time, and what its runs have shown.
#pragma once

#include <functional>
#include <map>
#include <span>

#include "judge/run.hpp"

namespace cardsteal::judge {

/// Runs a solution on many cases at once. One thread watches them all, and heeds signals.
struct Runner {
    Submission submission;
    std::function<void()> tick;  ///< Called about every 10 ms, or more often.

    /// Shows each run to `see` as it ends, and hands them to `take` in the order of `cases`. Once
    /// that returns false, or anything throws, the other runs are killed.
    void run(std::span<const CaseId> cases, std::size_t jobs,
             const std::function<void(const Run&)>& see,
             const std::function<bool(const Run&)>& take) const;
    [[nodiscard]] Run run_alone(CaseId id, double seconds) const;
};

/// What a solution's runs have shown. It is true at any moment, so it survives an interruption.
struct Trial {
    std::size_t jobs = 1;
    std::function<void(const Run&)> on_fluke;

    std::map<CaseId, std::optional<Winner>> answers{};
    std::optional<Run> failure{};  ///< On the smallest input that has failed.
    std::optional<Run> suspect{};  ///< A smaller failure, which has not yet been run alone.
    Run slowest{};
    std::optional<CaseId> passed_alone{};
    std::size_t failed = 0;
    std::size_t unjudged_bytes = 0;
    bool omits_newline = false;

    /// Those of these cases that have not been run and, unless it keeps going, could be smaller
    /// failures.
    [[nodiscard]] std::vector<CaseId> left_of(std::span<const CaseId> cases, bool keep_going) const;

    /// Runs what is left of these cases, which ascend. Runs can disturb each other, so the smallest
    /// failure counts only if it happens alone too. If it does not, `on_fluke` hears of it, and the
    /// rest is run with one job.
    void run(const Runner& runner, std::span<const CaseId> cases, bool keep_going);

private:
    [[nodiscard]] bool is_smallest_failure(const Run& run) const;
    void record(const Run& run);
};

}  // namespace cardsteal::judge
