#include "text/unicode.hpp"

#include <array>
#include <bit>
#include <cstdio>

namespace cardsteal::text {
namespace {

// The smallest code that needs this many bytes.
constexpr std::array<char32_t, 5> first_code{0, 0, 0x80, 0x800, 0x10000};

Character peek(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return {lead, text.substr(0, 1)};
    const Character bad{bad_byte, text.substr(0, 1)};
    if (length == 1 || length > 4 || length > text.size()) return bad;
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80) return bad;
        code = code << 6 | static_cast<char32_t>(byte & 0x3F);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < first_code[length] || code > 0x10FFFF || surrogate) return bad;
    return {code, text.substr(0, length)};
}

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
    const Character character = peek(text);
    text.remove_prefix(character.bytes.size());
    return character;
}

void append_utf8(std::string& text, char32_t code) {
    std::size_t length = 4;
    while (code < first_code[length]) --length;
    const char32_t lead_bits = length == 1 ? 0 : 0xFF00U >> length;
    text += static_cast<char>(lead_bits | code >> 6 * (length - 1));
    while (--length > 0) text += static_cast<char>(0x80 | (code >> 6 * (length - 1) & 0x3F));
}

std::string escape_bad_bytes(std::string_view text) {
    return escape_if(text, [](char32_t code) { return code == bad_byte; });
}

std::string escape(std::string_view text) { return escape_if(text, is_unprintable); }

std::string quote(std::string_view text, std::size_t most) {
    std::string_view rest = text;
    for (; most > 0 && !rest.empty(); --most) pop_character(rest);
    text.remove_suffix(rest.size());
    return '"' + escape(text) + (rest.empty() ? "\"" : "\"...");
}

}  // namespace cardsteal::text
