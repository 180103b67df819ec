// A file's head: its rows down to the header or the first game.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace cardsteal::reader {

/// What the file is read for.
enum class Purpose : std::uint8_t {
    games,
    games_of_any_size,  ///< A change in the number of piles gets no note.
    sheet,              ///< The file will be given back, so every game needs its cells.
    contest,            ///< Four numbers on any lines, so no title leaves them in doubt.
};

/// A line, or several where a cell has line breaks.
struct HeadRow {
    std::uint64_t line;
    std::string text;
    std::string_view end{};  ///< Its line end, for Purpose::sheet.
};
using Head = std::deque<HeadRow>;

}  // namespace cardsteal::reader
