// Which inputs a solution is run on, how many at a time, and what its runs have shown.
#pragma once

#include <functional>
#include <map>
#include <span>

#include "judge/run.hpp"

namespace cardsteal::judge {

/// Runs a solution on many inputs at once. One thread watches them all, and heeds signals.
struct Runner {
    Submission submission;
    std::function<void()> tick;  ///< Called about every 10 ms, or more often.

    /// Shows each run to `see` as it ends, and hands them to `take` in the order of `inputs`. Once
    /// that returns false, or anything throws, the other runs are killed.
    void run(std::span<const Batch> inputs, std::size_t jobs,
             const std::function<void(const Run&)>& see,
             const std::function<bool(const Run&)>& take) const;
    [[nodiscard]] Run run_alone(const Batch& games, std::optional<double> seconds = {}) const;
};

/// What a solution's runs have shown. It is true at any moment, so it survives an interruption.
struct Trial {
    std::size_t jobs = 1;
    std::function<void(const Run&)> on_fluke;

    std::map<CaseId, std::optional<Winner>> answers{};
    std::optional<Run> failure{};  ///< The smallest game's, or else the first of a whole batch.
    std::optional<Run> suspect{};  ///< A smaller failure, which has not yet been run alone.
    Run slowest{};
    std::optional<CaseId> passed_alone{};
    std::size_t failed = 0;  ///< In games.
    std::size_t unjudged_bytes = 0;
    bool omits_newline = false;

    /// Those of these cases that have not been run and, unless it keeps going, could be smaller
    /// failures.
    [[nodiscard]] std::vector<CaseId> left_of(std::span<const CaseId> cases, bool keep_going) const;

    /// Runs what is left of these cases, which ascend. Runs can disturb each other, so the smallest
    /// failure counts only if it happens alone too. If it does not, `on_fluke` hears of it, and the
    /// rest is run with one job. A wrong game of a batch is then run as a batch of one.
    void run(const Runner& runner, std::span<const CaseId> cases, bool keep_going);

private:
    [[nodiscard]] bool could_be_smallest(CaseId id) const;
    [[nodiscard]] bool is_smallest_failure(const Run& run) const;
    void confirm(const Runner& runner, const Run& doubted, bool was_crowded);
    void record(const Run& run);
};

}  // namespace cardsteal::judge
