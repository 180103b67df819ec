// Without a header every number is a pile. So a line above the first game is skipped only where
// that can lose no game, and make piles of no other columns.
#pragma once

#include <string_view>

#include "reader/head.hpp"
#include "text/cells.hpp"

namespace cardsteal::reader {

/// Whether the line may be skipped above a first game with these cells: if it is empty, or a
/// comment that does not look like a header. The contest's program skips a title too.
bool may_skip(std::string_view line, const text::Cells& game, Purpose purpose);

}  // namespace cardsteal::reader
