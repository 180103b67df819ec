// The second step of a check: which games of a failed batch it takes to fail.
#pragma once

#include "judge/runner.hpp"
#include "judge/trial.hpp"

namespace cardsteal::judge {

/// The most that cutting down may take, with the runs that confirm the failure before and after.
inline constexpr int most_shrink_runs = 100;
inline constexpr int most_shrink_seconds = 60;

/// Takes games out of the input while it still fails in the same way, until no single one can go.
/// If a few games then give a wrong winner or margin, it tests whether chance is at work.
Failure shrink(Runner& runner, Failure failure);

}  // namespace cardsteal::judge
