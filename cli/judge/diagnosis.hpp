#pragma once

#include "cli/judge/pool.hpp"

namespace cardsteal::cli {

/// The one known mistake that fits every answer in `seen`, or null. A few early answers fit many
/// programs, so it runs the solution on more cases before it names one.
const Mistake* diagnose(const Pool& pool, const std::vector<Result>& seen);

}  // namespace cardsteal::cli
