#include "text/games.hpp"

#include <algorithm>

#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

using std::to_string;

bool is_numeric(std::string_view cell) {
    return is_whole_number(cell) || is_error_cell(cell) ||
           (begins_like_a_number(cell) && !has_letter(cell));
}

// Such as "Aiko,1,2", "1 x 3" and "l 2", but not "Table 1".
bool may_be_game(const Cells& row) {
    const std::vector<std::string> cells = row.texts();
    const auto is_prose = [](const std::string& cell) {
        return cell.size() > 1 && has_letter(cell) && !begins_like_a_number(cell) &&
               cell.find_first_of("\r\n") == npos;
    };
    const auto numbers = std::count_if(cells.begin(), cells.end(), is_numeric);
    return (row.separator == ' ' ? 2 * numbers > std::ssize(cells) : numbers > 0) ||
           std::none_of(cells.begin(), cells.end(), is_prose);
}

// The columns of this row that hold numbers, but for the listed ones.
std::vector<std::size_t> numbers_in(const Cells& row, std::vector<bool> listed = {}) {
    listed.resize(row.written.size());
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < listed.size(); ++column) {
        if (is_whole_number(row[column]) && !listed[column]) columns.push_back(column);
    }
    return columns;
}

// The end of a refusal: the option for these ascending columns, on a line of its own to paste.
std::string name_the_piles(const std::vector<std::size_t>& columns) {
    std::string list;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const bool follows = i > 0 && columns[i - 1] + 1 == columns[i];
        if (follows && i + 1 < columns.size() && columns[i] + 1 == columns[i + 1]) continue;
        list.append(follows ? "-" : ",").append(to_string(columns[i] + 1));
    }
    return " name the piles, as in:\n    --columns " + (list.empty() ? "2-5" : list.substr(1));
}

}  // namespace

bool is_game(const Cells& row) {
    const std::vector<std::string> cells = row.texts();
    const auto fits = [](const std::string& cell) { return cell.empty() || is_numeric(cell); };
    return std::all_of(cells.begin(), cells.end(), fits) && !numbers_in(row).empty();
}

std::vector<Cards> read_piles(const Cells& row, const std::vector<std::size_t>& columns,
                              bool sure_commas) {
    std::vector<Cards> piles(columns.empty() ? row.size() : columns.size());
    const bool doubtful_comma =
        row.separator == ',' && !sure_commas && piles.size() != contest_piles;
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
        const std::size_t column = columns.empty() ? pile : columns[pile];
        const bool is_bare = column < row.written.size() && is_digits(row.written[column]);
        if (!is_bare && row[column].empty()) {
            throw InvalidInput(
                "cell " + to_string(column + 1) + " is empty" +
                (row.separator == '\t' ? ", as each tab ends a cell" : ", so a pile is missing"));
        }
        piles[pile] = is_bare ? parse_pile(row.written[column]) : parse_pile(row[column]);
        if (pile == 0 || (!columns.empty() && columns[pile - 1] + 1 != column)) continue;
        check_not_grouped(row.written[column - 1], row.separator, row.written[column],
                          doubtful_comma);
    }
    return piles;
}

std::span<const Cards> GameReader::next() {
    while (const auto line = lines_.next()) {
        row_.line = lines_.number();
        if (!is_below_titles_ || header_ || !read_digits(*line)) {
            read_row(*line);
            if (!row_.fault.empty() && !row_.is_title) refuse_line(row_.line, row_.fault);
        }
        if (row_.piles.empty()) continue;
        count_game();
        return row_.piles;
    }
    finish();
    return {};
}

const Row* GameReader::next_row() {
    gives_bad_rows_ = true;
    const auto line = lines_.next();
    line ? read_row(*line) : finish();
    if (line && !row_.piles.empty()) count_game();
    return line ? &row_ : nullptr;
}

inline void GameReader::count_game() {
    if (++games_ == 1) first_game_ = {row_.line, row_.piles.size()};
    if (row_.piles.size() != first_game_.second) see_other_size();
}

void GameReader::finish() {
    if (is_below_titles_) return;
    if (!header_ && suspect_) refuse_doubtful_titles({});
    throw InvalidInput(no_game);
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
    return true;
}

[[gnu::noinline]] void GameReader::read_row(std::string_view line) {
    const bool has_mark = line.starts_with("\uFEFF");
    row_ = {lines_.number(), std::string(line.substr(has_mark ? 3 : 0))};
    if (row_.line == 1) has_byte_order_mark = has_mark;
    row_.is_title = !is_below_titles_ && is_above_the_games();
    if (row_.is_title) return;
    if (header_) {
        read_under_header(*header_);
    } else {
        row_.cells = split_plain(row_.text);
        read_cells({});
    }
    is_below_titles_ = is_below_titles_ || !row_.piles.empty() || !row_.fault.empty();
}

// The row ends in a quoted cell. This appends the lines that close it.
void GameReader::close_quotes(char separator) {
    for (Cells rest{.is_open = true}; rest.is_open;) {
        row_.text += lines_.await_line_end();
        const auto line = lines_.next();
        if (line) rest = split('"' + std::string(*line), separator);
        if (!line || rest.has_stray_quote || row_.text.size() + line->size() > max_line_bytes) {
            refuse_line(row_.line, "a quote never closes: close it, or take it out");
        }
        row_.text += *line;
    }
}

// Takes in a comment, a title or the header. False for a row below them.
bool GameReader::is_above_the_games() {
    if (row_.text.starts_with("PK\x03\x04") || row_.text.starts_with("\xD0\xCF\x11\xE0")) {
        refuse_line(row_.line, "this is a spreadsheet's workbook, not text: save it as CSV");
    }
    const Cells plain = split_plain(row_.text);
    if (!header_ && told_.is_empty() && is_game(plain)) {
        refuse_doubtful_titles(plain);
        return false;
    }
    const bool may_be_row = !told_.numbers.empty() && row_.text.starts_with('#') &&
                            !row_.text.starts_with("# ") && row_.text.find_first_of("\t;,") != npos;
    const bool is_comment = plain.size() == 0 && !has_hash_column(row_.text) && !may_be_row;
    if (!header_ && !is_comment && split(row_.text, any_separator).is_open) {
        close_quotes(any_separator);
    }
    std::optional<Header> found = find_header(row_.text, told_);
    if (header_ && (!found || found->may_be_title || found->names.empty())) return false;
    if (header_ && !header_->may_be_title) {
        refuse_line(row_.line, "this is a second header: put \"# \" before the one that is none");
    }
    if (!found && !is_comment) add_title();
    header_ = std::move(found);
    row_.is_header = header_ && !header_->names.empty();
    if (!header_ || row_.is_header) return true;
    refuse_doubtful_titles(plain);
    return false;
}

void GameReader::add_title() {
    const std::vector<Cells> ways = ways_to_split(row_.text);
    const Cells& cells = *std::max_element(ways.begin(), ways.end(),
                                           [](auto& a, auto& b) { return a.size() < b.size(); });
    if (!has_hash_column(row_.text)) {
        // Under --columns 2-3, "Ann,," may be the row of an absent pupil.
        const auto is_there = [&](std::size_t column) { return column < cells.written.size(); };
        const bool has_told_cells =
            cells.separator != ' ' &&
            std::all_of(told_.numbers.begin(), told_.numbers.end(), is_there);
        const std::size_t likeness =
            (told_.names.empty() ? numbers_in(cells) : columns_named(told_.names, cells)).size();
        if (may_be_game(cells) || !told_.names.empty() || (has_told_cells && !told_.is_empty())) {
            row_.cells = cells;
            read_cells(told_.numbers);  // It names the cell at fault.
            if (row_.fault.empty()) find_fault("it is neither a game nor a title");
            row_.piles.clear();
            if (!suspect_ || likeness > suspect_->likeness) suspect_ = {row_, likeness};
            return;
        }
        note_on_titles_ = at_line(row_.line, "skipped " + quote(row_.text) + " as a title") +
                          (note_on_titles_.empty() ? "" : ", like the words above it");
    }
    Title title{row_.line, quote(row_.text)};
    for (const std::string& name : cells.texts()) {
        if (!is_whole_number(name)) title.listed.push_back(is_listed(name));
    }
    // "Pile 1 Pile 2" may be four names, or two.
    for (const std::size_t width : {cells.size(), title.listed.size()}) {
        titles_[{cells.separator, width}] = title;
    }
}

// No header has come, so the lines above this game must be mere titles.
void GameReader::refuse_doubtful_titles(const Cells& game) {
    const Cells& row = suspect_ ? suspect_->row.cells : game;
    const std::size_t piles = row.size();
    const Title* header = nullptr;
    for (const auto& [shape, title] : titles_) {
        const auto [separator, width] = shape;
        const bool fits = separator == ' ' ? width == piles : width > 1 && width + 1 >= piles;
        if (fits && (header == nullptr || title.line > header->line)) header = &title;
    }
    if (header != nullptr && told_.is_empty()) {
        refuse_line(header->line, header->quoted +
                                      " may be a header, but does not say which columns are the "
                                      "piles. Put \"# \" before a title, or" +
                                      name_the_piles(numbers_in(row, header->listed)));
    }
    if (suspect_ && !told_.names.empty()) {
        refuse_line(suspect_->row.line, "no column, or more than one, is named " +
                                            quote(told_.names[suspect_->likeness]) +
                                            ". Give --columns the header's names, or numbers");
    }
    if (suspect_ && (!gives_bad_rows_ || game.written.empty())) {
        refuse_line(suspect_->row.line, suspect_->row.fault);
    }
    if (!note_on_titles_.empty()) note_(note_on_titles_);
}

void GameReader::read_under_header(Header& header) {
    if (row_.text.starts_with("# ")) return;
    Cells& row = row_.cells = header.split(row_.text);
    if (row.is_open) {
        close_quotes(header.separator);
        row = header.split(row_.text);
    }
    // A row without the header's separator has its own, or is a comment.
    const std::size_t names = header.names.size();
    if (row.written.size() == 1 || (header.separator == ' ' && !header.finds_game_in(row))) {
        Cells own = split_plain(row_.text);
        const bool is_label = row.separator != ' ' && numbers_in(own).empty();  // As "Ann Lee" is.
        if (own.size() == 0 || (names > 0 && !own.is_open && !is_label)) row = std::move(own);
    }
    const std::size_t width = row.size();
    if (width == 0) return;
    read_cells(header.piles);
    if (row_.lacks_piles) return;
    // Blanks cannot show which cell is empty, so among them none may lack.
    if (told_.numbers.empty() && (row.separator == ' ' ? width != names : width > names)) {
        row_.fault = "it has " + counted(width, "cell") + ", but the header has " +
                     to_string(names) +
                     ". Mend the line, or give --columns the numbers of the piles' columns";
    } else if (told_.is_empty()) {
        check_doubts(header);
    }
    if (!row_.fault.empty()) row_.piles.clear();
}

// All that --columns would settle.
void GameReader::check_doubts(Header& header) {
    const Cells& row = row_.cells;
    const auto advice = [&] {
        return name_the_piles(header.finds_game_in(row) ? header.piles : numbers_in(row));
    };
    for (const std::size_t rival : header.rivals) {
        if (!is_whole_number(row[rival])) continue;
        refuse_line(row_.line, "the column " + quote(header.names[rival]) +
                                   " has a number too, and may be a pile or not. Please" +
                                   advice());
    }
    std::erase_if(header.rivals, [&](std::size_t rival) { return !row[rival].empty(); });
    if (row_.text.starts_with('#') && header.finds_game_in(row)) {
        row_.fault = quote(row_.text) +
                     " may be a game or a comment. Put a space after a comment's #, or" + advice();
    }
    for (std::size_t column = 0; column < row.written.size(); ++column) {
        if (!is_digits(row.written[column]) && means_total(row[column])) {
            find_fault(quote(row_.text) + " is a row of totals");
        }
    }
}

void GameReader::read_cells(const std::vector<std::size_t>& columns) {
    try {
        row_.piles = read_piles(row_.cells, columns, seen_commas_ || header_);
        seen_commas_ = seen_commas_ || (row_.cells.separator == ',' && !row_.piles.empty());
    } catch (const InvalidInput& error) {
        find_fault(error.what());
        const auto is_empty = [&](std::size_t column) { return row_.cells[column].empty(); };
        row_.lacks_piles =
            !columns.empty() && std::all_of(columns.begin(), columns.end(), is_empty);
        if (row_.lacks_piles) row_.fault += ". With solve --csv, a row without piles is no error";
    }
}

// A judge's input starts with the number of its games, or of a game's piles, or with both.
[[gnu::noinline]] void GameReader::see_other_size() {
    const auto [line, size] = first_game_;
    if (size == 1 && games_ <= 3) {
        refuse_line(
            line,
            "its one number may be a count, as longer games follow. Leave counts out, or give a "
            "judge's input to `cardsteal answer`. If it is a game, move it below a longer one");
    }
    if (std::exchange(expects_any_size, true)) return;
    note_(at_line(row_.line, "the number of piles changes from " + to_string(size) + " to " +
                                 to_string(row_.piles.size())));
}

void GameReader::find_fault(const std::string& cause) {
    row_.fault = cause + ". Mend the line, or put \"# \" before it if it is no game";
}

}  // namespace cardsteal::text
