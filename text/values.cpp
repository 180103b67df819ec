#include "text/values.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "text/cells.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

std::string why_not_a_number(std::string_view text) {
    if (text.empty()) return "the number is missing";
    if (text.find('\0') != npos || !is_utf8(text)) {
        return "the text is neither UTF-8, nor UTF-16 with a byte-order mark";
    }
    if (is_error_cell(text)) return "it is a spreadsheet's error value";
    if (!begins_like_a_number(text)) return "it is not a number";
    if (text.front() == '-') return "it is negative";
    if (text.find_first_of("eE") != npos && text.find_first_not_of("0123456789.eE+-") == npos) {
        return "it may be rounded, because an exponent needs a whole number below 10^15 with all "
               "its digits";
    }
    while (!text.empty()) {
        // The last four are the blanks that typesetters put between groups of digits.
        constexpr std::u32string_view of_groups = U"0123456789 \t,;\u2007\u2009\u200A\u202F";
        if (of_groups.find(pop_character(text).code) == npos) {
            return "it must be a whole number, in digits only";
        }
    }
    return "it holds several numbers, or perhaps a thousands separator";
}

template <class Number>
Number parse_as(std::string_view text, std::string_view what, Number least, Number most) {
    return static_cast<Number>(parse_number(text, what, static_cast<std::uint64_t>(least),
                                            static_cast<std::uint64_t>(most)));
}

// Japanese keyboards and word processors have dashes and slashes of their own.
std::string with_ascii_signs(std::string_view text) {
    const std::string plain = normalize(text);
    std::string ascii;
    for (std::string_view rest = trim(plain); !rest.empty();) {
        const auto [code, bytes] = pop_character(rest);
        if (std::u32string_view(U"‐–−－ー〜～").find(code) != npos) {
            ascii += '-';
        } else {
            ascii += code == U'／' ? "/" : bytes;
        }
    }
    return ascii;
}

// Separated by commas, or else by spaces, except those around a range's dash.
std::vector<std::string> split_list(std::string_view text) {
    const std::string plain = with_ascii_signs(text);
    if (plain.ends_with(',')) {  // "--take 1, 4" must not pass for "1".
        throw InvalidInput(quote(text) +
                           " ends in a comma: delete it, or put a number right after it");
    }
    const bool has_commas = plain.find(',') != npos;
    std::vector<std::string> items;
    for (const std::string& item : split(plain, has_commas ? ',' : ' ').texts()) {
        const bool joined =
            !has_commas && !items.empty() && (items.back().ends_with('-') || item.starts_with('-'));
        if (!joined && !items.empty()) {
            check_not_grouped(items.back(), has_commas ? ',' : ' ', item);
        }
        (joined ? items.back() : items.emplace_back()) += item;
    }
    if (items.empty()) items.emplace_back();
    return items;
}

Range parse_range(std::string_view text, std::string_view what, Cards least, Cards most) {
    const std::string plain = with_ascii_signs(text);
    const std::size_t dash = plain.find('-', 1);
    const Cards first = parse_as(plain.substr(0, dash), what, least, most);
    if (dash == npos) return {first, first};
    if (dash + 1 == plain.size()) refuse(text, "a range", "its end is missing");
    const Cards last = parse_as(plain.substr(dash + 1), what, least, most);
    if (first > last) refuse(text, "a range", "its start is larger than its end");
    return {first, last};
}

std::vector<int> parse_amounts(std::string_view text) {
    std::vector<int> amounts;
    for (const std::string& item : split_list(text)) {
        const auto [first, last] = parse_range(item, "an amount to take", 1, max_take);
        for (Cards amount = first; amount <= last; ++amount) {
            amounts.push_back(static_cast<int>(amount));
        }
    }
    return amounts;
}

Share parse_share(std::string_view text) {
    const std::string plain = with_ascii_signs(text);
    if (plain == "0" || plain == "1") return {plain[0] - '0', 1};
    const std::size_t slash = plain.find('/');
    if (slash == npos || slash != plain.rfind('/')) {
        refuse(text, "a share to steal", "write 0, 1 or a fraction such as 1/3");
    }
    const int denominator =
        parse_as(plain.substr(slash + 1), "the denominator of a steal", 1, max_denominator);
    return {parse_as(plain.substr(0, slash), "the numerator of a steal", 0, denominator),
            denominator};
}

Hands parse_hands(std::string_view text) {
    const std::vector<std::string> parts = split_list(text);
    if (parts.size() != 2) refuse(text, "two hands", "write Taro's and Jiro's, such as 2,1");
    return {parse_as<Cards>(parts[0], "a hand's size", 0, max_cards),
            parse_as<Cards>(parts[1], "a hand's size", 0, max_cards)};
}

}  // namespace

void refuse(std::string_view text, std::string_view what, const std::string& cause) {
    throw InvalidInput(quote(text) + " is not " + std::string(what) + ": " + cause);
}

std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t least,
                           std::uint64_t most) {
    const std::string plain = normalize(text);
    const std::string digits = whole_digits(trim(plain));
    if (digits.empty()) refuse(text, what, why_not_a_number(trim(plain)));
    std::uint64_t number = 0;
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (result.ec != std::errc{} || number > most) {
        const std::string limit = most == max_cards ? "10^18" : std::to_string(most);
        refuse(text, what, "it is too large, and the limit is " + limit);
    }
    if (number < least) refuse(text, what, "it must be at least " + std::to_string(least));
    return number;
}

Cards parse_pile(std::string_view text) {
    if (Cards pile = 0; text.size() <= 18 && is_digits(text)) {  // Most cells of a large file.
        for (const char digit : text) pile = 10 * pile + (digit - '0');
        return pile;
    }
    return parse_as<Cards>(text, "a pile's size", 0, max_cards);
}

// Nobody writes two piles as "1 050" or as "1 500.00": the zero and the lone decimals give away
// that each is one number. "1 500" gives nothing away, and is two.
void check_not_grouped(std::string_view left, char separator, std::string_view right,
                       bool doubtful_comma) {
    if (right.size() < 3 || (separator != ' ' && separator != ',')) return;
    const std::string_view before = trim(left.substr(left.rfind('-') + 1));
    const std::string_view group = right.substr(0, right.find_first_of(". "));
    if (!is_digits(before) || before.size() > 3 || !is_digits(group) || group.size() != 3) return;
    const bool lone_decimals = separator == ' ' && right.find('.') != npos;
    if (group.front() != '0' && !lone_decimals && !doubtful_comma) return;
    throw InvalidInput(quote(std::string(left) + separator + std::string(right)) +
                       " may have a thousands separator: write one number without it, or two with "
                       "a space between them and no leading zero");
}

std::vector<Cards> parse_piles(std::span<const std::string> words) {
    std::vector<Cards> piles;
    for (std::size_t i = 0; i < words.size(); ++i) {
        piles.push_back(parse_pile(words[i]));
        if (i > 0) check_not_grouped(normalize(words[i - 1]), ' ', normalize(words[i]));
    }
    return piles;
}

std::vector<Cards> read_piles(const Cells& row, const Columns& columns, bool sure_commas) {
    std::vector<Cards> piles(columns.empty() ? row.size() : columns.size());
    const bool doubtful_comma =
        row.separator == ',' && !sure_commas && piles.size() != contest_piles;
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
        const std::size_t column = columns.empty() ? pile : columns[pile];
        const bool is_bare = column < row.written.size() && is_digits(row.written[column]);
        if (!is_bare && row[column].empty()) {
            throw InvalidInput("cell " + std::to_string(column + 1) + " is empty" +
                               (row.separator == '\t' ? ", because each tab ends a cell"
                                                      : ", so a pile is missing"));
        }
        piles[pile] = is_bare ? parse_pile(row.written[column]) : parse_pile(row[column]);
        if (pile == 0 || (!columns.empty() && columns[pile - 1] + 1 != column)) continue;
        check_not_grouped(row.written[column - 1], row.separator, row.written[column],
                          doubtful_comma);
    }
    return piles;
}

Range parse_pile_range(std::string_view text) {
    return parse_range(text, "a pile's size", 0, max_cards);
}

PileColumns parse_columns(std::string_view text) {
    PileColumns given{.quoted = quote(text)};
    std::set<std::string> different;
    const auto check_next = [&](const std::string& column) {
        constexpr auto what = "a list of columns";
        if (column.empty()) refuse(text, what, "a name is missing");
        if (!different.insert(column).second) refuse(text, what, "it has one twice");
        if (different.size() > max_piles) refuse(text, what, "a game cannot have so many piles");
    };
    if (with_ascii_signs(text).find_first_not_of("0123456789,- ") != npos) {
        const Cells names = split(text, ',');
        for (std::size_t column = 0; column < names.written.size(); ++column) {
            given.names.push_back(as_name(names[column]));
            check_next(given.names.back());
        }
        return given;
    }
    for (const std::string& item : split_list(text)) {
        const auto [first, last] = parse_range(item, "a column's number", 1, max_line_bytes);
        for (Cards column = first; column <= last; ++column) {
            check_next(std::to_string(column));
            given.numbers.push_back(static_cast<std::size_t>(column - 1));
        }
    }
    return given;
}

double parse_timeout(std::string_view text) {
    const std::string plain = normalize(text);
    char* end = nullptr;
    const double seconds = std::strtod(plain.c_str(), &end);
    const bool decimal = plain.find_first_not_of("0123456789.eE+-") == npos;
    if (decimal && *end == '\0' && seconds > 0 && seconds <= 86'400) return seconds;
    refuse(text, "a timeout", "write seconds, above 0 and up to 86400, such as 0.5");
}

Move parse_move(std::string_view text) {
    std::string line = normalize(text);
    std::replace(line.begin(), line.end(), ':', ' ');
    const Cells cells = split_plain(line);
    if (cells.size() != 2) refuse(text, "a move", "write the pile, then how many cards");
    return {parse_as<std::size_t>(cells[0], "a pile's number", 1, max_piles) - 1,
            parse_as(cells[1], "an amount to take", 1, max_take)};
}

std::optional<Player> parse_side(std::string_view text) {
    return parse_word<std::optional<Player>>(
        text, "a side to play as",
        {{"taro", Player::taro}, {"jiro", Player::jiro}, {"both", std::nullopt}});
}

Level parse_level(std::string_view text) {
    return parse_word<Level>(text, "a level", {{"perfect", Level::perfect}, {"easy", Level::easy}});
}

void GameOptions::check() const {
    std::ignore = rules();
    std::ignore = position({});
}

Rules GameOptions::rules() const {
    return Rules(parse_amounts(take), parse_share(steal),
                 parse_word<Rounding>(round, "a way to round",
                                      {{"up", Rounding::up}, {"down", Rounding::down}}));
}

Position GameOptions::position(std::vector<Cards> piles) const {
    return Position(std::move(piles), parse_hands(hands),
                    parse_word<Player>(turn, "a player whose turn it is",
                                       {{"taro", Player::taro}, {"jiro", Player::jiro}}));
}

}  // namespace cardsteal::text
