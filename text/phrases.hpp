// Sentences that the terminal and the page share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/game.hpp"

namespace cardsteal::text {

/// Whether these amounts read better as "1 to 3" than as a list.
bool is_range(const std::vector<int>& amounts);

/// "+4", "-2" or "0".
std::string signed_margin(Margin margin);
/// "Taro +4", "Jiro -2" or "Draw 0".
std::string outcome(Margin margin);
/// "Taro wins 6-2" or "Draw 4-4".
std::string final_score(Hands hands);

/// "2 from pile 3".
std::string describe(Move move);
/// "Jiro takes 1 from pile 1 and steals 2".
std::string describe(const Step& step);
/// "Take 1 to 3 cards from one pile." and what a steal takes, on a line each.
std::string describe(const Rules& rules);
/// What perfect play would have given; then each slip, and what would have been better. A
/// sentence a line.
std::string review(Game& game);

/// Why nim values do not settle the game; empty if they do.
std::string_view why_unproven(Shortcut shortcut);

}  // namespace cardsteal::text
