#pragma once

#include <optional>
#include <vector>

#include "cardsteal/game.hpp"
#include "web/engine/value.hpp"

namespace cardsteal::web {

/// The `Setup` of protocol.ts: all that there is to know about a game.
struct Setup {
    /// Deals if it names no piles. Throws for a bad value, an illegal move or a game too large.
    explicit Setup(const val& text);

    /// In one spelling, however it was typed.
    [[nodiscard]] val to_text() const;

    Rules rules;
    Position start{{}};
    std::optional<Player> side;  ///< The person's, or none if two people play.
    Level level = Level::perfect;
    std::vector<Step> steps;
    Position now{{}};  ///< After them.
};

SolverOptions page_options();

}  // namespace cardsteal::web
