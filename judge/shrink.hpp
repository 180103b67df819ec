// A batch that fails only as a whole: which of its games it takes, and whether chance is at work.
#pragma once

#include "judge/runner.hpp"

namespace cardsteal::judge {

/// Takes games out of a failed run's input while it still fails in the same way, in at most 80
/// runs.
Run shrink(Runner& runner, Run failure);

/// Whether its game is always wrong after the others, and always right alone. At most 16 runs.
bool keeps_state(Runner& runner, const Run& failure);

}  // namespace cardsteal::judge
