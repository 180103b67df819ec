// The second step of a check: which games of a failed batch it takes to fail.
#pragma once

#include "judge/trial.hpp"

namespace cardsteal::judge {

/// Takes games out of the input while it still fails in the same way, within 100 runs and a minute.
/// If a few games then give a wrong winner or margin, it tests whether chance is at work.
Failure shrink(Runner& runner, Failure failure);

}  // namespace cardsteal::judge
