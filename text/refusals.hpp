// The refusal of a line that may be the header: why it was not read, and the columns to choose
// from.
#pragma once

#include <string>

#include "text/cells.hpp"
#include "text/head.hpp"

namespace cardsteal::text {

inline constexpr auto input_has_no_game = "the input has no game: expected piles, such as 1 2 3 2";

/// A line that may be the header.
struct Suspect {
    const HeadRow* row;
    Cells names;
};

/// Throws InvalidInput. `game` is a row below the header. `cause` is empty if the header itself is
/// to blame. `if_title` is the advice for a line that is no header after all.
[[noreturn]] void ask_for_columns(const Suspect& header, const HeadRow& game, std::string cause,
                                  const std::string& if_title = "");

}  // namespace cardsteal::text
