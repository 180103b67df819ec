// What the names in a header mean: which of them are piles, and what leaves that in doubt.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/cells.hpp"

namespace cardsteal::reader {

/// At most one of the two is set. If neither is, nothing in the row looks like piles.
struct NamedPiles {
    text::Columns piles{};
    std::string doubt{};  ///< Such as: column 4, "Best pile", may be a pile too
};

/// The piles are the columns that are called so. If `any_series`, they may also be one series of
/// other names, such as x1,x2, that fills the row but for a first label.
NamedPiles piles_named(const text::Cells& row, bool any_series = true);

/// As `ways_to_split`, but between blanks "Pile A" is one name, unless the line has quotes.
std::vector<text::Cells> ways_to_split_names(std::string_view line);

/// How many words of the line are numbers: one in "Week 3", and none in "Pile 3".
std::size_t numbers_in_prose(std::string_view line);

/// The most neighbours that count up: 2 for "id x1 x2", and 1 if none do.
std::size_t longest_count(std::string_view line);
/// All its words, with "Pile 1" as one.
std::size_t count_names(std::string_view line);

}  // namespace cardsteal::reader
