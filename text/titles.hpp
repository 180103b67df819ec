// The lines above a file's first game, where none is its header.
#pragma once

#include "text/layout.hpp"

namespace cardsteal::text {

inline constexpr auto piles_unnamed = "no line says which columns are the piles";

bool may_be_game(const HeadRow& row);
[[noreturn]] void ask_for_columns(std::string cause, std::uint64_t line, const Cells& names);
void refuse_headers(const Head& head, std::size_t width, const std::string& cause);
void refuse_mistyped_games(const Head& head, const Columns& piles = {});
[[noreturn]] void refuse_head(const Head& head, const PileColumns& given, const std::string& limit);

}  // namespace cardsteal::text
