#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/rules.hpp"
#include "text/cells.hpp"

namespace cardsteal::text {

/// Which columns are the piles, and how to read a row by that. With no names and nothing told,
/// each cell of a row is a pile, however many it has. `id,a,b` has three names, and piles 1 and 2.
struct Header {
    char separator = ' ';
    std::vector<std::string> names{};
    std::vector<std::size_t> piles{};  ///< Their columns, from 0. Only told ones may not ascend.
    bool told = false;                 ///< By --columns, so that other cells may hold anything.

    [[nodiscard]] bool binds() const { return told || !names.empty(); }
    [[nodiscard]] bool leaves_out_columns() const { return told || piles.size() < names.size(); }
    [[nodiscard]] bool is_pile(std::size_t column) const;
    /// The fewest cells that hold all the piles.
    [[nodiscard]] std::size_t least_width() const;

    /// Where the row's comment starts. An id such as #3, before a pile, starts none.
    [[nodiscard]] std::size_t find_comment(std::string_view row) const;
    /// A row's cells before its comment: by the header's separator, unless the row has its own.
    [[nodiscard]] Fields split(std::string_view row) const;
    /// Whether each pile's cell has a number, or a spreadsheet's error in place of one.
    [[nodiscard]] bool holds_game(const Fields& cells) const;
    /// The piles in these cells of `line`. `seen_commas` says whether an earlier line had any.
    [[nodiscard]] std::vector<Cards> read(std::string_view line, const Fields& cells,
                                          bool seen_commas) const;
};

/// "Total", in the words that spreadsheets offer for a last row or column.
bool means_total(std::string_view cell);

}  // namespace cardsteal::text
