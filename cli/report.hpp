// How `check` shows one failed run, as text and as JSON.
#pragma once

#include "cli/request.hpp"
#include "cli/views.hpp"
#include "judge/run.hpp"

namespace cardsteal::cli {

/// Its piles between these quotes, or "an input of 300 games".
std::string name_of(const judge::Problem& problem, const judge::Run& run,
                    std::string_view quote = "\"");

/// The verdict and then `more` about it; and under the heading, what it takes to repeat the run.
void print_failure(const Request& request, const judge::Problem& problem, const judge::Run& run,
                   std::string heading, std::string_view more);

/// Why that game's winner wins.
void print_reason(Solver solver, const Position& position);

Json counterexample(const judge::Problem& problem, const judge::Run& run);

}  // namespace cardsteal::cli
