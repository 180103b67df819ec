#pragma once

// IWYU pragma: begin_exports
#include "cardsteal/error.hpp"
#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
// IWYU pragma: end_exports
