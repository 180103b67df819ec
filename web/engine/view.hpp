#pragma once

#include <emscripten/val.h>

#include <optional>

#include "cardsteal/game.hpp"

namespace cardsteal::web {

/// Who plays.
struct Seats {
    std::optional<Player> side;  ///< The person's, or none if two people play.
    Level level = Level::perfect;

    [[nodiscard]] bool opponent_moves(const Game& game) const {
        return side && game.position().turn() != *side && !game.is_over();
    }
};

/// All that the page draws: the `View` of protocol.ts.
emscripten::val view(Game& game, Seats seats);

}  // namespace cardsteal::web
