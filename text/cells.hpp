// Cuts a line into cells or words, and tells what kind of thing each one is.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cardsteal::text {

inline constexpr auto npos = std::string_view::npos;

/// With ASCII in place of full-width digits and commas, and of no-break and ideographic spaces.
/// All below takes text in this form.
std::string normalize(std::string_view text);

std::string lower_case(std::string_view text);
/// Without the spaces and tabs at its ends.
std::string_view trim(std::string_view text);

/// A space finds a tab too.
std::size_t find_unquoted(std::string_view line, char wanted, std::size_t from = 0);
/// What stands before this comment, if there is one, and before the blanks that line it up.
std::string_view cut_at(std::size_t comment, std::string_view line);
std::string_view without_comment(std::string_view line);

struct Fields {
    char separator = ' ';  ///< A space stands for any run of spaces and tabs, which parts words.
    /// Views of the line, without their quotes. Empty ones at the end are left out.
    std::vector<std::string_view> items;
    std::size_t width = 0;  ///< How many there are with those.

    /// Words are no cells, and empty cells do not count.
    [[nodiscard]] bool has_several_cells() const;
};

Fields split_at(char separator, std::string_view line);
/// A line's cells, if it has semicolons or commas, and otherwise its words.
Fields split_fields(std::string_view line);

constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_digits(std::string_view field);
/// "13" for 13, 13.0, 13.00 and 1.3e+01. Empty for what is no whole number, or may be a rounded
/// one.
std::string whole_digits(std::string_view field);
bool is_whole_number(std::string_view field);
bool has_number(const Fields& cells);
/// Such as 12, -1, .5 and 1O.
bool begins_like_a_number(std::string_view field);
bool has_letter(std::string_view field);

}  // namespace cardsteal::text
