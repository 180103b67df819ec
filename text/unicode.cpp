#include "text/unicode.hpp"

#include <utf8.h>

#include <array>
#include <cstdio>
#include <string>

namespace cardsteal::text {
namespace {

// Controls, and the characters that have no width or reorder the text around them.
bool is_unprintable(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0xA0) || code == 0xAD || code == 0x61C ||
           (code >= 0x2000 && code <= 0x200F) || (code >= 0x2028 && code <= 0x202F) ||
           (code >= 0x2060 && code <= 0x206F) || code == 0xFEFF || code == bad_byte;
}

std::string escaped(Character character) {
    switch (character.code) {
        case '\n': return "\\n";
        case '\r': return "\\r";
        case '\t': return "\\t";
        case '\\': return "\\\\";
        case '"': return "\\\"";
        default: break;
    }
    std::array<char, 16> text{};
    if (character.bytes.size() == 1) {
        std::snprintf(text.data(), text.size(), "\\x%02x", character.bytes.front() & 0xFF);
    } else {
        std::snprintf(text.data(), text.size(), "\\u%04x", static_cast<unsigned>(character.code));
    }
    return text.data();
}

std::string escape_if(std::string_view text, bool (*needs_escape)(char32_t)) {
    std::string result;
    while (!text.empty()) {
        const Character character = pop_character(text);
        result += needs_escape(character.code) ? escaped(character) : std::string(character.bytes);
    }
    return result;
}

}  // namespace

Character pop_character(std::string_view& text) {
    const char* const first = text.data();
    const char* end = first;
    const bool valid = (*first & 0x80) == 0 ||
                       utf8::find_invalid(first, first + text.substr(0, 4).size()) != first;
    const char32_t code = valid ? utf8::unchecked::next(end) : bad_byte;
    const std::string_view bytes(first, valid ? static_cast<std::size_t>(end - first) : 1);
    text.remove_prefix(bytes.size());
    return {code, bytes};
}

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::string escape_bad_bytes(std::string_view text) {
    return escape_if(text, [](char32_t code) { return code == bad_byte; });
}

std::string escape(std::string_view text) { return escape_if(text, is_unprintable); }

std::string quote(std::string_view text, std::size_t most) {
    std::string_view rest = text;
    for (; most > 0 && !rest.empty(); --most) pop_character(rest);
    text.remove_suffix(rest.size());
    const auto is_special = [](char32_t c) { return is_unprintable(c) || c == '"' || c == '\\'; };
    return '"' + escape_if(text, is_special) + (rest.empty() ? "\"" : "\"...");
}

}  // namespace cardsteal::text
