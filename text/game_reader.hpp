#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/position.hpp"
#include "text/header.hpp"
#include "text/line_reader.hpp"

namespace cardsteal::text {

/// Reads the piles of one game a line, as docs/input.md describes.
class GameReader {
public:
    /// `note` hears of each title and column that is skipped.
    GameReader(Source source, std::function<void(const std::string&)> note);

    /// The next game's piles, valid until the next call; none at the end of the input. Throws
    /// InvalidInput for a bad line, and for an input without a game.
    std::span<const Cards> next();

    /// The number of the line last read, from 1.
    [[nodiscard]] std::uint64_t line() const { return lines_.number(); }
    /// `message`, after that number.
    [[nodiscard]] std::string at_line(std::string_view message) const;

private:
    bool read_plain(std::string_view line);
    void read_any(std::string_view line);
    bool skip_title(std::string_view plain);
    void settle_header(std::string_view game);
    void refuse_if_spoilt(std::string_view comment) const;
    [[nodiscard]] Fields split_game(std::string_view game) const;

    LineReader lines_;
    std::function<void(const std::string&)> note_;
    std::vector<Cards> piles_;
    Header header_;
    Header commented_header_;
    std::size_t tabbed_width_ = 0;  // Of the game above, if tabs parted it into single numbers.
    bool seen_game_ = false;
    bool unheaded_ = false;  // The first game has shown that no header binds.
    bool seen_commas_ = false;
};

/// The piles on one line, as in a form's field. It cannot be a title.
std::vector<Cards> parse_piles(std::string_view line);
/// Piles that come one to a word, as on a command line.
std::vector<Cards> parse_piles(std::span<const std::string> words);

}  // namespace cardsteal::text
