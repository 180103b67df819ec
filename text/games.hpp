// The reader's third step: cells to games. Where a file says which numbers are the piles it is
// read, and where it does not, it is refused with what to type. docs/input.md has the rules.
#pragma once

#include <map>
#include <span>

#include "text/layout.hpp"
#include "text/lines.hpp"

namespace cardsteal::text {

inline constexpr auto no_game = "the input has no game: expected piles, such as 1 2 3 2";

/// A line of the file, or several where a cell has line breaks.
struct Row {
    std::uint64_t line = 0;  ///< Where it begins, from 1.
    std::string text{};      ///< As written, without a byte-order mark or its line end.
    Cells cells{};           ///< As they were read, if it was meant as a game.
    std::vector<Cards> piles{};
    std::string fault{};       ///< Why it is no game, though it was meant as one.
    bool lacks_piles = false;  ///< Whether that is only because they are all empty.
    bool is_title = false;     ///< Its fault, if any, counts only if no header comes below it.
    bool is_header = false;    ///< The last of these counts.
};

class GameReader {
public:
    /// `note` hears of titles that were skipped with no header below them.
    GameReader(Source source, std::function<void(const std::string&)> note, PileColumns told = {})
        : lines_(std::move(source)), note_(std::move(note)), told_(std::move(told)) {}

    /// The next game's piles, valid until the next call; none at the end of the input. Throws
    /// InvalidInput for a bad line, and for an input without a game.
    std::span<const Cards> next();

    /// In place of `next`, for a caller who goes on after a bad row: each row of any kind, and
    /// then null. It throws only where the whole file is in doubt.
    const Row* next_row();

    /// The line on which the last row begins, from 1.
    [[nodiscard]] std::uint64_t line() const { return row_.line; }
    [[nodiscard]] const std::optional<Header>& header() const { return header_; }
    [[nodiscard]] std::string_view line_end() const { return lines_.line_end(); }

    /// Or else the first change in the number of piles gets a note.
    bool expects_any_size = false;
    bool has_byte_order_mark = false;

private:
    // A line of words, which only the first game can show to be no header.
    struct Title {
        std::uint64_t line;
        std::string quoted;
        std::vector<bool> listed{};  // For each column, whether its name rules out a pile.
    };
    // The title that is most like a game, or like the header that --columns asks for.
    struct Suspect {
        Row row;
        std::size_t likeness;
    };

    bool read_digits(std::string_view line);
    void read_row(std::string_view line);
    void close_quotes(char separator);
    bool is_above_the_games();
    void add_title();
    void refuse_doubtful_titles(const Cells& game);
    void read_under_header(Header& header);
    void check_doubts(Header& header);
    void read_cells(const std::vector<std::size_t>& columns);
    void count_game();
    void see_other_size();
    void finish();
    void find_fault(const std::string& cause);

    LineReader lines_;
    std::function<void(const std::string&)> note_;
    PileColumns told_;
    std::optional<Header> header_;
    std::map<std::pair<char, std::size_t>, Title> titles_;  // The last of each separator and width.
    std::optional<Suspect> suspect_;
    std::string note_on_titles_;
    Row row_;
    std::uint64_t games_ = 0;
    std::pair<std::uint64_t, std::size_t> first_game_;  // Its line and its number of piles.
    bool seen_commas_ = false;
    bool is_below_titles_ = false;
    bool gives_bad_rows_ = false;
};

/// Whether these cells are all meant as numbers, so that they cannot be a title.
bool is_game(const Cells& row);
/// The piles in these columns, or else in all. "1,500" is refused unless its comma is sure.
std::vector<Cards> read_piles(const Cells& row, const std::vector<std::size_t>& columns = {},
                              bool sure_commas = false);

}  // namespace cardsteal::text
