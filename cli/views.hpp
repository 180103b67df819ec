// Drawings that several commands share, and their JSON. Each drawing fits the terminal's width.
#pragma once

#include <cstddef>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/solver.hpp"
#include "cli/console.hpp"

namespace cardsteal::cli {

/// Lines broken between words, as `wrap` does.
void print_prose(std::string_view text, std::size_t hang = 0);
/// After an empty line.
void print_heading(std::string_view heading);

/// Terms, each with its meaning beside it or, where there is no room, below it.
using Glossary = std::vector<std::pair<std::string, std::string>>;
void print_glossary(const Glossary& glossary);

/// Columns that are aligned to the right.
class TextTable {
public:
    using Texts = std::vector<std::string>;

    /// As wide as the names and these rows need.
    TextTable(Texts names, const std::vector<Texts>& rows);

    [[nodiscard]] bool fit() const { return fit_; }
    /// Where they do not fit, this prints nothing, and each row names its own cells.
    void print_names() const;
    void print_row(const Texts& row) const;

private:
    Texts names_;
    std::vector<std::size_t> widths_;
    bool fit_;
};

/// Each move's result, with the winning moves and the best marked in words.
void print_move_values(Player mover, const std::vector<MoveValue>& moves);

/// The piles' nim values in binary, their XOR, and what that means where it is a proof.
void print_nim_sum(Solver& solver, const Position& position);

using Json = nlohmann::ordered_json;

inline Json to_json(Move move) { return {{"pile", move.pile + 1}, {"take", move.take}}; }

/// On one line, in ASCII, so that no text in it can act on a terminal.
inline void print_json(const Json& json) { print_line(json.dump(-1, ' ', true)); }

}  // namespace cardsteal::cli
