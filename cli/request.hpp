// What the command line asks for, and the commands that answer.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cardsteal/solver.hpp"
#include "cli/progress.hpp"
#include "judge/problem.hpp"
#include "text/values.hpp"

namespace cardsteal::cli {

/// Where `cases` puts its files, from a case's name and then "sample" or "secret".
struct Layout {
    std::string_view input;
    std::string_view answer;
};

/// The command line. options.cpp has the usual values.
struct Request {
    std::vector<std::string> operands;  ///< Piles, ranges, a solution's command or a directory.
    text::GameOptions game;
    SolverOptions search;
    std::optional<std::string> file;
    std::optional<text::PileColumns> columns;
    bool margin = false;
    bool json = false;

    // table
    bool csv = false;

    // play
    std::optional<Player> side;
    Level level{};
    std::optional<std::uint64_t> seed;

    // check and cases
    bool quick = false;
    bool count = false;
    std::optional<std::size_t> batch;

    // check
    std::optional<std::size_t> jobs;
    double timeout = 0;
    std::size_t solution_bytes = 0;
    bool keep_going = false;

    // cases
    Layout layout;
    bool all = false;
    bool force = false;

    /// For these rules and this memory limit. Its searches show in `progress`.
    [[nodiscard]] Solver solver() const;
    [[nodiscard]] Position position() const;

    /// The games of the file or of standard input. A person who is to type them is told so.
    [[nodiscard]] text::GameReader open_games() const;
    /// The games of --file, or the contest's, with their answers.
    [[nodiscard]] judge::Problem problem() const;
};

enum class Status : std::uint8_t { done = 0, solution_failed = 1, error = 2 };

/// Reads the command line and runs what it asks for.
Status run(std::vector<std::string> arguments);

// The commands, a file each. They throw to fail, and `main` reports it with status 2.
Status contest();
Status solve(const Request& request);
Status explain(const Request& request);
Status analyze(const Request& request);
Status table(const Request& request);
Status play(const Request& request);
Status check(const Request& request);
Status cases(const Request& request);

}  // namespace cardsteal::cli
