// What the names in a header mean.
#pragma once

#include "text/cells.hpp"

namespace cardsteal::text {

/// The columns that are called piles, or one series of names that fills the row but for a first
/// label. None if the row leaves any doubt.
Columns piles_named(const Cells& row, bool any_series = true);

Columns piles_in_prose(const Cells& words);

}  // namespace cardsteal::text
