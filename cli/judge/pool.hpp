#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "cli/judge/problem.hpp"
#include "cli/judge/runner.hpp"

namespace cardsteal::cli {

struct Result {
    CaseId id = 0;
    Verdict verdict = Verdict::accepted;
    std::optional<Winner> answer;  ///< If the run ended well and printed one.
};

struct Trial {
    /// In the order of the cases, up to the one that ended the trial, however many jobs ran.
    std::vector<Result> results;
    /// The first run that failed, with the start of its output and errors.
    std::optional<Run> failure;
};

/// Runs a solution on many cases at once.
struct Pool {
    const Problem& problem;
    Solution solution;
    std::size_t jobs;

    /// `is_last` says whether a result ends the trial. `report` hears now and then what part
    /// is done. Ctrl-C or SIGTERM ends the program, once every process is gone.
    Trial run(const std::vector<CaseId>& cases, const std::function<bool(const Result&)>& is_last,
              const std::function<void(double done)>& report) const;
};

}  // namespace cardsteal::cli
