#pragma once

#include "cardsteal/error.hpp"
#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
