#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/position.hpp"
#include "text/lines.hpp"
#include "text/titles.hpp"

namespace cardsteal::text {

/// Reads the piles of one game a line, as docs/input.md describes.
class GameReader {
public:
    /// `note` hears of what was skipped, and of how the input was read where that is in doubt.
    GameReader(Source source, std::function<void(const std::string&)> note, PileColumns told = {})
        : lines_(std::move(source)), note_(std::move(note)), titles_(std::move(told)) {}

    /// The next game's piles, valid until the next call; none at the end of the input. Throws
    /// InvalidInput for a bad line, and for an input without a game.
    std::span<const Cards> next() {
        const std::span<const Cards> piles = next_numbers();
        if (piles.size() != first_size_ && !piles.empty()) note_size(piles);
        return piles;
    }

    /// The same without the notes on games, for the contest's one game, which may span lines.
    std::span<const Cards> next_numbers();
    /// Notes these piles, if any title or column was skipped to find them.
    void show_first_game(std::span<const Cards> piles) const;

    /// The number of the line on which the last row began, from 1.
    [[nodiscard]] std::uint64_t line() const { return line_; }
    /// `message`, after that number.
    [[nodiscard]] std::string at_line(std::string_view message) const;

private:
    void note_size(std::span<const Cards> piles);
    std::optional<std::string_view> next_line();
    void join_lines(std::string& row);
    std::optional<std::string_view> skip_titles();
    void choose_header(std::string_view first_game);
    void note_columns();
    bool read_plain(std::string_view line);
    void read_row(std::string_view line);
    void read_cells(std::string_view line);
    Fields split_row(std::string_view row);

    LineReader lines_;
    std::function<void(const std::string&)> note_;
    Titles titles_;
    Header header_;
    std::vector<Cards> piles_;
    std::uint64_t line_ = 0;
    std::string row_;               // A copy, for a row that may go on over more lines.
    bool row_is_open_ = false;      // Its game is read, but not the rest of its last cell.
    std::string_view advice_;       // For a refusal of the first game.
    std::size_t tabbed_width_ = 0;  // Of the game above, if tabs parted it into single numbers.
    std::size_t first_size_ = 0;
    bool sizes_differ_ = false;
    bool skipped_text_ = false;
    bool seen_commas_ = false;
};

/// The piles on one line, as in a form's field. It cannot be a title.
std::vector<Cards> parse_piles(std::string_view line);

}  // namespace cardsteal::text
