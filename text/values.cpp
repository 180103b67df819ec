#include "text/values.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <utility>

#include "text/fields.hpp"
#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

[[noreturn]] void refuse(std::string_view text, std::string_view what, const std::string& cause) {
    throw InvalidInput(quote(text) + " is not " + std::string(what) + ": " + cause);
}

std::string why_not_a_number(std::string_view text) {
    const auto only = [&](std::string_view characters) {
        return text.find_first_not_of(characters) == std::string_view::npos;
    };
    if (text.empty()) return "the number is missing";
    if (text.find('\0') != std::string_view::npos || escape_bad_bytes(text) != text) {
        return "the text is neither UTF-8, nor UTF-16 with a byte-order mark";
    }
    if (!begins_like_a_number(text)) return "it is not a number";
    if (text.front() == '#') return "it is a spreadsheet's error value";
    if (text.front() == '-') return "it is negative";
    if (only("0123456789 ,;")) return "it holds two numbers or more, or a separator in one";
    return "it must be a whole number, in digits only";
}

int parse_int(std::string_view text, std::string_view what, int least, int most) {
    return static_cast<int>(parse_number(text, what, static_cast<std::uint64_t>(least),
                                         static_cast<std::uint64_t>(most)));
}

// Unlike a line's cells, these keep an empty last part: "--take 1, 4" must not pass for "1".
std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char c : normalize(text)) {
        if (c == separator) {
            parts.emplace_back();
        } else {
            parts.back() += c;
        }
    }
    if (separator == ',' && parts.size() > 1 && trim(parts.back()).empty()) {
        throw InvalidInput(quote(text) + " ends in a comma: write the list without spaces");
    }
    return parts;
}

template <class Value>
Value parse_word(std::string_view text, std::string_view what,
                 std::initializer_list<std::pair<std::string_view, Value>> words) {
    std::string choices;
    for (const auto& [word, value] : words) {
        if (lower_case(text) == word) return value;
        choices += (choices.empty() ? "write " : " or ") + std::string(word);
    }
    refuse(text, what, choices);
}

std::vector<int> parse_amounts(std::string_view text) {
    constexpr std::string_view what = "an amount to take";
    std::vector<int> amounts;
    for (const std::string& item : split(text, ',')) {
        const std::size_t dash = item.find('-', 1);
        const int first = parse_int(item.substr(0, dash), what, 1, max_take);
        const int last =
            dash == std::string::npos ? first : parse_int(item.substr(dash + 1), what, 1, max_take);
        if (first > last) refuse(item, "a range of amounts to take", "it runs backwards");
        for (int amount = first; amount <= last; ++amount) amounts.push_back(amount);
    }
    return amounts;
}

Share parse_share(std::string_view text) {
    const std::vector<std::string> parts = split(text, '/');
    if (parts.size() == 1 && (parts[0] == "0" || parts[0] == "1")) return {parts[0][0] - '0', 1};
    if (parts.size() != 2) refuse(text, "a share to steal", "write 0, 1 or a fraction such as 1/3");
    const int denominator = parse_int(parts[1], "the denominator of a steal", 1, max_denominator);
    return {parse_int(parts[0], "the numerator of a steal", 0, denominator), denominator};
}

Hands parse_hands(std::string_view text) {
    const std::vector<std::string> parts = split(text, ',');
    if (parts.size() != 2) refuse(text, "two hands", "write Taro's and Jiro's, such as 2,1");
    const auto hand = [](std::string_view part) {
        return static_cast<Cards>(parse_number(part, "a hand's size", 0, max_cards));
    };
    return {hand(parts[0]), hand(parts[1])};
}

}  // namespace

std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t least,
                           std::uint64_t most) {
    const std::string plain = normalize(text);
    const std::string_view digits = trim(plain);
    if (digits.empty() || !std::all_of(digits.begin(), digits.end(), is_digit)) {
        refuse(text, what, why_not_a_number(digits));
    }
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
    return static_cast<Cards>(parse_number(text, "a pile's size", 0, max_cards));
}

Move parse_move(std::string_view text) {
    std::string line = normalize(text);
    std::replace(line.begin(), line.end(), ':', ' ');
    const Fields fields = split_fields(line);
    if (fields.items.size() != 2) refuse(text, "a move", "write the pile, then how many cards");
    const std::uint64_t pile = parse_number(fields.items[0], "a pile's number", 1, max_piles);
    return {static_cast<std::size_t>(pile - 1),
            parse_int(fields.items[1], "an amount to take", 1, max_take)};
}

std::optional<Player> parse_side(std::string_view text) {
    return parse_word<std::optional<Player>>(
        text, "a side to play as",
        {{"taro", Player::taro}, {"jiro", Player::jiro}, {"both", std::nullopt}});
}

Level parse_level(std::string_view text) {
    return parse_word<Level>(text, "a level", {{"perfect", Level::perfect}, {"easy", Level::easy}});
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

Position GameOptions::dealt(Solver& solver, std::optional<Player> side, std::uint64_t seed) const {
    const Position empty = position({});
    if (const auto found = deal(solver, side, seed, empty.hands(), empty.turn())) return *found;
    throw InvalidInput("these rules allow no deal that " +
                       std::string(side ? name(*side) : "either player") +
                       " can win; name some piles to play all the same");
}

}  // namespace cardsteal::text
