#include "text/titles.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/game.hpp"
#include "text/cells.hpp"
#include "text/head.hpp"
#include "text/lines.hpp"
#include "text/names.hpp"
#include "text/refusals.hpp"
#include "text/values.hpp"

namespace cardsteal::text {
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

// Each of the next three is a sign that a line is a header over so many numbers.

// "Game Pile A Pile B". A comment also needs a word for each number, as "# id x1 x2" has for three.
bool has_names_that_count_up(std::string_view line, std::size_t numbers) {
    const std::string text = normalize(without_hash(line));
    if (longest_count(text) < 2) return false;
    return !is_comment(line) || count_words(text) + count_unnamed(line) >= numbers;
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

// One short name for each number. Prose can be like that too, so the first must name the rows'
// numbers, as in "# id left right", or three or more must have separators, as in "# n, left,
// right".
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

// "id left right", but no comment. Between separators one name may lack, as that of an index does.
bool has_name_for_each(std::string_view line, std::size_t numbers) {
    if (is_comment(line)) return false;
    const std::string text = normalize(line);
    return std::ranges::any_of(ways_to_split(text), [&](const Cells& cells) {
        const std::size_t words = cells.count(is_word);
        return cells.separator == ' ' ? words == numbers : words > 1 && words + 1 >= numbers;
    });
}

bool looks_like_header(std::string_view line, std::size_t numbers) {
    return has_names_that_count_up(line, numbers) || is_written_as_row(line, numbers) ||
           lists_short_names(line, numbers) || has_name_for_each(line, numbers);
}

// "# Format: N1,N2,N3,N4" over four cells. As a header it would give the same piles.
bool calls_each_cell_a_pile(std::string_view line, std::size_t cells) {
    return cells > 1 && longest_count(normalize(without_hash(line))) == cells;
}

// Of a game's row.
struct Width {
    std::size_t numbers;
    std::size_t cells;  // With the empty ones at its end.
};

// Whether skipping the line could make piles of other columns.
bool may_be_header(std::string_view line, Width game) {
    return !calls_each_cell_a_pile(line, game.cells) && looks_like_header(line, game.numbers);
}

// The contest has four piles whatever its title says, unless that counts up to another number.
bool may_be_header_in_contest(std::string_view line) {
    return !calls_each_cell_a_pile(line, contest_piles) &&
           has_names_that_count_up(line, contest_piles);
}

// A sheet's rows may hold any text, so each way to split one counts.
bool has_number(const HeadRow& row) {
    const auto has_one = [](const Cells& cells) { return cells.count(is_whole_number) > 0; };
    return !is_comment(row.text) && std::ranges::any_of(ways_to_split(row.text), has_one);
}

// Of the rows above `game` that pass the test, the one that is most like a header. It leaves out
// those that `refuse_mistyped_games` has a better message for.
std::optional<Suspect> likeliest_header(const Head& head, const HeadRow& game,
                                        const std::function<bool(std::string_view)>& test) {
    const auto words_in = [](const Cells& cells) { return cells.count(is_word); };
    std::optional<Suspect> likeliest;
    std::tuple<bool, bool, bool, bool, std::size_t> best_rank;
    for (const HeadRow& row : head) {
        if (row.line == game.line) break;
        if (!test(row.text)) continue;
        const Cells names = std::ranges::max(ways_to_split(without_hash(row.text)), {}, words_in);
        const bool has_separator = names.separator != ' ';
        const bool has_doubt = has_separator && !piles_named(names).doubt.empty();
        const bool is_rather_a_game =
            !has_doubt && may_be_game(row) && split_plain(row.text).count(begins_like_a_number) > 0;
        const std::tuple rank(!has_number(row), has_doubt, has_separator,
                              longest_count(normalize(row.text)) > 1, words_in(names));
        if (is_rather_a_game || (likeliest && rank <= best_rank)) continue;
        likeliest = {&row, names};
        best_rank = rank;
    }
    return likeliest;
}

// Behind "# ", only plain words are sure to pass. Names that count up or stand in columns would be
// refused again or, worse, skipped.
std::string how_to_skip(std::string_view line) {
    const bool is_plain_words = line.find_first_of(",;\t") == npos && line.find("  ") == npos &&
                                longest_count(normalize(without_hash(line))) == 1;
    return is_plain_words ? ". If it is only a title, put \"# \" before it"
                          : ". If it is not a header, delete it";
}

void refuse_mistyped_games(const Head::const_iterator& begin, const Head::const_iterator& end,
                           const Columns& piles, const std::string& advice) {
    const auto row = std::find_if(begin, end, may_be_game);
    if (row == end) return;
    try {
        read_piles(piles.empty() ? split_plain(row->text) : ways_to_split(row->text)[0], piles);
    } catch (const InvalidInput& error) {
        refuse_line(row->line, error.what() + advice);
    }
}

}  // namespace

bool may_be_game(const HeadRow& row) {
    const Cells cells = ways_to_split(row.text).front();
    const auto figures = cells.count([](auto cell) { return !cell.empty() && !is_word(cell); });
    const auto is_prose = [](auto cell) {
        return cell.size() > 1 && is_word(cell) && !is_digit(cell[0]);
    };
    const bool has_figures = figures > (cells.separator == ' ' ? cells.size() / 2 : 0);
    return split_plain(row.text).size() > 0 && (has_figures || cells.count(is_prose) == 0);
}

void check_titles(const Head& head, Purpose purpose) {
    const HeadRow& game = head.back();
    const Cells cells = split_plain(game.text);
    const std::size_t numbers = cells.size();
    const std::optional<Cells> sheet_row = as_sheet_row(game.text);
    const Width width{numbers, sheet_row ? sheet_row->written.size() : numbers};
    const auto is_suspect = [&](std::string_view line) {
        if (purpose == Purpose::contest) return may_be_header_in_contest(line);
        return may_be_header(line, width);
    };
    if (const auto header = likeliest_header(head, game, is_suspect)) {
        ask_for_columns(*header, game, "", how_to_skip(header->row->text));
    }
    // A first row such as ",1,2,3" is bad as a game, and may well be a header of numbers.
    const bool is_game_in_doubt = cells[0].empty() && purpose != Purpose::contest;
    refuse_mistyped_games(head.begin(), is_game_in_doubt ? head.end() : head.end() - 1, {},
                          ". Fix the line. If it is a header or has a label, choose the piles with "
                          "--columns. If it is only a title, put \"# \" before it");
}

void refuse_head(const Head& head, const PileColumns& given, const std::string& limit) {
    std::string cause;
    if (!given.numbers.empty()) cause = "no row has numbers in all the given columns" + limit;
    if (!given.names.empty()) cause = "no line has each name of " + given.quoted + " once" + limit;

    if (const auto game = std::find_if(head.rbegin(), head.rend(), has_number);
        game != head.rend()) {
        std::vector<Width> widths;
        for (const Cells& cells : ways_to_split(game->text)) {
            widths.push_back({cells.size(), cells.written.size()});
        }
        const auto is_suspect = [&](std::string_view line) {
            return std::ranges::any_of(widths, [&](Width width) {
                return given.is_empty() ? may_be_header(line, width)
                                        : looks_like_header(line, width.numbers);
            });
        };
        if (const auto header = likeliest_header(head, *game, is_suspect)) {
            ask_for_columns(*header, *game, cause);
        }
    }
    if (given.names.empty()) {
        refuse_mistyped_games(head.begin(), head.end(), given.numbers,
                              ". Fix the line. If it has a label, choose the piles with --columns");
    }
    if (!cause.empty()) throw InvalidInput(cause);
    throw InvalidInput(limit.empty() ? input_has_no_game : "there is no header or game" + limit);
}

}  // namespace cardsteal::text
