// The reader's second step: each row is read by itself, under the file's layout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cardsteal/rules.hpp"
#include "reader/head.hpp"
#include "reader/layout.hpp"
#include "text/cells.hpp"
#include "text/lines.hpp"
#include "text/values.hpp"

namespace cardsteal::reader {

/// A line of the file, or several where a cell has line breaks.
struct Row {
    enum class Kind : std::uint8_t { no_game, header, game, no_piles, totals, fault };

    std::uint64_t line = 0;   ///< Where it begins, from 1.
    std::string_view text{};  ///< As written, without its line end.
    std::string_view end{};   ///< That line end, for Purpose::sheet. The last row may have none.
    Kind kind = Kind::no_game;
    text::Cells cells{};  ///< A title has none. Plain digits have them only in a sheet.
    std::vector<Cards> piles{};
    std::string cause{};  ///< For the last three kinds: why it is no game.

    /// For callers that stop at a bad row: throws InvalidInput for one of those three kinds.
    [[nodiscard]] bool is_game_or_throw() const {
        if (kind > Kind::game) text::refuse_line(line, cause);
        return kind == Kind::game;
    }
};

class GameReader {
public:
    /// Reads the head of the file, and throws InvalidInput if that gives no layout.
    GameReader(text::Source source, Note note, const text::PileColumns& given = {},
               Purpose purpose = Purpose::games);

    /// Each row from the first, valid until the next call; then null. Throws InvalidInput only
    /// where the whole file is in doubt, or has no game.
    const Row* next();

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const text::LineReader& lines() const { return lines_; }

private:
    bool read_next_row();
    void compare_with_first_game();
    bool read_digits(std::string_view line);
    std::string_view line_end();
    void read_row(HeadRow written);
    std::pair<Row::Kind, std::string> read_cells(const text::Cells& cells);
    void refuse_late_header() const;
    void see_other_size();

    text::LineReader lines_;
    Note note_;
    Purpose purpose_;
    Head head_;  // The rows that gave the layout, as far as they are still to come.
    Layout layout_;
    std::string text_;  // What `row_` views.
    Row row_;
    std::uint64_t games_ = 0;
    std::size_t first_size_ = 0;  // The first game's number of piles, until it changes.
    Cards lone_number_ = 0;       // The last game so far, while each has had one pile.
    bool has_rows_ = false;
    bool has_sure_commas_ = false;
};

/// The note on a game with another number of piles than the first.
std::string change_of_size(std::size_t first, std::size_t piles);

}  // namespace cardsteal::reader
