// What Solver and Game ask of a search, whatever its method.
#pragma once

#include "src/search/search.hpp"

namespace cardsteal::internal {

std::vector<MoveValue> move_values(Search& search, const Rules& rules, const Position& position);
Explanation explanation(Search& search, const Rules& rules, const Position& position);
/// Needs `Scope::whole_game`.
Analysis analysis(Search& search, const Rules& rules, Position position);

}  // namespace cardsteal::internal
