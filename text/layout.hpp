// The reader's first step: a file's head says how to read its rows. docs/sheets.md has the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "text/cells.hpp"
#include "text/head.hpp"
#include "text/lines.hpp"
#include "text/values.hpp"

namespace cardsteal::text {

inline constexpr std::uint64_t max_lines_above = 10'000;

using Note = std::function<void(const std::string&)>;

struct Layout {
    std::uint64_t top = 0;  ///< The header's line, or else the first row's. Titles stand above it.
    bool has_header = false;
    char separator = ' ';              ///< The rows'. For plain ones, that of the top line.
    char header_separator = ' ';       ///< A comment or prose may have another than its rows.
    Columns piles{};                   ///< By column. Without any, each cell is a pile.
    std::size_t width = 0;             ///< The header's cells; 0 if a row may have any number.
    bool is_plain = false;             ///< Whether each row has its own separator, and remarks.
    std::size_t first_game_cells = 0;  ///< As written, if there is no header.
};

/// Reads rows into `head` until they give a layout. Throws InvalidInput if they give none.
Layout find_layout(LineReader& lines, Head& head, const PileColumns& given, Purpose purpose,
                   const Note& note);

}  // namespace cardsteal::text
