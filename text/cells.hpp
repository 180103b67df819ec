// The reader's second step: a row to its cells, and what kind of thing a cell holds.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cardsteal::text {

inline constexpr auto npos = std::string_view::npos;

/// As a separator, a space stands for any run of blanks, and this for any separator or blank.
inline constexpr char any_separator = '\0';

struct Cells {
    char separator = ' ';
    std::vector<std::string> written{};  ///< As the row has them, quotes and all.
    std::string remark{};                ///< From its # on.
    std::string parted_by{};             ///< Under `any_separator`, the byte that ended each.
    bool is_open = false;                ///< Whether the last one's quote is still to close.
    bool has_stray_quote = false;        ///< Whether text follows a closing quote, as in "a"b.

    /// Without quotes, trimmed and normalised. Empty past the last cell.
    [[nodiscard]] std::string operator[](std::size_t column) const;
    /// How many there are without the empty ones at the end.
    [[nodiscard]] std::size_t size() const;
    /// Those, each as `[]` gives it.
    [[nodiscard]] std::vector<std::string> texts() const;
};

/// A # starts a comment in the columns for which `has_comments` holds, unless it starts a
/// spreadsheet's error.
Cells split(std::string_view row, char separator,
            const std::function<bool(std::size_t column)>& has_comments = nullptr);
/// A line of numbers, by its own separator and up to its comment.
Cells split_plain(std::string_view line);
/// A line of words, by each separator that it has: tab, semicolon, comma. Or else by its blanks.
std::vector<Cells> ways_to_split(std::string_view line);
/// "b" for "b # the last pile", but "Pile # 2" has no remark.
std::string_view before_remark(std::string_view text);

/// With ASCII in place of full-width digits and commas, and of no-break and ideographic spaces.
std::string normalize(std::string_view text);
std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);

constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\v' || c == '\f'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
/// All that is not ASCII counts, so that no encoding needs to be known.
constexpr bool is_letter(char c) { return (c & 0x80) != 0 || ((c | 32) >= 'a' && (c | 32) <= 'z'); }
bool has_letter(std::string_view cell);
inline bool is_digits(std::string_view cell) {
    return !cell.empty() &&
           std::all_of(cell.begin(), cell.end(), [](char c) { return is_digit(c); });
}
/// "13" for 13, 13.0, 13.00 and 1.3e+01. Empty for what is no whole number, or may be rounded.
std::string whole_digits(std::string_view cell);
inline bool is_whole_number(std::string_view cell) { return !whole_digits(cell).empty(); }
inline bool is_word(std::string_view cell) { return has_letter(cell) && !is_whole_number(cell); }
/// Such as 12, -1, .5 and 1O.
bool begins_like_a_number(std::string_view cell);
/// What a spreadsheet in any language writes for a number that it cannot show: ###, #N/A, #スピル!.
bool is_error_cell(std::string_view cell);

}  // namespace cardsteal::text
