// The reader's third step: cells to games. Where a file says which numbers are the piles it is
// read, and where it does not, it is refused with what to type. docs/input.md has the rules.
#pragma once

#include <map>
#include <span>

#include "text/header.hpp"
#include "text/lines.hpp"

namespace cardsteal::text {

class GameReader {
public:
    /// `note` hears of titles that were skipped with no header below them.
    GameReader(Source source, std::function<void(const std::string&)> note, PileColumns told = {})
        : lines_(std::move(source)), note_(std::move(note)), told_(std::move(told)) {}

    /// The next game's piles, valid until the next call; none at the end of the input. Throws
    /// InvalidInput for a bad line, and for an input without a game.
    std::span<const Cards> next();

    /// The line on which that game's row begins, from 1.
    [[nodiscard]] std::uint64_t line() const { return line_; }

    bool expects_any_size =
        false;  ///< Or else the first change in the number of piles gets a note.

private:
    // A line of words, which only the first game can show to be no header.
    struct Title {
        std::uint64_t line;
        std::string quoted;
        std::vector<bool> listed{};  // For each column, whether its name rules out a pile.
    };
    // The title that is most like a game, or like the header that --columns asks for.
    struct Suspect {
        std::uint64_t line;
        Cells cells;
        std::size_t likeness;
    };

    bool read_digits(std::string_view line);
    void read_row(std::string_view line);
    void close_quotes(char separator);
    bool is_above_the_games();
    void add_title();
    void refuse_doubtful_titles(const Cells& game);
    void read_under_header(Header& header);
    void refuse_doubtful_row(Header& header, const Cells& row) const;
    void read_cells(const Cells& row, const std::vector<std::size_t>& columns);
    void see_other_size();
    [[noreturn]] void refuse_row(const std::string& cause) const;

    LineReader lines_;
    std::function<void(const std::string&)> note_;
    PileColumns told_;
    std::optional<Header> header_;
    std::map<std::pair<char, std::size_t>, Title> titles_;  // The last of each separator and width.
    std::optional<Suspect> suspect_;
    std::string note_on_titles_;
    std::string row_;
    std::vector<Cards> piles_;
    std::uint64_t line_ = 0;
    std::uint64_t games_ = 0;
    std::pair<std::uint64_t, std::size_t> first_game_;  // Its line and its number of piles.
    bool seen_commas_ = false;
};

/// Whether these cells are all meant as numbers, so that they cannot be a title.
bool is_game(const Cells& row);
/// The piles in these columns, or else in all. "1,500" is refused unless its comma is sure.
std::vector<Cards> read_piles(const Cells& row, const std::vector<std::size_t>& columns = {},
                              bool sure_commas = false);

}  // namespace cardsteal::text
