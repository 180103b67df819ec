#include "text/layout.hpp"

#include <map>
#include <set>

#include "text/names.hpp"
#include "text/titles.hpp"
#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

using std::to_string;

bool is_game(const Cells& row) { return row.count(is_word) == 0 && row.count(is_whole_number) > 0; }

bool has_numbers_in(const Columns& columns, const Cells& row) {
    return std::ranges::all_of(columns, [&](auto column) { return is_whole_number(row[column]); });
}

// Each of the next three gives the layout if the head's last row settles it.

std::optional<Layout> layout_by_names(const HeadRow& row, const std::vector<std::string>& wanted) {
    std::vector<Cells> ways = ways_to_split(without_hash(row.text));
    ways.push_back(split(row.text, ','));  // For a lone name, or one such as "#1".
    for (const Cells& cells : ways) {
        std::multimap<std::string, std::size_t> columns;
        for (const auto& name : cells.texts()) columns.emplace(as_name(name), columns.size());
        Layout layout{row.line, true, cells.separator, {}, columns.size()};
        for (const std::string& name : wanted) {
            if (columns.count(name) != 1) break;
            layout.piles.push_back(columns.find(name)->second);
        }
        if (layout.piles.size() == wanted.size()) return layout;
    }
    return std::nullopt;
}

std::optional<Layout> layout_by_numbers(const Head& head, const Columns& piles) {
    const auto& [line, text] = head.back();
    for (const Cells& cells : text.starts_with("# ") ? std::vector<Cells>() : ways_to_split(text)) {
        const bool has_blanks = cells.separator == ' ';
        std::set<std::string> words;
        if (!has_blanks && std::ranges::all_of(piles, [&](auto column) {
                return is_word(cells[column]) && words.insert(cells[column]).second;
            })) {
            return Layout{line, true, cells.separator, piles};
        }
        if (!has_numbers_in(piles, cells)) continue;
        int next = whole_digits(cells[piles[0]]) == "0" ? 0 : 1;
        const auto counts_on = [&](auto at) {
            return whole_digits(cells[at]) == to_string(next++);
        };
        if (piles.size() > 2 && std::ranges::all_of(piles, counts_on)) {
            refuse_line(line,
                        "its piles count up, so it may be a header. Put \"# \" before a header, or "
                        "a row of names above a game");
        }
        const auto first = std::find_if(head.begin(), head.end() - 1, [&](const HeadRow& row) {
            return has_blanks ? may_be_game(row) : row.text.find(cells.separator) != npos;
        });
        return Layout{first->line, false, cells.separator, piles, 0, false, cells.written.size()};
    }
    return std::nullopt;
}

// A comment, or words parted by blanks, may be prose. It is a header only if the next row fits it.
std::optional<Layout> layout_under_prose(const HeadRow& above, const Cells& game) {
    for (const Cells& names : ways_to_split(without_hash(above.text))) {
        const Columns piles = piles_in_prose(names);
        if (piles.empty() || game.size() != names.size() || !has_numbers_in(piles, game)) continue;
        if (is_comment(above.text)) {
            if (piles.size() == names.size()) continue;
            // "# id x1 x2" is a header, and "# compare v1 v2" is none.
            const bool is_unclear = piles_named(names, false).empty();
            if (is_unclear) ask_for_columns(piles_unnamed, above.line, names);
        }
        return Layout{above.line, true, names.separator, piles, names.size(), true};
    }
    return std::nullopt;
}

std::optional<Layout> layout_by_header(const Head& head, Purpose purpose) {
    const auto& [line, text] = head.back();
    for (const Cells& cells : ways_to_split(text)) {
        const Columns piles =
            is_comment(text) || cells.separator == ' ' ? Columns() : piles_named(cells);
        if (!piles.empty()) return Layout{line, true, cells.separator, piles, cells.size()};
    }
    const Cells game = split_plain(text);
    if (game.size() == 0) return std::nullopt;
    const auto has_text = [](const HeadRow& row) { return !trim(row.text).empty(); };
    if (const auto above = std::find_if(head.rbegin() + 1, head.rend(), has_text);
        above != head.rend()) {
        if (auto layout = layout_under_prose(*above, game)) return layout;
    }
    if (!is_game(game)) return std::nullopt;
    const Head titles(head.begin(), head.end() - 1);
    if (purpose != Purpose::contest) refuse_headers(titles, game.size(), piles_unnamed);
    refuse_mistyped_games(titles);
    return Layout{line, false, game.separator, {}, 0, true, game.written.size()};
}

// What was left out without the user's word: the titles, or a header's other columns.
std::string note_on(const Layout& layout, const Head& head, const PileColumns& given) {
    std::string note;
    for (const auto& [line, text] : head) {
        if (!layout.has_header && line < layout.top && split_plain(text).size() > 0) {
            const char* const others = note.empty() ? "" : ", like the words above it";
            note = at_line(line, "skipped " + quote(text) + " as a title" + others);
        } else if (line == layout.top && given.is_empty() && layout.width > layout.piles.size()) {
            const Cells names = split(without_hash(text), layout.separator);
            note = at_line(line, "the piles are the " + to_string(layout.piles.size()) +
                                     " columns " + quote(names[layout.piles.front()]) + " to " +
                                     quote(names[layout.piles.back()]));
        }
    }
    return note;
}

}  // namespace

Layout find_layout(LineReader& lines, Head& head, const PileColumns& given, Purpose purpose,
                   const Note& note) {
    while (const auto line = lines.next()) {
        auto& [number, text] = head.emplace_back(HeadRow{lines.number(), std::string(*line)});
        if (text.starts_with("PK\x03\x04") || text.starts_with("\xD0\xCF\x11\xE0")) {
            refuse_line(number, "this is a spreadsheet's workbook, not text: save it as CSV");
        }
        // A quote in a game's remark opens no cell, and neither does one in the contest's title.
        const bool is_free_text =
            (given.is_empty() && is_game(split_plain(text))) ||
            (purpose == Purpose::contest && text.find_first_of("\t;,") == npos);
        if (!is_free_text) close_quotes(text, any_separator, lines);

        std::optional<Layout> layout;
        if (given.is_empty()) layout = layout_by_header(head, purpose);
        if (!given.numbers.empty()) layout = layout_by_numbers(head, given.numbers);
        if (!given.names.empty()) layout = layout_by_names(head.back(), given.names);
        if ((layout && layout->has_header ? layout->top : number) > max_lines_above + 1) {
            refuse_head(head, given,
                        ", within the limit of " + to_string(max_lines_above) +
                            " lines above the header or the first game");
        }
        if (!layout) continue;
        if (const std::string words = note_on(*layout, head, given); !words.empty()) note(words);
        return *layout;
    }
    refuse_head(head, given, "");
}

}  // namespace cardsteal::text
