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

/// The command line, sorted into its options but still text: text/ reads all values.
struct Request {
    text::GameOptions game;
    std::vector<std::string> piles;
    std::string memory = std::to_string(SolverOptions().memory_limit >> 20);
    std::optional<std::string> file;
    std::optional<std::string> columns;
    bool margin = false;
    bool json = false;

    // table
    bool csv = false;

    // play
    std::string side = "taro";
    std::string level = "perfect";
    std::optional<std::string> seed;

    // check and cases
    bool quick = false;
    bool count = false;

    // check
    std::vector<std::string> solution;
    std::optional<std::string> jobs;
    std::string timeout = "5";
    std::string solution_memory = "512";
    bool keep_going = false;

    // cases
    std::string directory;
    std::string layout = "oj";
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

/// A memory limit, in bytes.
std::uint64_t parse_mebibytes(std::string_view text);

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
