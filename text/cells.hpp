// A row's cells, and what kind of thing a cell holds.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/lines.hpp"

namespace cardsteal::text {

inline constexpr auto npos = std::string_view::npos;

/// As a separator, a space stands for any run of blanks, and this for a tab, semicolon or comma.
inline constexpr char any_separator = '\0';

using Columns = std::vector<std::size_t>;  ///< Each counts from 0.

/// Views into the row that was split, which must outlive them.
struct Cells {
    char separator = ' ';
    std::vector<std::string_view> written{};  ///< As the row has them, quotes and all.
    std::string_view remark{};                ///< From its # on.
    bool is_open = false;                     ///< Whether the last cell's quote is still to close.
    bool has_stray_quote = false;             ///< Whether text follows a closing quote: "a"b.

    /// Without quotes, trimmed and normalised. Empty past the last cell.
    [[nodiscard]] std::string operator[](std::size_t column) const;
    /// How many cells there are without the empty ones at the end.
    [[nodiscard]] std::size_t size() const;
    /// Those cells, each as `[]` gives it.
    [[nodiscard]] std::vector<std::string> texts() const;
    [[nodiscard]] std::size_t count(bool (*test)(std::string_view cell)) const;
};

/// By RFC 4180. In a plain line 、 and ， are commas too, and a # starts a remark unless it starts
/// a spreadsheet's error.
Cells split(std::string_view row, char separator, bool is_plain = false);
/// A line of numbers, by its own separator and up to its remark.
Cells split_plain(std::string_view line);
/// The same line as a sheet's row, in which a # starts no remark. Only a line with an ASCII
/// separator can be one.
std::optional<Cells> as_sheet_row(std::string_view line);
/// A line of words, by each separator that it has: tab, semicolon, comma. Or else by its blanks.
/// Beside a tab or a semicolon, commas that all have a space after them are mere punctuation.
std::vector<Cells> ways_to_split(std::string_view line);
/// Splits only where prose has no break: at a comma or a semicolon with no space after it, at a
/// tab, and at two spaces or more that do not end a sentence.
Cells split_as_row(std::string_view line);
/// If the row ends within a quoted cell, this appends the lines that close its quotes.
void close_quotes(std::string& row, char separator, LineReader& lines);

/// The text of a cell that is quoted as RFC 4180 has it, with each quote inside doubled.
std::optional<std::string> unquote(std::string_view cell);
/// With ASCII in place of full-width digits, letters and commas, and of wide and no-break spaces.
std::string normalize(std::string_view text);
std::string lower_case(std::string_view text);
/// As a column's name is compared: in lower case, and on one line.
std::string as_name(std::string cell);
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
/// Such as 12, -1, .5 and 1O.
bool begins_like_a_number(std::string_view cell);
/// What a spreadsheet in any language writes for a number that it cannot show: ###, #N/A, #スピル!.
bool is_error_cell(std::string_view cell);
/// Such as Aiko and #ID, but not 1.3e+01 or #N/A.
inline bool is_word(std::string_view cell) {
    return has_letter(cell) && !is_whole_number(cell) && !is_error_cell(cell);
}

}  // namespace cardsteal::text
