// The refusal of a file whose head gives no layout: the line to blame, and what to do about it.
// Nothing here decides whether a file is read.
#pragma once

#include <string>

#include "reader/head.hpp"
#include "text/cells.hpp"
#include "text/values.hpp"

namespace cardsteal::reader {

inline constexpr auto input_has_no_game =
    "the input has no game: expected piles such as 1 2 3 2, separated by spaces, commas, "
    "semicolons or tabs";

/// The advice for a line that is no game, in a file without a header. Some titles would be refused
/// as comments too, because they look like headers.
std::string how_to_fix_plain_line(bool hash_helps = true);

/// The head's last row is the first game, with these cells, and a row above it may not be skipped.
[[noreturn]] void refuse_above_first_game(const Head& head, const text::Cells& cells,
                                          Purpose purpose);

/// The row is bad as a first game, and may well be a header of numbers.
[[noreturn]] void refuse_first_game(const HeadRow& row);

/// No row gave a layout. Throws InvalidInput with the likeliest reason. `limit` is empty if the
/// head is the whole file, and otherwise the words that say why it is not.
[[noreturn]] void refuse_head(const Head& head, const text::PileColumns& given, Purpose purpose,
                              const std::string& limit = "");

}  // namespace cardsteal::reader
