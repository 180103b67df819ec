#include "reader/refusals.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "reader/comments.hpp"
#include "reader/head.hpp"
#include "reader/names.hpp"
#include "reader/titles.hpp"
#include "text/cells.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"
#include "text/values.hpp"

namespace cardsteal::reader {

using namespace text;

namespace {

using std::to_string;

struct SplitRow {
    const HeadRow* row;
    Cells cells;
};

using Suspects = std::vector<const HeadRow*>;

// --- Which lines the message is about

// A comment's text, or any other row as it is, also one that starts with "#N/A".
std::string_view text_of(const HeadRow& row) {
    return has_text_before_remark(row.text) ? std::string_view(row.text) : without_hash(row.text);
}

// What stands where a number should, whether it is one or not.
bool is_figure(std::string_view cell) { return begins_like_a_number(cell) || is_error_cell(cell); }

// A number counts twice as much as another figure.
std::size_t weight_as_game(const Cells& cells) {
    return cells.count(is_whole_number) + cells.count(is_figure);
}

// Split in the way that gives the most numbers.
SplitRow as_game(const HeadRow& row) {
    std::vector<Cells> ways = ways_to_split(row.text);
    Cells plain = split_plain(row.text);  // Without its remark.
    if (plain.count(is_word) == 0) ways.push_back(std::move(plain));
    return {&row, std::ranges::max(ways, {}, weight_as_game)};
}

// The row with the most numbers. Titles come first, so of several it is the last.
std::optional<SplitRow> likeliest_game(const Head& head) {
    std::optional<SplitRow> game;
    std::size_t most = 1;
    for (const HeadRow& row : head) {
        if (!has_text_before_remark(row.text)) continue;
        SplitRow candidate = as_game(row);
        const std::size_t weight = weight_as_game(candidate.cells);
        if (weight < most) continue;
        game = std::move(candidate);
        most = weight;
    }
    return game;
}

// The rows above the game that may not be skipped.
Suspects suspects_above(const SplitRow& game, const Head& head, Purpose purpose) {
    Suspects suspects;
    for (const HeadRow& row : head) {
        if (&row == game.row) break;
        if (!may_skip(row.text, game.cells, purpose)) suspects.push_back(&row);
    }
    return suspects;
}

// By the game's separator, if the row has that.
Cells names_in(const HeadRow& row, const Cells& game) {
    const std::vector<Cells> ways = ways_to_split_names(text_of(row));
    const auto same = std::ranges::find(ways, game.separator, &Cells::separator);
    return same == ways.end() ? ways.front() : *same;
}

// Words and no number. Only names such as "N1,N2,2026" are sure to be names although they have one.
bool are_names(const Cells& cells) {
    if (cells.count(is_whole_number) == 0) return cells.count(is_figure) < cells.count(is_word);
    return cells.separator != ' ' && !piles_named(cells).doubt.empty();
}

// Of the suspects that are comments or names, the first with the most words when it is split as
// the game is.
std::optional<SplitRow> likeliest_header(const Suspects& suspects, const Cells& game) {
    std::optional<SplitRow> header;
    std::size_t most = 0;
    for (const HeadRow* row : suspects) {
        const std::size_t words = split(text_of(*row), game.separator).count(is_word);
        if (header && words <= most) continue;
        const Cells names = names_in(*row, game);
        if (has_text_before_remark(row->text) && !are_names(names)) continue;
        header = {row, names};
        most = words;
    }
    return header;
}

// --- Why a line was not read

// Empty unless the line seems to have a separator that the reader does not know.
std::string unknown_separator(std::string_view line) {
    if (line.find_first_of(",;\t") != npos) return "";
    for (const std::string_view sign : {"|", "、", "，"}) {
        if (line.find(sign) == npos) continue;
        return "it has " + quote(sign) +
               ", but a sheet's cells must be separated by ASCII commas, semicolons, tabs or "
               "spaces";
    }
    return "";
}

// Empty if it is one after all.
std::string why_no_game(const Cells& cells, const Columns& piles = {}) {
    try {
        read_piles(cells, piles);
        return "";
    } catch (const InvalidInput& error) {
        return error.what();
    }
}

std::string why_no_header(const SplitRow& header) {
    const std::string& line = header.row->text;
    if (std::string cause = unknown_separator(line); !cause.empty()) return cause;
    const NamedPiles named = piles_named(header.cells, !may_be_comment(line));
    if (!named.doubt.empty()) return "the piles are unclear, because " + named.doubt;
    if (!named.piles.empty()) {
        return "it may be a header. But behind \"#\" or between spaces, the piles must be next to "
               "each other, and the next line must have one cell for each name";
    }
    if (!has_text_before_remark(line)) {
        return "it may be a header, and then not every number is a pile";
    }
    return R"(it is not a game, a comment, or a header with names such as "Pile 1" and "Pile 2")";
}

// As a program saves a sheet that it has read without splitting the lines: "Aiko,2,1".
bool is_row_in_one_cell(std::string_view line) {
    const Cells cells = ways_to_split(line).front();
    return cells.size() == 1 && unquote(trim(cells.written[0])) &&
           cells[0].find_first_of(",;\t") != npos;
}

// Refuses a head in which no line has cells, because each is in quotes.
void refuse_quoted_lines(const Head& head) {
    const auto has_cells = [](const HeadRow& row) {
        return has_text_before_remark(row.text) && ways_to_split(row.text).front().size() > 1;
    };
    // "1,500" alone is likelier one number.
    const auto quoted = std::ranges::find_if(head, [](const HeadRow& row) {
        return has_letter(row.text) && is_row_in_one_cell(row.text);
    });
    if (quoted == head.end() || std::any_of(quoted, head.end(), has_cells)) return;
    refuse_line(quoted->line,
                "each line is one quoted cell. Remove the quotes around the lines, or split them "
                "into columns in the spreadsheet and save it again");
}

// The reader knows full-width digits and commas only in Unicode.
std::string advice_on_encoding(const Head& head) {
    const auto other =
        std::ranges::find_if(head, [](const HeadRow& row) { return !is_utf8(row.text); });
    if (other == head.end()) return "";
    return ". Line " + to_string(other->line) +
           " is not UTF-8, so only ASCII digits are read. Save the file as UTF-8";
}

// --- How to use --columns

// The names that stand over the game's numbers. An index in the first column needs none.
std::vector<std::string> names_of_numbers(const Cells& names, const Cells& game) {
    std::vector<std::string> over;
    for (std::size_t column = names[0].empty() ? 1 : 0; column < game.written.size(); ++column) {
        if (is_whole_number(game[column])) over.push_back(names[column]);
    }
    return over;
}

bool has_missing_or_repeated(const std::vector<std::string>& names) {
    std::set<std::string> words;
    return std::ranges::any_of(names, [&](const std::string& name) {
        return name.empty() || (is_word(name) && !words.insert(name).second);
    });
}

// Whether --columns by number could take the line for the header, or for a row, by mistake.
bool is_in_the_way(const HeadRow& row, const SplitRow& header, const Cells& game) {
    if (is_comment_in_any_file(row.text)) return false;
    const Cells names = names_in(row, game);
    const bool has_other_separator = names.separator != ' ' && names.separator != game.separator;
    if (row.line > header.row->line) {  // Here a student's row must not be taken for a title.
        return names.count(is_figure) == 0 && (has_other_separator || may_be_comment(row.text));
    }
    if (has_other_separator) return true;
    if (names.separator == ' ') return game.separator == ' ' && numbers_in_prose(row.text) > 0;
    const std::vector<std::string> over = names_of_numbers(names, game);
    return &row == header.row ? has_missing_or_repeated(over)
                              : std::ranges::count_if(over, is_word) > 1;
}

// The header's names, if it can be split such that each stands over its own cell.
std::optional<Cells> names_over(const Cells& game, const SplitRow& header) {
    std::vector<Cells> ways{header.cells};
    if (header.cells.separator == ' ') {  // A name may be several words.
        ways.push_back(split_as_row(text_of(*header.row)));
    }
    for (const Cells& names : ways) {
        const bool may_be_short = names.separator != ' ' && names.separator == game.separator;
        if (game.size() > names.written.size()) continue;
        if (may_be_short || names.size() <= game.written.size()) return names;
    }
    return std::nullopt;
}

// Whether --columns would find each of the game's numbers by its name.
bool can_choose_by(const Cells& names, const HeadRow& header, const Cells& game) {
    if (names.separator != game.separator) return false;
    if (names.written != split(text_of(header), game.separator).written) return false;
    std::multiset<std::string> all;
    for (const std::string& name : names.texts()) all.insert(as_name(name));
    return std::ranges::all_of(names_of_numbers(names, game), [&](const std::string& name) {
        return is_word(name) && all.count(as_name(name)) == 1;
    });
}

// The message picks no columns: a wrong pick, once pasted, would give wrong winners.
std::string list_of_columns(const SplitRow& header, const Cells& game) {
    constexpr std::size_t most_listed = 100;
    const std::optional<Cells> names = names_over(game, header);
    const bool names_work = names && can_choose_by(*names, *header.row, game);
    std::string list = std::string(". Give their numbers") + (names_work ? " or names" : "") +
                       " in this list, separated by commas";
    const Cells& listed = names ? *names : game;
    const bool is_readable = listed.count(is_utf8) == listed.size();
    list += is_readable ? ":" : ". Save the file as UTF-8 to see the names:";
    const std::size_t count = std::max(listed.size(), game.size());
    for (std::size_t column = 0; column < std::min(count, most_listed); ++column) {
        list += "\n    " + to_string(column + 1) + "  " + quote(listed[column]);
    }
    return list + (count > most_listed ? "\n    ..." : "");
}

// What follows the advice to choose the piles with --columns.
std::string how_to_choose(const Head& head, const SplitRow& header, const SplitRow& game) {
    std::string advice;
    for (const HeadRow& row : head) {
        if (&row == game.row || advice.size() > 200) break;  // A longer list would help nobody.
        if (!is_in_the_way(row, header, game.cells)) continue;
        advice += advice.empty() ? ". For that, first put \"# \" before line " : " and line ";
        advice += to_string(row.line);
    }
    return advice + list_of_columns(header, game.cells);
}

// --- The refusals

bool passes_as_comment(const HeadRow& row, const SplitRow& game, Purpose purpose) {
    return may_skip("# " + row.text, split_plain(game.row->text), purpose);
}

[[noreturn]] void refuse_header(const Head& head, const SplitRow& header, const SplitRow& game,
                                Purpose purpose) {
    const std::string advice =
        has_text_before_remark(header.row->text)
            ? how_to_fix_plain_line(passes_as_comment(*header.row, game, purpose))
            : ". Delete it if it is not a header, or choose the piles with --columns";
    refuse_line(header.row->line,
                why_no_header(header) + advice + how_to_choose(head, header, game));
}

// What is wrong with the row as a game, and what to do.
std::string blame_as_game(const HeadRow& row, bool hash_helps = true) {
    std::string cause = row.text.find('|') == npos ? "" : unknown_separator(row.text);
    if (cause.empty()) cause = why_no_game(split_plain(row.text));
    return at_line(row.line, cause) + how_to_fix_plain_line(hash_helps) + " if it has a label";
}

// Above a game, a row may also be a header with numbers for names.
constexpr auto if_header = ". If it is a header, use both \"# \" and --columns";

std::string blame_above(const HeadRow& row, const SplitRow& game, Purpose purpose) {
    return blame_as_game(row, passes_as_comment(row, game, purpose)) + if_header;
}

}  // namespace

std::string how_to_fix_plain_line(bool hash_helps) {
    return std::string(". Fix the line, ") + (hash_helps ? "put \"# \" before it" : "delete it") +
           " if it is a title, or choose the piles with --columns";
}

void refuse_above_first_game(const Head& head, const Cells& cells, Purpose purpose) {
    const Suspects suspects = suspects_above({&head.back(), cells}, head, purpose);
    const SplitRow game = as_game(head.back());  // It may be a sheet's row after all.
    const std::optional<SplitRow> header = likeliest_header(suspects, game.cells);
    if (header) refuse_header(head, *header, game, purpose);
    throw InvalidInput(blame_above(*suspects.front(), game, purpose));
}

void refuse_first_game(const HeadRow& row) { throw InvalidInput(blame_as_game(row) + if_header); }

void refuse_head(const Head& head, const PileColumns& given, Purpose purpose,
                 const std::string& limit) {
    std::string cause = limit.empty() ? input_has_no_game : "there is no header or game" + limit;
    if (!given.numbers.empty()) cause = "no row has numbers in all the given columns" + limit;
    if (!given.names.empty()) cause = "no line has each name of " + given.quoted + " once" + limit;

    refuse_quoted_lines(head);
    const std::optional<SplitRow> game = likeliest_game(head);
    if (!game) throw InvalidInput(cause + advice_on_encoding(head));
    const Suspects suspects = suspects_above(*game, head, purpose);
    const std::optional<SplitRow> header = likeliest_header(suspects, game->cells);
    if (given.is_empty()) {
        if (header) refuse_header(head, *header, *game, purpose);
        const std::string before = limit.empty() ? "" : cause + ". See ";
        if (suspects.empty()) throw InvalidInput(before + blame_as_game(*game->row));
        throw InvalidInput(before + blame_above(*suspects.front(), *game, purpose));
    }
    if (header) {
        cause += ". Line " + to_string(header->row->line) +
                 " may be the header. Choose the piles with --columns" +
                 how_to_choose(head, *header, *game);
    } else if (!given.numbers.empty()) {
        const Cells cells = ways_to_split(game->row->text).front();
        cause += ". See " + at_line(game->row->line, why_no_game(cells, given.numbers));
    }
    throw InvalidInput(cause);
}

}  // namespace cardsteal::reader
