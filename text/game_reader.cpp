#include "text/game_reader.hpp"

#include <algorithm>
#include <utility>

#include "cardsteal/game.hpp"
#include "text/unicode.hpp"
#include "text/values.hpp"

namespace cardsteal::text {
namespace {

using std::to_string;

bool has_tab(std::string_view line) { return line.find('\t') != std::string_view::npos; }

// Could two neighbouring numbers be groups of digits in one? Only a group has a reason to start
// with 0. Otherwise it takes a bare comma, in an input that shows no other use of commas.
void check_not_grouped(std::string_view left, char separator, std::string_view right,
                       bool doubtful_comma) {
    if ((separator != ' ' && separator != ',') || left.size() > 3 || right.size() != 3) return;
    if (right.front() != '0' && !doubtful_comma) return;
    throw InvalidInput(quote(std::string(left) + separator + std::string(right)) +
                       " perhaps has a thousands separator: leave it out of one number, or write "
                       "two with a space between and no leading zero");
}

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
    if (single == 0 || single == std::ssize(cells.items)) return false;
    return single + std::count_if(cells.items.begin(), cells.items.end(), is_grouped) ==
           std::ssize(cells.items);
}

// Only this label tells a spreadsheet's last row from a game.
bool labels_totals(std::string_view cell) {
    const std::string label = lower_case(cell);
    return label == "total" || label == "sum" || label == "合計" || label == "\x8D\x87\x8C\x76";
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
        if (!header.is_pile(i) && i < items.size() && labels_totals(items[i])) {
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

GameReader::GameReader(Source source, std::function<void(const std::string&)> note)
    : lines_(std::move(source)), note_(std::move(note)) {}

std::span<const Cards> GameReader::next() {
    try {
        while (const auto line = lines_.next()) {
            if (!unheaded_ || !read_plain(*line)) read_any(*line);
            if (!piles_.empty()) return piles_;
        }
    } catch (const InvalidInput& error) {
        throw InvalidInput(at_line(error.what()));
    }
    if (!seen_game_) throw InvalidInput("the input has no game: expected piles, such as 1 2 3 2");
    return {};
}

std::string GameReader::at_line(std::string_view message) const {
    return "line " + to_string(lines_.number()) + ": " + std::string(message);
}

// Large files are mostly digits with single spaces. This leaves anything else to `read_any`.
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

[[gnu::noinline]] void GameReader::read_any(std::string_view line) {
    piles_.clear();
    const std::string plain = normalize(line);
    if (trim(plain).starts_with('#')) {
        refuse_if_spoilt(plain);
        if (seen_game_) return;
        if (Header header = Header::of_comment(plain); header.columns() > 0) {
            commented_header_ = std::move(header);
        }
        return;
    }
    const std::string_view game = without_comment(plain);
    Fields fields = split_game(game);
    const bool has_commas = fields.separator == ',';
    if (!fields.items.empty() && !seen_game_ && !skip_title(plain)) {
        seen_game_ = true;
        settle_header(game);
        fields = split_game(game);
    }
    if (!fields.items.empty() && seen_game_) {
        piles_ = read_fields(line, fields, header_, seen_commas_ || header_.separator() == ',');
        const Fields tabbed = has_tab(game) ? split_at('\t', game) : Fields();
        tabbed_width_ =
            std::all_of(tabbed.items.begin(), tabbed.items.end(), is_digits) ? tabbed.width : 0;
    }
    seen_commas_ = seen_commas_ || has_commas;
}

bool GameReader::skip_title(std::string_view plain) {
    for (const Header* above : {&header_, &commented_header_}) {
        if (above->shows_game(split_at(above->separator(), plain))) return false;
    }
    std::optional<Header> header = Header::of_title(plain);
    if (!header) return false;
    header_ = std::move(*header);
    commented_header_ = {};
    note_(at_line("skipped " + quote(trim(plain)) + " as a title or header"));
    return true;
}

// Only the first game shows what the lines above it were.
void GameReader::settle_header(std::string_view game) {
    if (const std::size_t columns = commented_header_.columns(); columns > 0) {
        const Fields cells = split_at(commented_header_.separator(), game);
        if (cells.items.size() == columns || cells.width == columns) header_ = commented_header_;
    }
    if (header_.separator() == '\t' && !has_tab(game)) header_ = {};
    unheaded_ = header_.columns() == 0;
    if (!header_.other_columns().empty()) {
        note_("skipped the columns that are no piles: " + header_.other_columns());
    }
}

// A row whose first number a spreadsheet could not show looks like a comment, and must not vanish.
void GameReader::refuse_if_spoilt(std::string_view comment) const {
    Fields cells = split_game(comment);
    if (!seen_game_ && cells.separator == ' ' && has_tab(comment)) cells = split_at('\t', comment);
    if (cells.items.empty()) return;
    const std::string_view first = cells.items.front();
    const bool is_row = cells.separator != ' ' && cells.items.size() > 1;
    if (!begins_like_a_number(first) && !(is_row && is_error_cell(first))) return;
    for (std::size_t i = 1; i < cells.items.size(); ++i) {
        const std::string_view cell = without_comment(cells.items[i]);
        if (cell.empty() && cells.separator == ' ') break;
        const bool is_number = begins_like_a_number(cell) && !has_letter(cell);
        if (header_.is_pile(i) && !cell.empty() && !is_number && !is_error_cell(cell)) return;
    }
    parse_pile(first);
}

// People also use tabs as spaces, so they part cells only where something shows that they do.
Fields GameReader::split_game(std::string_view game) const {
    if (has_tab(game)) {
        Fields cells = split_at('\t', game);
        if (header_.separator() == '\t' || cells.width == tabbed_width_ ||
            has_spaced_thousands(cells)) {
            return cells;
        }
    }
    return split_fields(game);
}

std::vector<Cards> parse_piles(std::string_view line) {
    const std::string plain = normalize(line);
    return read_fields(line, split_fields(without_comment(plain)), {}, false);
}

std::vector<Cards> parse_piles(std::span<const std::string> words) {
    std::vector<Cards> piles;
    for (std::size_t i = 0; i < words.size(); ++i) {
        piles.push_back(parse_pile(words[i]));
        if (i > 0) check_not_grouped(normalize(words[i - 1]), ' ', normalize(words[i]), false);
    }
    return piles;
}

}  // namespace cardsteal::text
