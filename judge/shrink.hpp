// A batch that fails only as a whole: which of its games it takes, and whether chance is at work.
#pragma once

#include "judge/trial.hpp"

namespace cardsteal::judge {

/// Takes games out of a failed run's input while it still fails in the same way, in at most 80
/// runs. The failure is valid at any moment, so it survives an interruption.
void shrink(const Runner& runner, Run& failure);

/// Whether its game is always wrong after the others, and always right alone. At most 16 runs.
bool keeps_state(const Runner& runner, const Run& failure);

}  // namespace cardsteal::judge
