// Drawings that several commands share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/solver.hpp"

namespace cardsteal::cli {

/// Rows of equal length.
using Table = std::vector<std::vector<std::string>>;

/// After an empty line.
void print_heading(std::string_view heading);
/// Indented, with each column aligned to the right.
void print_table(const Table& table);
/// Each move's final margin, with the winning moves and the best marked in words.
void print_move_values(Player mover, const std::vector<MoveValue>& moves);

}  // namespace cardsteal::cli
