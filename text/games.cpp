#include "text/games.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "text/error_cells.hpp"
#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

using std::to_string;

// Whether a cell such as "1 500" stands beside others, and each cell can be one number.
bool has_spaced_thousands(const Fields& cells) {
    const auto is_grouped = [](std::string_view cell) {
        const auto groups = split_at(' ', cell).items;
        const auto is_group = [](std::string_view digits) {
            return digits.size() == 3 && is_digits(digits);
        };
        return groups.size() > 1 && groups.front().size() <= 3 &&
               std::all_of(groups.begin() + 1, groups.end(), is_group);
    };
    const auto single = std::count_if(cells.items.begin(), cells.items.end(), is_digits);
    const auto grouped = std::count_if(cells.items.begin(), cells.items.end(), is_grouped);
    return grouped > 0 && single + grouped > 1 && single + grouped == std::ssize(cells.items);
}

// Whether a quoted cell is open at the end of this line, given whether one was at its start.
// Nothing if a quote would close one in the middle of a cell, which no spreadsheet writes.
std::optional<bool> ends_in_quotes(std::string_view line, bool quoted) {
    const auto is_edge = [&](std::size_t at) {
        return at >= line.size() || std::string_view(",; \t").find(line[at]) != npos;
    };
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (!quoted && line[at] == '#' && (at == 0 || line.substr(at, 2) == "# ")) break;
        if (line[at] != '"') continue;
        if (!quoted) {
            quoted = at == 0 || is_edge(at - 1);
        } else if (is_edge(at + 1)) {
            quoted = false;
        } else if (line[++at] != '"') {  // Two stand for one in the cell's text.
            return std::nullopt;
        }
    }
    return quoted;
}

}  // namespace

void GameReader::note_size(std::span<const Cards> piles) {
    if (first_size_ == 0) {
        first_size_ = piles.size();
        show_first_game(piles);
    } else if (!std::exchange(sizes_differ_, true)) {
        note_(at_line("the number of piles changes from " + to_string(first_size_) + " to " +
                      to_string(piles.size())));
    }
}

std::span<const Cards> GameReader::next_numbers() {
    const bool at_start = line_ == 0;
    try {
        if (std::exchange(row_is_open_, false)) join_lines(row_);
        for (auto line = at_start ? skip_titles() : next_line(); line; line = next_line()) {
            if (header_.binds() || !read_plain(*line)) read_row(*line);
            if (!piles_.empty()) return piles_;
        }
    } catch (const InvalidInput& error) {
        throw InvalidInput(at_line(error.what()).append(at_start ? advice_ : ""));
    }
    if (at_start) throw InvalidInput("the input has no game: expected piles, such as 1 2 3 2");
    return {};
}

void GameReader::show_first_game(std::span<const Cards> piles) const {
    if (!skipped_text_) return;
    std::string game;
    for (const Cards pile : piles) game += to_string(pile) + ' ';
    note_("read the first game as " + quote(trim(game), 100));
}

std::string GameReader::at_line(std::string_view message) const {
    return "line " + to_string(line_) + ": " + std::string(message);
}

std::optional<std::string_view> GameReader::next_line() {
    line_ = lines_.number() + 1;
    return lines_.next();
}

// If the row leaves a quoted cell open, appends the lines that close it. A line that is a whole
// game by itself shows that the quote was plain text, so its sender is not kept waiting.
void GameReader::join_lines(std::string& row) {
    if (!ends_in_quotes(normalize(row), false).value_or(false)) return;
    std::string rest;
    std::size_t count = 0;
    for (std::optional open = true; *open; ++count) {
        const auto line = lines_.peek(rest.size());
        if (!line || row.size() + rest.size() + line->size() >= max_line_bytes) return;
        const std::string plain = normalize(*line);
        const Fields cells = header_.split(plain);
        const bool is_game = header_.binds()
                                 ? header_.holds_game(cells) && cells.width >= header_.names.size()
                                 : titles_.shows_game(plain);
        open = ends_in_quotes(plain, true);
        if (is_game || !open) return;
        rest.append(" ").append(*line);
    }
    row += rest;
    for (; count > 0; --count) lines_.next();
}

// Gives the first game's line.
[[gnu::noinline]] std::optional<std::string_view> GameReader::skip_titles() {
    std::optional<Line> with_number;
    while (const auto line = next_line()) {
        if (line->starts_with("PK\x03\x04") || line->starts_with("\xD0\xCF\x11\xE0")) {
            throw InvalidInput("this is a spreadsheet's workbook, not text: save it as CSV");
        }
        row_ = *line;
        if (!titles_.shows_game(normalize(row_))) join_lines(row_);
        const std::string plain = normalize(row_);
        const Fields fields = split_fields(without_comment(plain));
        if (fields.items.empty() && !titles_.shows_game(plain)) {
            refuse_error_cell(plain, find_unquoted(plain, '#'), titles_.last_title());
            titles_.add_comment(plain);
        } else if (titles_.add_title(line_, plain)) {
            note_(at_line("skipped " + quote(trim(plain)) + " as a title or header"));
            skipped_text_ = true;
            if (fields.has_several_cells() && has_number(fields)) with_number = {line_, plain};
        } else {
            choose_header(plain);
            return row_;
        }
        seen_commas_ = seen_commas_ || fields.separator == ',';
    }
    // If all lines passed for titles, one with a number was meant as a game. Say what it lacks.
    if (with_number) {
        line_ = with_number->number;
        choose_header(with_number->text);
        read_cells(with_number->text);
    }
    return std::nullopt;
}

void GameReader::choose_header(std::string_view first_game) {
    const Titles::Candidate chosen = titles_.header_for(first_game);
    header_ = chosen.header;
    seen_commas_ = seen_commas_ || (header_.binds() && header_.separator == ',');
    if (header_.told) {
        skipped_text_ = true;
    } else {
        note_columns();
    }
    const Fields cells = header_.split(chosen.bad_row ? chosen.bad_row->text : first_game);
    for (std::size_t i = 0; !header_.told && cells.items.size() > 1 && i < cells.items.size();
         ++i) {
        if (header_.is_pile(i) && has_letter(cells.items[i]) &&
            !begins_like_a_number(cells.items[i])) {
            advice_ = "; --columns can say which columns are the piles";
        }
    }
    if (!chosen.bad_row) return;
    line_ = chosen.bad_row->number;
    read_cells(chosen.bad_row->text);  // It throws.
}

void GameReader::note_columns() {
    std::vector<std::string_view> piles;
    std::string others;
    std::set<std::string> kinds;  // Of the piles' names: "Pile 1" and "pile 2" are of one kind.
    for (std::size_t column = 0; column < header_.names.size(); ++column) {
        const std::string& name = header_.names[column];
        if (header_.is_pile(column)) {
            piles.push_back(name);
            std::string kind = lower_case(name);
            std::erase_if(kind, is_digit);
            kinds.insert(kind);
        } else {
            others += (others.empty() ? "" : ", ") +
                      (column == 0 && name.empty() ? "the unnamed first" : quote(name));
        }
    }
    if (!others.empty()) note_("skipped the columns that are no piles: " + others);
    if (kinds.size() > 1) {
        note_("took the columns " + quote_all(piles) +
              " for the piles; --columns can choose others");
    }
    skipped_text_ = skipped_text_ || !others.empty();
}

// Large files are mostly digits with single spaces. This leaves anything else to `read_row`.
bool GameReader::read_plain(std::string_view line) {
    piles_.clear();
    const auto value = [](char digit) { return static_cast<std::uint64_t>(digit - '0'); };
    for (const char* at = line.data(); at < line.data() + line.size(); ++at) {
        const char* const first = at;
        if (!is_digit(*at)) return false;
        std::uint64_t pile = value(*at++);
        // One digit or two is a toss-up in most files, so the second is taken without a branch.
        const std::uint64_t more = is_digit(*at) ? 1 : 0;
        pile += more * (pile * 9 + value(*at));
        for (at += more; is_digit(*at); ++at) pile = pile * 10 + value(*at);

        if (at - first > 18 || (at - first == 3 && *first == '0')) return false;
        if (*at != ' ' && *at != '\n') return false;
        piles_.push_back(static_cast<Cards>(pile));
    }
    if (!piles_.empty()) tabbed_width_ = 0;
    return true;
}

[[gnu::noinline]] void GameReader::read_row(std::string_view line) {
    if (!header_.leaves_out_columns() || std::count(line.begin(), line.end(), '"') % 2 == 0) {
        read_cells(line);
        return;
    }
    // With all its piles there, the game does not wait for the rest of a cell.
    row_ = std::string(line);
    row_is_open_ = header_.holds_game(header_.split(normalize(row_)));
    if (!row_is_open_) join_lines(row_);
    if (!row_is_open_ && std::count(row_.begin(), row_.end(), '"') % 2 == 1) {
        row_[row_.rfind('"')] = '\'';  // As in 5" tall, it must not hide the piles after it.
    }
    read_cells(row_);
}

void GameReader::read_cells(std::string_view line) {
    piles_.clear();
    const std::string plain = normalize(line);
    refuse_error_cell(plain, header_.find_comment(plain), header_);
    const Fields cells = split_row(plain);
    if (!cells.items.empty()) piles_ = header_.read(line, cells, seen_commas_);
    seen_commas_ = seen_commas_ || cells.separator == ',';
}

// People also type tabs as spaces, and then two in a row are no empty cell. So without a header
// they part cells only if the game above had as many, or if 1 500 may be one number between them.
Fields GameReader::split_row(std::string_view row) {
    Fields fields = header_.split(row);
    if (fields.items.empty()) return fields;
    const std::size_t width_above = std::exchange(tabbed_width_, 0);
    if (fields.separator == '\t' || row.find('\t') == npos) return fields;

    Fields cells = split_at('\t', cut_at(header_.find_comment(row), row));
    if (cells.items == fields.items) tabbed_width_ = cells.width;
    if (cells.width == width_above || has_spaced_thousands(cells)) return cells;
    return fields;
}

std::vector<Cards> parse_piles(std::string_view line) {
    const std::string plain = normalize(line);
    refuse_error_cell(plain, find_unquoted(plain, '#'), {});
    return Header().read(line, Header().split(plain), false);
}

}  // namespace cardsteal::text
