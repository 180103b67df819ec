#pragma once

#include <optional>

#include "judge/mistakes.hpp"
#include "judge/trial.hpp"

namespace cardsteal::judge {

/// The one known mistake that fits every answer of the trial, if it found a wrong winner. A few
/// early answers fit many programs, so this runs the solution on more cases before it names one.
std::optional<Mistake> diagnose(Pool pool, const Trial& trial);

}  // namespace cardsteal::judge
