// Without a header every number is a pile, and the lines above the first game are skipped as
// titles. This makes sure that they are titles, and otherwise tells the user what to do.
#pragma once

#include <string>

#include "text/head.hpp"
#include "text/values.hpp"

namespace cardsteal::text {

/// Whether the row has more figures than prose: "Aiko,1,2", "1 x 3", "1O" and "l 2" do, and
/// "Table 1" does not.
bool may_be_game(const HeadRow& row);

/// The head's last row is the first game. Throws InvalidInput if a row above it may be a header or
/// a mistyped game.
void check_titles(const Head& head, Purpose purpose);

/// Throws InvalidInput with the likeliest reason why no row gave a layout. `limit` is empty if the
/// head is the whole file, and otherwise the words that say why it is not.
[[noreturn]] void refuse_head(const Head& head, const PileColumns& given, const std::string& limit);

}  // namespace cardsteal::text
