#include "text/titles.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <tuple>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/game.hpp"
#include "text/cells.hpp"
#include "text/lines.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

using std::to_string;

// Splits only where prose has no break: at a comma or a semicolon with no space after it, at a
// tab, and at two spaces or more that do not end a sentence.
Cells split_as_row(std::string_view line) {
    Cells cells;
    std::size_t start = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool is_separator = line[at] == '\t' || ((line[at] == ',' || line[at] == ';') &&
                                                       line.substr(at + 1, 1) != " ");
        const bool is_gap = line.substr(at, 2) == "  " &&
                            (at == 0 || std::string_view(".:!? ").find(line[at - 1]) == npos);
        if (!is_separator && !is_gap) continue;
        cells.written.push_back(line.substr(start, at - start));
        start = at + 1;
    }
    cells.written.push_back(line.substr(start));
    return cells;
}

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

// "#ID,left,right" and "Game no  Left  Right".
bool is_written_as_row(std::string_view line, std::size_t numbers) {
    const std::size_t words = split_as_row(without_hash(line)).count(is_word);
    return words > 1 && words + count_unnamed(line) >= numbers;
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
           has_name_for_each(line, numbers);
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

// A line that may be the header.
struct Suspect {
    const HeadRow* row;
    Cells names;
};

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

// The game's cells, by the header's separator if the game has that.
Cells cells_under(const Suspect& header, const HeadRow& game) {
    const char separator = header.names.separator;
    if (separator == ' ' || game.text.find(separator) == npos) return split_plain(game.text);
    return split(game.text, separator);
}

// The header's names, if it can be split such that each stands over its own cell.
std::optional<Cells> names_over(const Suspect& header, const Cells& cells) {
    std::vector<Cells> ways{header.names};
    if (header.names.separator == ' ') {  // A name may be several words.
        const std::string_view text = without_hash(header.row->text);
        ways.push_back(split_as_row(text));
        ways.push_back(Cells{.written = names_in_prose(text)});
    }
    for (const Cells& names : ways) {
        const bool may_be_short = names.separator != ' ' && names.separator == cells.separator;
        if (cells.size() > names.written.size()) continue;
        if (may_be_short || names.size() <= cells.written.size()) return names;
    }
    return std::nullopt;
}

std::string why_not_read(const Suspect& header, const std::optional<Cells>& names,
                         const HeadRow& game) {
    const std::string start = "it may be a header, but ";
    if (!names) return start + "its names do not match the cells of line " + to_string(game.line);
    const NamedPiles named = piles_named(*names);
    if (!named.doubt.empty()) return "the piles are unclear, because " + named.doubt;
    if (named.piles.empty()) return start + "its names do not say which columns are the piles";
    if (is_comment(header.row->text)) return start + "it starts with \"#\" as a comment does";
    return start + "only spaces separate its names";
}

// The message picks no columns: a wrong pick, once pasted, would give wrong winners. It offers
// the names only where --columns would find them.
std::string how_to_choose(const Suspect& header, const std::optional<Cells>& names,
                          const Cells& cells) {
    constexpr std::size_t most_listed = 100;
    const bool names_work =
        names && names->written == header.names.written && names->separator == cells.separator;
    std::string advice = std::string("Choose the piles with --columns, by their numbers") +
                         (names_work ? " or names" : "") + " in this list, separated by commas";
    const Cells& listed = names ? *names : cells;
    const bool is_utf8 =
        listed.count([](auto cell) { return escape_bad_bytes(cell) != cell; }) == 0;
    advice += is_utf8 ? ":" : ". Save the file as UTF-8 to see the names:";
    const std::size_t count = std::max(listed.size(), cells.size());
    for (std::size_t column = 0; column < std::min(count, most_listed); ++column) {
        advice += "\n    " + to_string(column + 1) + "  " + quote(listed[column]);
    }
    return advice + (count > most_listed ? "\n    ..." : "");
}

// Behind "# ", only plain words are sure to pass. Names that count up or stand in columns would be
// refused again or, worse, skipped.
std::string how_to_skip(std::string_view line) {
    const bool is_plain_words = line.find_first_of(",;\t") == npos && line.find("  ") == npos &&
                                longest_count(normalize(without_hash(line))) == 1;
    return is_plain_words ? ". If it is only a title, put \"# \" before it"
                          : ". If it is not a header, delete it";
}

// `cause` is empty if the header itself is to blame. `if_title` is the advice for a mere title.
[[noreturn]] void ask_for_columns(const Suspect& header, const HeadRow& game, std::string cause,
                                  const std::string& if_title = "") {
    const std::uint64_t line = header.row->line;
    const std::string narrowed = normalize(header.row->text);
    if (header.names.separator == ' ' && ways_to_split(narrowed)[0].separator == ',') {
        refuse_line(line,
                    "it may be a header, but its commas are not ASCII. Use \",\" in the header "
                    "and in its rows" +
                        if_title);
    }
    const Cells cells = cells_under(header, game);
    const std::optional<Cells> names = names_over(header, cells);
    cause = cause.empty() ? at_line(line, why_not_read(header, names, game))
                          : cause + ". Line " + to_string(line) + " may be the header";
    const bool may_be_title = !names || piles_named(*names).doubt.empty();
    throw InvalidInput(cause + (may_be_title ? if_title : "") + ". " +
                       how_to_choose(header, names, cells));
}

void refuse_mistyped_games(const Head& head, const Columns& piles, const std::string& advice) {
    const auto row = std::ranges::find_if(head, may_be_game);
    if (row == head.end()) return;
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
    const std::size_t numbers = split_plain(game.text).size();
    const std::optional<Cells> sheet_row = as_sheet_row(game.text);
    const Width width{numbers, sheet_row ? sheet_row->written.size() : numbers};
    const auto is_suspect = [&](std::string_view line) {
        if (purpose == Purpose::contest) return may_be_header_in_contest(line);
        return may_be_header(line, width);
    };
    if (const auto header = likeliest_header(head, game, is_suspect)) {
        ask_for_columns(*header, game, "", how_to_skip(header->row->text));
    }
    refuse_mistyped_games(Head(head.begin(), head.end() - 1), {},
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
        refuse_mistyped_games(head, given.numbers,
                              ". Fix the line. If it has a label, choose the piles with --columns");
    }
    if (!cause.empty()) throw InvalidInput(cause);
    throw InvalidInput(limit.empty() ? input_has_no_game : "there is no header or game" + limit);
}

}  // namespace cardsteal::text
