// The first step of a check: run the inputs, and find a failure.
#pragma once

#include <map>
#include <span>

#include "judge/runner.hpp"

namespace cardsteal::judge {

/// What a solution's runs have shown.
struct Trial {
    std::map<CaseId, std::optional<Winner>> answers{};
    std::optional<Run> failure{};  ///< The smallest game's, or else the first of a whole batch.
    bool ran_alone = true;  ///< False if Ctrl-C came before the failure was run without others.
    std::optional<Run> forgiven{};  ///< A failure that passed alone.
    Run slowest{};
    std::size_t failed = 0;  ///< In games.
    std::size_t unjudged_bytes = 0;
    bool omits_newline = false;

    /// Those of these cases that have not been run and, unless it keeps going, could be smaller
    /// failures.
    [[nodiscard]] std::vector<CaseId> left_of(std::span<const CaseId> cases, bool keep_going) const;
};

/// Runs what is left of these cases, which ascend. Runs can disturb each other, so the smallest
/// failure counts only if it happens alone too. If it does not, the rest is run with one job. A
/// wrong game of a batch is then run as a batch of one.
Trial run_inputs(Runner& runner, Trial trial, std::span<const CaseId> cases, bool keep_going);

}  // namespace cardsteal::judge
