#include "reader/titles.hpp"

#include <cstddef>
#include <string>
#include <string_view>

#include "cardsteal/game.hpp"
#include "reader/comments.hpp"
#include "reader/head.hpp"
#include "reader/names.hpp"
#include "text/cells.hpp"

namespace cardsteal::reader {

using namespace text;

namespace {

std::size_t count_words(std::string_view line) {
    std::size_t count = 0;
    bool is_in_word = false;
    for (const char c : line) {
        const bool is_part = !is_blank(c) && std::string_view(",;\r\n").find(c) == npos;
        if (is_part && !is_in_word) ++count;
        is_in_word = is_part;
    }
    return count;
}

// A column may have no name, as the last of "# id,x1,x2," and the first of "#,left,right" have.
std::size_t count_unnamed(std::string_view line) {
    const Cells cells = ways_to_split(line).front();
    if (cells.separator == ' ') return 0;
    const auto is_name = [](std::string_view cell) { return cell.find_first_not_of("# ") != npos; };
    return cells.written.size() - cells.count(is_name);
}

// How many names count up: 2 for "# id x1 x2", and 1 if none do.
std::size_t count_in(std::string_view line) { return longest_count(normalize(without_hash(line))); }

// Each of the next three is a sign that a comment is a header over so many numbers.

// "# id x1 x2" over three, and "#  N1  N2", whose # may be a name. It is a sign only if two
// neighbours count up, which the caller knows.
bool has_word_for_each(std::string_view line, std::size_t numbers) {
    const std::string words = normalize(without_hash(line));
    const std::size_t names = count_names(words);
    if (names + 1 == numbers && longest_count(words) == names) return true;
    return count_words(words) + count_unnamed(line) >= numbers;
}

// "#ID,left,right" and "# Game no  Left  Right". No name starts with a number and a space, as the
// second cell of "# --take 1,4 --steal 1/3" does.
bool is_written_as_row(std::string_view line, std::size_t numbers) {
    const auto is_name = [](std::string_view cell) {
        return is_word(cell) && !is_whole_number(cell.substr(0, cell.find(' ')));
    };
    const std::size_t names = split_as_row(without_hash(line)).count(is_name);
    return names > 1 && names + count_unnamed(line) >= numbers;
}

// One short name for each number. Prose can be like that too, so it needs a first name such as id,
// or else three names or more with separators: "# id left right" or "# n, left, right".
bool lists_short_names(std::string_view line, std::size_t numbers) {
    const auto is_short_name = [](std::string_view cell) {
        return is_word(cell) && split(cell, ' ').size() <= 2;
    };
    const Cells names = ways_to_split(without_hash(line)).front();
    if (names.size() != numbers || names.count(is_short_name) != numbers) return false;
    const std::string first = lower_case(names[0]);
    if (first == "id" || first == "no." || first == "index" || first == "番号") return true;
    return numbers > 2 && names.separator != ' ';
}

// Whether skipping the comment could make piles of other columns.
bool may_be_header(std::string_view comment, const Cells& game) {
    const std::size_t count = count_in(comment);
    // "# Format: N1,N2,N3" calls each of three cells a pile, and so changes nothing.
    if (count > 1 && count == game.written.size()) return false;
    const std::size_t numbers = game.size();
    return (count > 1 && has_word_for_each(comment, numbers)) ||
           is_written_as_row(comment, numbers) || lists_short_names(comment, numbers);
}

// The contest has four piles whatever a line above them says, unless its names count up to another
// number. A title has a word that is no slip of the finger, as "l" and "1O" may be, and at most
// one number.
bool may_skip_in_contest(std::string_view line) {
    const std::size_t count = count_in(line);
    const bool names_other_piles = count != 1 && count != contest_piles;
    if (!has_text_before_remark(line)) {
        return !names_other_piles || !has_word_for_each(line, contest_piles);
    }
    if (names_other_piles) return false;
    const auto is_prose = [](std::string_view cell) {
        return cell.size() > 1 && is_word(cell) && !is_digit(cell.front());
    };
    const Cells cells = ways_to_split(line).front();
    return cells.count(is_prose) > 0 && numbers_in_prose(line) <= 1;
}

}  // namespace

bool may_skip(std::string_view line, const Cells& game, Purpose purpose) {
    if (purpose == Purpose::contest) return may_skip_in_contest(line);
    return !has_text_before_remark(line) && !may_be_header(line, game);
}

}  // namespace cardsteal::reader
