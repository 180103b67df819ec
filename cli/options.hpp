// The groups of options that several commands include.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cardsteal/position.hpp"
#include "cardsteal/solver.hpp"
#include "cli/arguments.hpp"
#include "cli/progress.hpp"
#include "judge/problem.hpp"
#include "reader/games.hpp"
#include "reader/head.hpp"
#include "text/values.hpp"

namespace cardsteal::cli {

inline constexpr Operand pile_operand{"PILE", "The cards in each pile"};

std::uint64_t parse_mebibytes(std::string_view text);

/// The game, and the search for its answer.
struct GameSetup : text::GameOptions {
    SolverOptions search;

    Options rule_options();
    Options options();
    Solver solver(Progress& progress) const { return Solver(rules(), progress.watching(search)); }

private:
    Option option(const char* name, const char* placeholder, const char* help, std::string& field);
};

/// The game on the command line of `explain` or `analyze`, and a solver for it.
class OneGame {
    GameSetup game_;
    Progress progress_{"Searching"};

public:
    explicit OneGame(const Arguments& arguments);

    bool json = false;
    Solver solver;
    Position position{{}};
};

/// A file of games. Without a path it is standard input.
struct GameFile {
    std::optional<std::string> path;
    std::optional<text::PileColumns> columns;

    Options options(std::string_view placeholder, std::string_view help);
    [[nodiscard]] reader::GameReader open(reader::Purpose purpose,
                                          const std::function<void()>& catch_up = nullptr) const;
};

Options options_of(judge::Format& format);

/// The problem that `check` and `cases` pose: the contest's, or a sequel.
struct Sequel {
    GameSetup game;
    GameFile file;
    judge::Format format;

    Options options();
    [[nodiscard]] judge::Problem problem(const Arguments& arguments, judge::Posed posed) const;
    void find_answers(judge::Problem& problem, std::span<const judge::CaseId> ids) const;
};

}  // namespace cardsteal::cli
