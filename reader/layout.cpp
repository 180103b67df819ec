#include "reader/layout.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "reader/comments.hpp"
#include "reader/head.hpp"
#include "reader/names.hpp"
#include "reader/refusals.hpp"
#include "reader/titles.hpp"
#include "text/cells.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"
#include "text/values.hpp"

namespace cardsteal::reader {

using namespace text;

namespace {

using std::to_string;

// Above the header or the first game. All of it is kept until the layout is known.
constexpr std::uint64_t max_lines_above = 10'000;
constexpr std::size_t max_bytes_above = std::size_t{1} << 20;

bool is_game(const Cells& row) { return row.count(is_word) == 0 && row.count(is_whole_number) > 0; }

bool has_numbers_in(const Columns& columns, const Cells& row) {
    return std::ranges::all_of(columns, [&](auto column) { return is_whole_number(row[column]); });
}

bool has_different_words_in(const Columns& columns, const Cells& row) {
    std::set<std::string> words;
    for (const std::size_t column : columns) {
        if (is_word(row[column])) words.insert(row[column]);
    }
    return words.size() == columns.size();
}

// 0, 1 or 1, 2, 3, and any longer such count.
bool counts_up_in(const Columns& columns, const Cells& row) {
    const bool starts_at_zero = whole_digits(row[columns.front()]) == "0";
    int next = starts_at_zero ? 0 : 1;
    for (const std::size_t column : columns) {
        if (whole_digits(row[column]) != to_string(next++)) return false;
    }
    return columns.size() >= (starts_at_zero ? 2U : 3U);
}

// pandas writes "0,1,2" above a table that has no names and no index. `cells` are by `split_plain`.
void refuse_pandas_header(const HeadRow& row, const Cells& cells) {
    const std::size_t count = cells.size();
    for (std::size_t column = 0; column < count; ++column) {
        if (cells[column] != to_string(column)) return;
    }
    if (count < 2 || !as_sheet_row(row.text)) return;
    refuse_line(row.line,
                "its cells count up from 0, so it may be a header. If it is one, put \"# \" before "
                "it. If it is a game, put another game above it");
}

// pandas prints "Pile 1  Pile 2  Final score" over an index and three cells. Taken for four names,
// that would put each pile over the cell to the left of its own.
void refuse_name_of_two_words(const HeadRow& row, const Cells& names, const Columns& piles) {
    const std::size_t last_pile = std::ranges::max(piles);
    bool has_wide_gap = false;
    std::string two_words;
    for (std::size_t column = 1; column < names.written.size(); ++column) {
        const std::string_view before = names.written[column - 1];
        const char* const end = before.data() + before.size();
        const std::string_view gap(end,
                                   static_cast<std::size_t>(names.written[column].data() - end));
        if (normalize(gap).size() > 1) {
            has_wide_gap = true;
        } else if (two_words.empty() && column - 1 > last_pile) {
            two_words = names[column - 1] + ' ' + names[column];
        }
    }
    if (!has_wide_gap || two_words.empty()) return;
    refuse_line(row.line, quote(two_words) +
                              " may be one name, and then the piles are in other columns. If it is "
                              "two names, put two spaces between them. If it is one, choose the "
                              "piles by number with --columns");
}

// The header's empty cells at its end are columns too.
Layout under_header(const HeadRow& row, const Cells& names, const Columns& piles) {
    if (names.separator == ' ') refuse_name_of_two_words(row, names, piles);
    Layout layout{.kind = Layout::Kind::sheet_under_header,
                  .top = row.line,
                  .separator = names.separator,
                  .piles = piles,
                  .width = names.written.size(),
                  .names = {names.written.begin(), names.written.end()}};
    if (names.separator != ' ') {  // A comment's # stays with the first name.
        const auto start = static_cast<std::size_t>(names.written.front().data() - row.text.data());
        layout.names.front().insert(0, row.text, 0, start);
    }
    return layout;
}

// Each `layout_by` function gives the layout if the head's last row settles it.

// For --columns with names: the header is the first line that has each of them once.
std::optional<Layout> layout_by_given_names(const HeadRow& row,
                                            const std::vector<std::string>& wanted) {
    std::vector<Cells> ways = ways_to_split(without_hash(row.text));
    ways.push_back(split(row.text, ','));  // For a lone name, or one such as "#1".
    for (const Cells& names : ways) {
        std::multimap<std::string, std::size_t> columns;
        for (const auto& name : names.texts()) columns.emplace(as_name(name), columns.size());
        Columns piles;
        for (const std::string& name : wanted) {
            if (columns.count(name) != 1) break;
            piles.push_back(columns.find(name)->second);
        }
        if (piles.size() == wanted.size()) return under_header(row, names, piles);
    }
    return std::nullopt;
}

// For --columns with numbers: words in those columns are a header, and numbers a game.
std::optional<Layout> layout_by_given_numbers(const Head& head, const Columns& piles) {
    const std::uint64_t line = head.back().line;
    const std::string& text = head.back().text;
    if (is_comment_in_any_file(text)) return std::nullopt;
    for (const Cells& cells : ways_to_split(text)) {
        const bool has_blanks = cells.separator == ' ';
        if (!has_blanks && has_different_words_in(piles, cells)) {
            return under_header(head.back(), cells, piles);
        }
        if (!has_numbers_in(piles, cells)) continue;
        if (counts_up_in(piles, cells)) {
            refuse_line(line,
                        std::string("its piles count up, so it may be a header. If it is one, put "
                                    "\"# \" before it. If it is a game, put ") +
                            (has_blanks ? "another game" : "a row of names") + " above it");
        }
        refuse_pandas_header(head.back(), split_plain(text));
        // A bad row above this one is a row too, and must not pass for a title.
        const auto first = std::find_if(head.begin(), head.end() - 1, [&](const HeadRow& row) {
            if (is_comment_in_any_file(row.text)) return false;
            return has_blanks ? numbers_in_prose(row.text) > 0
                              : row.text.find(cells.separator) != npos;
        });
        return Layout{.kind = Layout::Kind::sheet_without_header,
                      .top = first->line,
                      .separator = cells.separator,
                      .piles = piles,
                      .width = cells.written.size()};
    }
    return std::nullopt;
}

// A line that names the piles, with tabs, semicolons or commas between its names.
std::optional<Layout> layout_by_header(const HeadRow& row) {
    if (may_be_comment(row.text)) return std::nullopt;
    for (const Cells& names : ways_to_split(row.text)) {
        if (names.separator == ' ') continue;
        const Columns piles = piles_named(names).piles;
        if (!piles.empty()) return under_header(row, names, piles);
    }
    return std::nullopt;
}

// A comment, or words between blanks, may be mere prose. So it must name the piles more plainly.
Columns piles_in_prose(const HeadRow& row, const Cells& names) {
    const bool comment = may_be_comment(row.text);
    Columns piles = piles_named(names, !comment).piles;  // Not "# compare v1 v2".
    if (piles.empty()) return {};
    if (piles.back() - piles.front() >= piles.size()) return {};  // Not "Classes A and B".
    if (comment && piles.size() == names.size()) return {};       // "# N1,N2" changes nothing.
    return piles;
}

// Such prose is a header if the next row has a cell for each name, and numbers for the piles.
std::optional<Layout> layout_by_prose(const Head& head, const Cells& game) {
    const auto is_blank_line = [](const HeadRow& row) { return trim(row.text).empty(); };
    const auto above = std::find_if_not(head.rbegin() + 1, head.rend(), is_blank_line);
    if (above == head.rend()) return std::nullopt;

    const std::optional<Cells> sheet_row = as_sheet_row(head.back().text);
    const std::size_t most =
        sheet_row ? sheet_row->written.size() : game.size();  // With empty ones.
    for (const Cells& names : ways_to_split_names(without_hash(above->text))) {
        if (names.size() < game.size() || names.size() > most) continue;
        const Columns piles = piles_in_prose(*above, names);
        if (piles.empty() || !has_numbers_in(piles, game)) continue;
        Layout layout = under_header(*above, names, piles);
        layout.width = names.size();
        if (sheet_row) {
            layout.separator = sheet_row->separator;
        } else {
            layout.kind = Layout::Kind::plain_under_header;
        }
        return layout;
    }
    return std::nullopt;
}

// Without --columns: a header, or else a first game in which every number is a pile.
std::optional<Layout> layout_by_content(const Head& head, Purpose purpose) {
    if (auto layout = layout_by_header(head.back())) return layout;
    const Cells game = split_plain(head.back().text);
    if (game.size() == 0) return std::nullopt;
    if (auto layout = layout_by_prose(head, game)) return layout;
    if (!is_game(game)) return std::nullopt;
    const auto is_skipped = [&](const HeadRow& row) { return may_skip(row.text, game, purpose); };
    if (!std::all_of(head.begin(), head.end() - 1, is_skipped)) {
        refuse_above_first_game(head, game, purpose);
    }
    if (purpose != Purpose::contest) {
        if (game[0].empty()) refuse_first_game(head.back());  // Such as ",1,2,3".
        refuse_pandas_header(head.back(), game);
    }
    return Layout{.kind = Layout::Kind::plain_numbers,
                  .top = head.back().line,
                  .separator = game.separator,
                  .width = game.written.size()};
}

void refuse_unless_text(const HeadRow& row) {
    if (row.text.starts_with("PK\x03\x04") || row.text.starts_with("\xD0\xCF\x11\xE0")) {
        refuse_line(row.line, "this is a spreadsheet's workbook, not text: save it as CSV");
    }
    if (row.text.find('\0') != npos) {
        refuse_line(row.line,
                    "it has a NUL byte, so the file may be UTF-16 without a byte-order mark. Save "
                    "it as UTF-8");
    }
}

// A quote opens no cell in a comment, in a game's remark, or in the contest's title.
bool may_quote_cells(std::string_view line, const PileColumns& given, Purpose purpose) {
    if (is_comment_in_any_file(line)) return false;
    if (given.is_empty() && is_game(split_plain(line))) return false;
    return purpose != Purpose::contest || line.find_first_of("\t;,") != npos;
}

// A sheet that was sorted along with its header has games above it, which would get no answer.
void refuse_games_above(const Layout& layout, const Head& head) {
    if (!layout.has_header()) return;
    for (const auto& [line, text, end] : head) {
        if (line >= layout.top || may_be_comment(text)) continue;
        if (!has_numbers_in(layout.piles, layout.cells_of(text))) continue;
        refuse_line(line, "it may be a game, but it is above the header in line " +
                              to_string(layout.top) +
                              ". Move it below the header, or put \"# \" before it if it is not a "
                              "game");
    }
}

// The limit that the rows above line `top` are past, or else nothing. `bytes` is the whole head's.
std::string limit_passed(const Head& head, std::size_t bytes, std::uint64_t top) {
    if (top > max_lines_above + 1) return to_string(max_lines_above) + " lines";
    for (auto row = head.rbegin(); row != head.rend() && row->line >= top; ++row) {
        bytes -= row->text.size();
    }
    return bytes > max_bytes_above ? to_string(max_bytes_above >> 20) + " MiB" : "";
}

// What was left out without the user's word: the titles, or a header's other columns.
std::string note_on(const Layout& layout, const Head& head, const PileColumns& given) {
    if (layout.has_header()) {
        if (!given.is_empty() || layout.width == layout.piles.size()) return "";
        const Cells names = layout.header_cells();
        return at_line(layout.top, "the piles are the " + to_string(layout.piles.size()) +
                                       " columns " + quote(names[layout.piles.front()]) + " to " +
                                       quote(names[layout.piles.back()]));
    }
    std::string note;
    for (const HeadRow& row : head) {
        if (row.line >= layout.top || !has_text_before_remark(row.text)) continue;
        const char* const others = note.empty() ? "" : ", like the words above it";
        note = at_line(row.line, "skipped " + quote(row.text) + " as a title" + others);
    }
    return note;
}

}  // namespace

Layout find_layout(LineReader& lines, Head& head, const PileColumns& given, Purpose purpose,
                   const Note& note) {
    std::size_t bytes = 0;
    while (const auto line = lines.next()) {
        HeadRow& row = head.emplace_back(HeadRow{lines.number(), std::string(*line)});
        refuse_unless_text(row);
        if (may_quote_cells(row.text, given, purpose)) close_quotes(row.text, any_separator, lines);
        if (purpose == Purpose::sheet) row.end = lines.line_end();
        bytes += row.text.size();

        std::optional<Layout> layout;
        if (given.is_empty()) layout = layout_by_content(head, purpose);
        if (!given.numbers.empty()) layout = layout_by_given_numbers(head, given.numbers);
        if (!given.names.empty()) layout = layout_by_given_names(row, given.names);
        const std::uint64_t top = layout && layout->has_header() ? layout->top : row.line;
        if (const std::string limit = limit_passed(head, bytes, top); !limit.empty()) {
            head.pop_back();  // It is past the limit, and so is not to blame.
            refuse_head(head, given, purpose,
                        ", within the limit of " + limit + " above the header or the first game");
        }
        if (!layout) continue;
        refuse_games_above(*layout, head);
        if (const std::string words = note_on(*layout, head, given); !words.empty()) note(words);
        return *layout;
    }
    refuse_head(head, given, purpose);
}

}  // namespace cardsteal::reader
