// Why a player wins, in the words that explain, play, check and the page all use.
#pragma once

#include <string>
#include <string_view>

#include "cardsteal/solver.hpp"

namespace cardsteal::text {

inline constexpr std::string_view last_move_decides =
    "The last move empties a pile, so it steals at least half of the other hand. With that and "
    "the cards just taken, the last mover holds more, whatever came before.";

inline constexpr std::string_view what_a_nim_value_is =
    "Each pile has a nim value, or Grundy number: the least number, counting from 0, that is not "
    "the value of a pile that one move can turn it into.";

inline constexpr std::string_view how_the_xor_works =
    "The XOR has a 1 in each binary column with an odd number of 1s. Every move changes it, and "
    "if it is not 0, some move makes it 0. The empty table has XOR 0, so a player who makes it 0 "
    "each time takes the last card.";

/// How the nim values of these amounts repeat.
std::string describe_cycle(Solver& solver);

/// What this XOR means for the player to move, where the shortcut is proven.
std::string describe_xor(int sum, Player mover);

/// Why nim values do not settle the game; empty if they do.
std::string why_unproven(const Rules& rules, const Position& position);

}  // namespace cardsteal::text
