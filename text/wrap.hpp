#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cardsteal::text {

/// The columns that `text` takes on a terminal: two for kanji and kana, and none for ANSI styles.
std::size_t width_of(std::string_view text);

/// Breaks lines between words. What follows a break is indented as its line was, and by `hang`
/// more. A line indented by four spaces is a command to paste, and stays whole.
std::string wrap(std::string_view text, std::size_t width, std::size_t hang = 0);

}  // namespace cardsteal::text
