#include "reader/games.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/rules.hpp"
#include "reader/comments.hpp"
#include "reader/head.hpp"
#include "reader/layout.hpp"
#include "reader/names.hpp"
#include "reader/refusals.hpp"
#include "text/cells.hpp"
#include "text/lines.hpp"
#include "text/phrases.hpp"
#include "text/values.hpp"

namespace cardsteal::reader {

using namespace text;

namespace {

using std::to_string;
using Kind = Row::Kind;

constexpr auto how_to_fix_row = ". Fix the line, or put \"# \" before it if it is not a game";

// Such as "Sum", "Totals:" and "Class average". The last three are 合計, 小計 and 平均 in CP932.
bool means_totals(std::string_view written) {
    std::string label = lower_case(written);
    if (label == "sum") return true;
    label.erase(label.find_last_not_of("s:") + 1);
    constexpr std::array<std::string_view, 8> words{
        "total", "average",       "合計",          "小計",
        "平均",  "\x8D\x87\x8Cv", "\x8F\xAC\x8Cv", "\x95\xBD\x8B\xCF"};
    return std::ranges::any_of(words, [&](auto word) { return label.ends_with(word); });
}

std::string name_of_separator(char separator) {
    switch (separator) {
        case ',': return "commas";
        case ';': return "semicolons";
        case '\t': return "tabs";
        default: return "spaces";
    }
}

// The most whole numbers that stand side by side: 2 in "Cy;3;3", and 1 in "12 Jan 2026".
std::size_t numbers_side_by_side(const Cells& cells) {
    std::size_t most = 0;
    std::size_t count = 0;
    for (const std::string& cell : cells.texts()) {
        count = is_whole_number(cell) ? count + 1 : 0;
        most = std::max(most, count);
    }
    return most;
}

// If the one cell has a number for each pile, and at least two, this is what stands between them.
std::optional<char> separator_of_game_in(std::string_view cell, std::size_t piles) {
    std::vector<Cells> ways = ways_to_split(cell);
    ways.push_back(split_plain(cell));
    for (const Cells& parts : ways) {
        if (numbers_side_by_side(parts) >= std::max<std::size_t>(piles, 2)) return parts.separator;
    }
    return std::nullopt;
}

// For a row whose numbers have this separator between them, but are in one of the sheet's cells.
std::string why_in_one_cell(std::string_view row, char separator, const Layout& layout) {
    const bool is_wide = separator == ',' && (row.find("，") != npos || row.find("、") != npos);
    if (separator == layout.separator && !is_wide) {
        return "its numbers are in one quoted cell. Remove the quotes around them";
    }
    const std::string top = "line " + to_string(layout.top);
    return "its numbers are in one cell, with " + std::string(is_wide ? "full-width " : "") +
           name_of_separator(separator) + " between them. " +
           (layout.has_header() ? "Below the header in " + top : "From " + top + " on") + ", " +
           (is_wide ? "ASCII " : "") + name_of_separator(layout.separator) +
           " separate the cells. Use those in this line too" +
           (layout.has_header() ? ", or put \"# \" before " + top + " if it is a title" : "");
}

// A separator in a name moves all the cells after it. "Sato, Aiko,6,3,3," has one cell more than
// "Name,Class,Pile 1,Pile 2,Note", though an empty one, and its piles may be one column further on.
bool piles_may_have_moved(const Cells& row, const Layout& layout) {
    if (row.written.size() <= layout.written_width()) return false;
    // Without a header, piles that start the row have no name before them.
    if (!layout.has_header() && std::ranges::min(layout.piles) == 0) return false;
    const std::size_t extra = row.written.size() - layout.written_width();
    return std::ranges::all_of(layout.piles,
                               [&](auto column) { return is_whole_number(row[column + extra]); });
}

// Empty if the row's cells stand in their columns. `filled` leaves out the empty ones at its end.
std::string why_out_of_line(const Cells& row, std::size_t filled, const Layout& layout) {
    const auto compare = [&](std::size_t cells, std::size_t expected) {
        return "it has " + counted(cells, "cell") + ", but the " +
               (layout.has_header() ? "header" : "first game") + " has " + to_string(expected);
    };
    const auto put_quotes = [&] {
        return ". Put quotes around a cell that has " + name_of_separator(row.separator) + " in it";
    };
    if (!layout.allows_width(filled)) {
        if (filled < layout.width) return compare(filled, layout.width) + how_to_fix_row;
        return compare(filled, layout.width) + put_quotes() +
               ", or give the header the name that it lacks";
    }
    if (!piles_may_have_moved(row, layout)) return "";
    return compare(row.written.size(), layout.written_width()) + ", so its piles may have moved" +
           put_quotes() +
           (layout.has_header() ? ", or give the header the name that it lacks. If no cell has "
                                  "moved, delete the empty ones at the end"
                                : ", or give the first game as many cells");
}

// For a row whose piles could not be read.
std::string how_to_fix(const Cells& row, const Layout& layout) {
    if (!layout.has_pile_columns()) return how_to_fix_plain_line() + " if it has a label";
    for (const std::size_t column : layout.piles) {
        const std::string cell = row[column];
        if (is_whole_number(cell)) continue;
        if (cell.empty()) return ". Write 0 for an empty pile";
        const Cells parts = split_plain(cell);
        const std::size_t numbers = parts.count(is_whole_number);
        if (numbers > 1) return ". Give each pile its own column";
        if (numbers == 1 && !parts.remark.empty()) {
            return ". In a sheet, a comment needs its own column or line";
        }
        break;
    }
    return how_to_fix_row;
}

}  // namespace

GameReader::GameReader(Source source, Note note, const PileColumns& given, Purpose purpose)
    : lines_(std::move(source)),
      note_(std::move(note)),
      purpose_(purpose),
      layout_(find_layout(lines_, head_, given, purpose, note_)),
      has_sure_commas_(layout_.has_pile_columns()) {}

const Row* GameReader::next() {
    if (!read_next_row()) {
        if (!has_rows_) throw InvalidInput(input_has_no_game);
        return nullptr;
    }
    if (row_.kind == Kind::game) compare_with_first_game();
    return &row_;
}

// The head's rows come first. False at the end of the input.
[[gnu::always_inline]] inline bool GameReader::read_next_row() {
    if (!head_.empty()) {
        read_row(std::move(head_.front()));
        head_.pop_front();
        return true;
    }
    const std::optional<std::string_view> line = lines_.next();
    if (!line) return false;
    const bool needs_cells = layout_.has_pile_columns() || purpose_ == Purpose::sheet;
    if (!needs_cells && read_digits(*line)) return true;
    read_row({lines_.number(), std::string(*line), line_end()});
    return true;
}

inline void GameReader::compare_with_first_game() {
    if (++games_ == 1) first_size_ = row_.piles.size();
    if (first_size_ != 0 && first_size_ != row_.piles.size()) see_other_size();
    if (first_size_ == 1) lone_number_ = row_.piles.front();
    if (purpose_ == Purpose::sheet && !layout_.has_pile_columns() &&
        row_.piles.size() > layout_.width) {
        row_.kind = Kind::fault;
        row_.piles.clear();
        row_.cause =
            "it has more piles than the first game, so the answers have no free column. Put the "
            "longest game first";
    }
}

// Large files are mostly digits with single spaces. This leaves anything else to `read_row`.
inline bool GameReader::read_digits(std::string_view line) {
    row_.piles.clear();
    const auto value = [](char digit) { return static_cast<std::uint64_t>(digit - '0'); };
    for (const char *at = line.data(), *end = at + line.size(); at < end; ++at) {
        const char* const first = at;
        if (!is_digit(*at)) return false;
        std::uint64_t pile = value(*at++);
        // One digit or two is a toss-up in most files, so the second is taken without a branch.
        const std::uint64_t more = is_digit(*at) ? 1 : 0;
        pile += more * (pile * 9 + value(*at));
        for (at += more; is_digit(*at); ++at) pile = pile * 10 + value(*at);

        if (at - first > 18 || (at - first == 3 && *first == '0')) return false;
        if (*at != ' ' && at != end) return false;
        row_.piles.push_back(static_cast<Cards>(pile));
    }
    row_.line = lines_.number();
    row_.text = line;
    row_.kind = line.empty() ? Kind::no_game : Kind::game;
    return true;
}

// Only a sheet needs it, and after a CR the answer to any other game must not wait for more input.
std::string_view GameReader::line_end() {
    return purpose_ == Purpose::sheet ? lines_.line_end() : "";
}

[[gnu::noinline]] void GameReader::read_row(HeadRow written) {
    const std::uint64_t line = written.line;
    text_ = std::move(written.text);
    row_ = {line, text_, written.end};
    if (line < layout_.top) return;
    if (line == layout_.top && layout_.has_header()) {
        row_.kind = Kind::header;
        row_.cells = layout_.header_cells();
        return;
    }
    row_.cells = layout_.cells_of(text_);
    // Only the last line that was read can go on into the next.
    if (row_.cells.is_open && layout_.has_pile_columns() && line == lines_.number()) {
        close_quotes(text_, row_.cells.separator, lines_);
        row_.text = text_;
        row_.end = line_end();
        row_.cells = split(text_, row_.cells.separator, layout_.has_plain_rows());
    }
    std::tie(row_.kind, row_.cause) = read_cells(row_.cells);
    has_rows_ = has_rows_ || row_.kind != Kind::no_game;
    if (row_.kind == Kind::fault) refuse_late_header();
}

// If a header were skipped as a bad row is, the rows below it would be read by the wrong columns.
void GameReader::refuse_late_header() const {
    const Columns piles = piles_named(row_.cells).piles;
    if (piles.empty()) return;
    if (!layout_.has_pile_columns()) {
        refuse_line(row_.line, "this is a header, but a game is above it. Move it to the top");
    }
    if (!layout_.has_header()) return;  // --columns has said where the piles are.
    // Single letters beside the piles are a student's grades.
    const bool is_beside_piles = std::ranges::find_first_of(piles, layout_.piles) == piles.end();
    if (is_beside_piles && row_.cells[piles.front()].size() == 1) return;
    std::string advice = "Save each table in a file of its own";
    if (piles == layout_.piles) advice = "Put \"# \" before it";
    if (games_ == 0) advice = "Delete the one that does not name the piles";
    refuse_line(row_.line, "this is a second header. " + advice);
}

std::pair<Kind, std::string> GameReader::read_cells(const Cells& cells) {
    static const std::string see_csv = ". solve --csv accepts such a row, and gives it no answer";
    const std::size_t width = cells.size();
    if (width == 0 || is_comment_in_any_file(row_.text)) return {};
    if (layout_.has_pile_columns()) {
        std::string label;
        for (std::size_t column = 0; label.empty(); ++column) label = cells[column];
        if (is_comment_in_any_file(label)) return {};
        if (means_totals(label)) return {Kind::totals, "it holds totals or averages" + see_csv};
        if (const std::string cause = why_out_of_line(cells, width, layout_); !cause.empty()) {
            return {Kind::fault, cause};
        }
        if (std::ranges::all_of(layout_.piles, [&](auto at) { return cells[at].empty(); })) {
            // A row that was pasted with another separator must not pass for an absent student.
            if (const auto separator = separator_of_game_in(label, layout_.piles.size())) {
                return {Kind::fault, why_in_one_cell(row_.text, *separator, layout_)};
            }
            return {Kind::no_piles, "its pile columns are empty when it is split at " +
                                        name_of_separator(cells.separator) + see_csv};
        }
    }
    try {
        row_.piles = read_piles(cells, layout_.piles, has_sure_commas_);
    } catch (const InvalidInput& error) {
        return {Kind::fault, error.what() + how_to_fix(cells, layout_)};
    }
    has_sure_commas_ = has_sure_commas_ || cells.separator == ',';
    return {Kind::game, ""};
}

// A judge's input starts with the number of its games, or of a game's piles, or with both.
[[gnu::noinline]] void GameReader::see_other_size() {
    const std::size_t first = std::exchange(first_size_, 0);
    if (purpose_ == Purpose::contest) return;
    if (first == 1 && (games_ <= 3 || std::cmp_equal(lone_number_, row_.piles.size()))) {
        refuse_line(layout_.top,
                    "its one number may be a count, because longer games follow. Delete the "
                    "counts, or give a judge's input to `cardsteal answer`. If each line is a "
                    "game, put a longer one first");
    }
    if (purpose_ == Purpose::games_of_any_size) return;
    note_(at_line(row_.line, change_of_size(first, row_.piles.size())));
}

std::string change_of_size(std::size_t first, std::size_t piles) {
    return "the number of piles changes from " + to_string(first) + " to " + to_string(piles);
}

}  // namespace cardsteal::reader
