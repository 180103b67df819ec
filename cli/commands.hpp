// The subcommands, a file each. They throw to fail, and `main` reports it with status 2.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cardsteal/solver.hpp"
#include "text/values.hpp"

namespace cardsteal::cli {

/// The command line, sorted into its options but still text: text/ reads all values.
struct Request {
    text::GameOptions game;
    std::vector<std::string> piles;
    std::string memory = "2048";
    bool json = false;

    // solve
    std::optional<std::string> file;
    bool margin = false;

    // play
    std::string side = "taro";
    std::string level = "perfect";
    std::optional<std::string> seed;

    // check
    std::vector<std::string> solution;
    std::optional<std::string> jobs;
    std::string timeout = "5";
    bool quick = false;
    bool keep_going = false;

    // cases
    std::string directory;
    std::string layout = "oj";
    bool all = false;
    bool force = false;

    /// For these rules and this memory limit, with a progress bar.
    [[nodiscard]] Solver solver() const;
    [[nodiscard]] Position position() const;
};

enum class Status : std::uint8_t { done = 0, solution_failed = 1, error = 2 };

/// Reads the command line and runs what it asks for.
Status run(std::vector<std::string> arguments);

void contest();
void solve(const Request& request);
void explain(const Request& request);
void analyze(const Request& request);
void play(const Request& request);
Status check(const Request& request);
void cases(const Request& request);

}  // namespace cardsteal::cli
