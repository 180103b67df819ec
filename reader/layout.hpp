// The reader's first step: a file's head says how to read its rows. docs/sheets.md has the rules.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "reader/head.hpp"
#include "text/cells.hpp"
#include "text/lines.hpp"
#include "text/values.hpp"

namespace cardsteal::reader {

using Note = std::function<void(const std::string&)>;

struct Layout {
    /// A plain line has a separator of its own, and may end in a remark. A sheet's rows share one
    /// separator, and their other columns may hold any text.
    enum class Kind : std::uint8_t {
        plain_numbers,         ///< Every number is a pile.
        plain_under_header,    ///< Below a header such as "id N1 N2".
        sheet_under_header,    ///< The header's names give the piles, or --columns does.
        sheet_without_header,  ///< --columns gives the piles by number.
    };

    Kind kind = Kind::plain_numbers;
    std::uint64_t top = 0;  ///< The header's line, or else the first row's. Titles stand above it.
    char separator = ' ';   ///< The rows'. For plain ones, that of the top line.
    text::Columns piles{};  ///< Unless every number is one.
    std::size_t width = 0;  ///< The header's cells, or else the first game's.
    std::vector<std::string> names{};  ///< The header's cells, as they are to be written back.

    [[nodiscard]] bool has_header() const {
        return kind == Kind::plain_under_header || kind == Kind::sheet_under_header;
    }
    [[nodiscard]] bool has_pile_columns() const { return kind != Kind::plain_numbers; }
    [[nodiscard]] bool has_plain_rows() const {
        return kind == Kind::plain_numbers || kind == Kind::plain_under_header;
    }

    [[nodiscard]] text::Cells header_cells() const {
        return {separator, {names.begin(), names.end()}};
    }
    [[nodiscard]] text::Cells cells_of(std::string_view row) const {
        return has_plain_rows() ? text::split_plain(row) : text::split(row, separator);
    }
    /// With the empty cells at the end, which `width` leaves out for a header in prose.
    [[nodiscard]] std::size_t written_width() const { return std::max(width, names.size()); }
    /// Whether a row may have so many cells, not counting the empty ones at its end.
    [[nodiscard]] bool allows_width(std::size_t cells) const {
        if (!has_header()) return true;
        // Blanks cannot show which cell is empty, so among them none may lack.
        return has_plain_rows() || separator == ' ' ? cells == width : cells <= width;
    }
};

/// Reads rows into `head` until they give a layout. Throws InvalidInput if they give none.
Layout find_layout(text::LineReader& lines, Head& head, const text::PileColumns& given,
                   Purpose purpose, const Note& note);

}  // namespace cardsteal::reader
