#pragma once

#include <nlohmann/json.hpp>

#include "cardsteal/position.hpp"
#include "cli/console.hpp"

namespace cardsteal::cli {

using Json = nlohmann::ordered_json;

inline Json to_json(Move move) { return {{"pile", move.pile + 1}, {"take", move.take}}; }

/// On one line, in ASCII, so that no text in it can act on a terminal.
inline void print_json(const Json& json) { print_line(json.dump(-1, ' ', true)); }

}  // namespace cardsteal::cli
