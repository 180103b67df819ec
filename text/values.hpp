// Single values as people write them. Whatever reads one throws InvalidInput or LimitExceeded,
// with the text and the cause.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/game.hpp"

namespace cardsteal::text {

/// A whole number from `least` to `most`. `what` completes "... is not": "a seed", say.
std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t least,
                           std::uint64_t most);
Cards parse_pile(std::string_view text);

/// "3 2" or "3:2": two cards from the third pile.
Move parse_move(std::string_view text);

/// The side that a person plays: none for "both".
std::optional<Player> parse_side(std::string_view text);
Level parse_level(std::string_view text);

/// The options that change the game, as they were written.
struct GameOptions {
    std::string take = "1-3";
    std::string steal = "1/2";
    std::string round = "up";
    std::string hands = "0,0";
    std::string turn = "taro";

    [[nodiscard]] Rules rules() const;
    [[nodiscard]] Position position(std::vector<Cards> piles) const;
    /// The position when no piles are named: a deal that `side` can win.
    [[nodiscard]] Position dealt(Solver& solver, std::optional<Player> side,
                                 std::uint64_t seed) const;
};

}  // namespace cardsteal::text
