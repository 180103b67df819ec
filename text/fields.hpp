#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cardsteal::text {

/// With ASCII in place of full-width digits and commas, and a plain space for every other kind.
std::string normalize(std::string_view text);

std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);

/// A line's cells, if it has semicolons or commas, and otherwise its words.
struct Fields {
    char separator = ' ';
    /// Views of the line, without their quotes. Empty ones at the end are left out.
    std::vector<std::string_view> items;
};

/// Splits a normalized line, up to its comment.
Fields split_fields(std::string_view line);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Such as 12, -1, .5 and 1O. A spreadsheet's #N/A counts too: it stands where a number should.
bool begins_like_a_number(std::string_view field);

/// A title or a header: it has a letter, and fewer than half of its fields begin like a number.
bool is_title(const Fields& fields);

}  // namespace cardsteal::text
