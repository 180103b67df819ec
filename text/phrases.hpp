// Sentences that the terminal and the page share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cardsteal/game.hpp"

namespace cardsteal::text {

/// Whether these amounts read better as "1 to 3" than as a list.
bool is_range(const std::vector<int>& amounts);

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
/// "Take 1 to 3 cards from one pile.", what a steal takes, and how the game ends.
std::string describe(const Rules& rules);
/// "gave the win away (Jiro by 1). Taking 1 from pile 1 would have kept it (Taro by 1)."
std::string describe(const Slip& slip);
/// What perfect play would have given, and then each slip, on a line each.
std::string review(Game& game);

/// The refusal when `deal` finds nothing for this side.
std::string no_deal(std::optional<Player> side);

}  // namespace cardsteal::text
