// The subcommands, a file each. They throw to fail, and `main` reports it with status 2.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/request.hpp"

namespace cardsteal::cli {

enum class Status : std::uint8_t { done = 0, solution_failed = 1, error = 2 };

/// Reads the command line and runs what it asks for.
Status run(std::vector<std::string> arguments);

Status contest();
Status solve(const Request& request);
Status explain(const Request& request);
Status analyze(const Request& request);
Status table(const Request& request);
Status play(const Request& request);
Status check(const Request& request);
Status cases(const Request& request);

}  // namespace cardsteal::cli
