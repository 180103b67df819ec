// The last step of a check: what it has shown, as text or as JSON.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/advice.hpp"
#include "judge/mistakes.hpp"
#include "judge/problem.hpp"
#include "judge/run.hpp"
#include "judge/runner.hpp"
#include "judge/trial.hpp"

namespace cardsteal::cli {

struct Report {
    const judge::Problem& problem;
    judge::CommandLine command;
    judge::Limits limits;
    bool keeps_going;
    std::vector<judge::CaseId> cases{};  ///< The games that were to be run.
    judge::Trial trial{};
    std::optional<judge::Mistake> mistake{};
    bool is_interrupted = false;
};

/// The report and its notes. After Ctrl-C the report goes as far as the check got.
void print_report(const Report& report, bool json);

/// The run's piles between these quotes, or "an input of 300 games".
std::string name_of(const judge::Problem& problem, const judge::Run& run,
                    std::string_view quote = "\"");

}  // namespace cardsteal::cli
