#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "judge/pool.hpp"

namespace cardsteal::judge {

/// A solution's runs on a list of cases. What it holds is true at any moment, so an interrupted
/// trial shows how far it got.
struct Trial {
    std::vector<CaseId> cases;
    /// For the first so many of the cases, however many jobs ran.
    std::vector<std::optional<Winner>> answers;
    std::optional<Run> failure;  ///< On the smallest input that failed.
    std::size_t failed = 0;
    double slowest_seconds = 0;
    bool omits_newline = false;

    /// Runs can disturb each other, so a first failure counts only if it happens alone too. If it
    /// does not, `on_fluke` hears of it, and the rest is run with one job.
    void run(Pool pool, bool keep_going, const std::function<void(const Run&)>& on_fluke);
};

}  // namespace cardsteal::judge
