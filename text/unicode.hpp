#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cardsteal::text {

/// Stands for a byte that is no part of valid UTF-8.
inline constexpr char32_t bad_byte = 0xFFFFFFFF;

struct Character {
    char32_t code;
    std::string_view bytes;
};

/// Removes the first character from `text`, which must not be empty.
Character pop_character(std::string_view& text);

bool is_utf8(std::string_view text);

/// Valid UTF-8: each stray byte becomes text such as \xff.
std::string escape_bad_bytes(std::string_view text);

/// Safe for a terminal: control and invisible characters are escaped too.
std::string escape(std::string_view text);

/// A user's text for a message: escaped as in C, in quotes, and cut short after `most` characters.
std::string quote(std::string_view text, std::size_t most = 40);

}  // namespace cardsteal::text
