#include "text/game_reader.hpp"

#include <algorithm>
#include <utility>

#include "cardsteal/game.hpp"
#include "text/error_cells.hpp"
#include "text/unicode.hpp"
#include "text/values.hpp"

namespace cardsteal::text {
namespace {

using std::to_string;

bool has_tab(std::string_view line) { return line.find('\t') != npos; }

// Whether a cell such as "1 500" stands among cells of one number each.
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
    return single > 0 && grouped > 0 && single + grouped == std::ssize(cells.items);
}

// `seen_commas` says whether an earlier line had any.
std::vector<Cards> read_fields(std::string_view line, const Fields& fields, const Header& header,
                               bool seen_commas) {
    const auto& items = fields.items;
    const std::size_t columns = header.columns() > 0 ? header.columns() : items.size();
    if (items.size() > columns) {
        throw InvalidInput(quote(line) + " has " + to_string(items.size()) +
                           " cells, but the header has " + to_string(columns));
    }
    std::vector<Cards> piles;
    piles.reserve(columns);
    for (std::size_t i = 0; i < columns; ++i) {
        if (!header.is_pile(i) && i < items.size() && means_total(items[i])) {
            throw InvalidInput(quote(line) + " is a row of totals, not a game");
        }
        if (!header.is_pile(i)) continue;
        if (i >= items.size() || items[i].empty()) {
            throw InvalidInput("cell " + to_string(i + 1) + " of " + quote(line) + " is missing" +
                               (i < items.size() ? "" : ": the header has " + to_string(columns)));
        }
        piles.push_back(parse_pile(items[i]));
    }
    if (piles.empty() && columns > 0) {
        throw InvalidInput("the header shows that no column is a pile");
    }

    const bool doubtful_comma = fields.separator == ',' && !seen_commas && columns != contest_piles;
    for (std::size_t i = 1; i < items.size(); ++i) {
        const bool touching = items[i].data() == items[i - 1].data() + items[i - 1].size() + 1;
        if (!touching || !header.is_pile(i - 1) || !header.is_pile(i)) continue;
        check_not_grouped(items[i - 1], fields.separator, items[i], doubtful_comma);
    }
    return piles;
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
    const bool at_start = lines_.number() == 0;
    try {
        for (auto line = at_start ? skip_titles() : lines_.next(); line; line = lines_.next()) {
            if (header_.columns() > 0 || !read_plain(*line)) read_row(*line);
            if (!piles_.empty()) return piles_;
        }
    } catch (const InvalidInput& error) {
        throw InvalidInput(at_line(error.what()));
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
    return "line " + to_string(lines_.number()) + ": " + std::string(message);
}

// Gives the first game's line, which alone shows what the lines above it were.
[[gnu::noinline]] std::optional<std::string_view> GameReader::skip_titles() {
    Header commented;
    while (const auto line = lines_.next()) {
        if (line->starts_with("PK\x03\x04") || line->starts_with("\xD0\xCF\x11\xE0")) {
            throw InvalidInput("this is a spreadsheet's workbook, not text: save it as CSV");
        }
        const std::string plain = normalize(*line);
        const std::string_view text = without_comment(plain);
        if (split_fields(text).items.empty()) {
            refuse_error_cell(plain, header_.find_comment(plain), header_);
            commented = Header::of_comment(plain).value_or(commented);
        } else if (is_title(text) && !header_.shows_game(plain) && !commented.shows_game(plain)) {
            note_(at_line("skipped " + quote(trim(plain)) + " as a title or header"));
            skipped_text_ = true;
            header_ = Header::of_title(plain);
            commented = {};
        } else {
            if (commented.is_as_wide_as(plain)) header_ = commented;
            const std::string_view row = cut_at(header_.find_comment(plain), plain);
            if (header_.separator() == '\t' && !has_tab(row)) header_ = {};
            if (!header_.other_columns().empty()) {
                note_("skipped the columns that are no piles: " + header_.other_columns());
                skipped_text_ = true;
            }
            seen_commas_ = seen_commas_ || header_.separator() == ',';
            return line;
        }
        seen_commas_ = seen_commas_ || split_fields(text).separator == ',';
    }
    return std::nullopt;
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
    piles_.clear();
    const std::string plain = normalize(line);
    const std::size_t comment = header_.find_comment(plain);
    refuse_error_cell(plain, comment, header_);
    const Fields fields = split_row(cut_at(comment, plain));
    if (!fields.items.empty()) piles_ = read_fields(line, fields, header_, seen_commas_);
    seen_commas_ = seen_commas_ || fields.separator == ',';
}

// People also use tabs as spaces, so they part cells only where something shows that they do.
Fields GameReader::split_row(std::string_view row) {
    Fields words = split_fields(row);
    if (words.items.empty()) return words;
    const std::size_t width_above = std::exchange(tabbed_width_, 0);
    if (!has_tab(row)) return words;

    const Fields cells = split_at('\t', row);
    if (cells.items == words.items) tabbed_width_ = cells.width;
    const bool lined_up = header_.other_columns().empty() && cells.items != words.items &&
                          words.items.size() == header_.columns();
    const bool by_tabs = header_.separator() == '\t' ? !lined_up : cells.width == width_above;
    return by_tabs || has_spaced_thousands(cells) ? cells : words;
}

std::vector<Cards> parse_piles(std::string_view line) {
    const std::string plain = normalize(line);
    refuse_error_cell(plain, find_unquoted(plain, '#'), {});
    return read_fields(line, split_fields(without_comment(plain)), {}, false);
}

}  // namespace cardsteal::text
