// A spreadsheet's error looks like a comment, and must not vanish with the piles after it.
#pragma once

#include "text/header.hpp"

namespace cardsteal::text {

/// What a spreadsheet in any language writes for a number that it cannot show: ###, #N/A, #スピル!.
bool is_error_cell(std::string_view cell);

/// Throws InvalidInput if what looks like a comment from `hash` on is an error in a pile's place.
void refuse_error_cell(std::string_view row, std::size_t hash, const Header& header);

}  // namespace cardsteal::text
