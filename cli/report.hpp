// What `check` says about a finished trial.
#pragma once

#include <optional>

#include "cli/request.hpp"
#include "judge/mistakes.hpp"
#include "judge/trial.hpp"

namespace cardsteal::cli {

void print_report(const judge::Problem& problem, const judge::Trial& trial, const Request& request,
                  Progress& progress);
void print_mistake(const judge::Mistake& mistake);

void print_json_report(const judge::Problem& problem, const judge::Trial& trial,
                       const std::optional<judge::Mistake>& mistake);

}  // namespace cardsteal::cli
