// Sentences that the terminal and the page share.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"

namespace cardsteal::text {

/// Whether these amounts read better as "1 to 3" than as a list.
bool is_range(const std::vector<int>& amounts);

/// "1 card" or "3 cards".
std::string counted(std::size_t count, std::string_view noun);

/// "+4", "-2" or "0".
std::string signed_margin(Margin margin);
/// "Taro by 4", "Jiro by 2" or "a draw".
std::string outcome(Margin margin);
/// "Taro wins 6-2" or "Draw 4-4".
std::string final_score(Hands hands);

/// "2 from pile 3".
std::string describe(Move move);
/// "Jiro takes 1 from pile 1 and steals 2".
std::string describe(const Step& step);
/// "Take 1 to 3 cards from one pile into your hand.", what a steal takes, and how the game ends.
std::string describe(const Rules& rules);
/// "gave the win away (Jiro by 1). Taking 1 from pile 1 would have kept it (Taro by 1)."
std::string describe(const Slip& slip);
/// What perfect play would have given, each slip, and what other moves cost, on a line each.
std::string review(Game& game);
/// The review with only the last slip, for where a list of the moves has the others.
std::string short_review(Game& game);

/// The refusal when `deal` finds nothing for this side.
std::string no_deal(std::optional<Player> side);

// Why a player wins.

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
