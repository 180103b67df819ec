#include "text/fields.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

constexpr auto npos = std::string_view::npos;

std::size_t find_unquoted(std::string_view line, char wanted, std::size_t from = 0) {
    bool quoted = false;
    for (std::size_t at = from; at < line.size(); ++at) {
        if (line[at] == '"') quoted = !quoted;
        if (line[at] == wanted && !quoted) return at;
    }
    return npos;
}

// Spreadsheets write #N/A (#NV in German), or capitals and a mark: #REF!, #DIV/0!, #NAME?.
bool begins_with_spreadsheet_error(std::string_view text) {
    if (!text.starts_with('#')) return false;
    const std::string_view word = text.substr(0, text.find_first_of(" ,;\"#", 1));
    const auto has = [&](char first, char last) {
        return std::any_of(word.begin(), word.end(),
                           [&](char c) { return c >= first && c <= last; });
    };
    if (has('a', 'z') || !has('A', 'Z')) return false;
    return word.starts_with("#N/") || word == "#NV" || word.ends_with('!') || word.ends_with('?');
}

// A # that fills a cell, as in 1,2,3,#####, is that cell's text: a comment would lose a pile.
std::string_view without_comment(std::string_view line) {
    for (auto at = find_unquoted(line, '#'); at != npos; at = find_unquoted(line, '#', at + 1)) {
        const std::string_view before = line.substr(0, at);
        const std::string_view rest = line.substr(at);
        const bool opens_cell = before.ends_with(',') || before.ends_with(';');
        const bool in_cell = (opens_cell || before.ends_with('#')) && !rest.starts_with("# ");
        if (!in_cell && !begins_with_spreadsheet_error(rest)) return before;
    }
    return line;
}

std::string_view unquote(std::string_view field) {
    if (field.size() < 2 || field.front() != '"' || field.back() != '"') return field;
    return trim(field.substr(1, field.size() - 2));
}

bool has_letter(std::string_view text) {
    // Latin to Arabic, the scripts of South Asia to Georgian, kana to hangul, and full-width forms.
    constexpr std::array<std::pair<char32_t, char32_t>, 9> letters{{{'A', 'Z'},
                                                                    {'a', 'z'},
                                                                    {0xC0, 0xD6},
                                                                    {0xD8, 0x65F},
                                                                    {0x900, 0x1FFF},
                                                                    {0x3040, 0xD7FF},
                                                                    {0xFF21, 0xFF3A},
                                                                    {0xFF41, 0xFF5A},
                                                                    {0xFF66, 0xFF9F}}};
    for (char32_t previous = 0; !text.empty();) {
        const char32_t code = pop_character(text).code;
        // In Shift JIS, a full-width digit is a bad byte and then an ASCII letter.
        if (std::exchange(previous, code) == bad_byte) continue;
        for (const auto& [first, last] : letters) {
            if (code >= first && code <= last) return true;
        }
    }
    return false;
}

}  // namespace

std::string normalize(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto [code, bytes] = pop_character(text);
        if (code >= U'０' && code <= U'９') {
            plain += static_cast<char>('0' + (code - U'０'));
        } else if (code == U'，' || code == U'、') {
            plain += ',';
        } else if (code == '\t' || code == U'\u00A0' || code == U'\u3000') {
            plain += ' ';
        } else if (code != U'\uFEFF' || !plain.empty()) {  // A byte-order mark can only lead.
            plain += bytes;
        }
    }
    return plain;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::string_view trim(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    return text;
}

Fields split_fields(std::string_view line) {
    line = without_comment(line);
    Fields fields;
    if (find_unquoted(line, ',') != npos) fields.separator = ',';
    if (find_unquoted(line, ';') != npos) fields.separator = ';';
    for (std::size_t from = 0; from < line.size();) {
        const std::size_t end = std::min(find_unquoted(line, fields.separator, from), line.size());
        if (end > from || fields.separator != ' ') {
            fields.items.push_back(unquote(trim(line.substr(from, end - from))));
        }
        from = end + 1;
    }
    while (!fields.items.empty() && fields.items.back().empty()) fields.items.pop_back();
    return fields;
}

bool begins_like_a_number(std::string_view field) {
    const std::size_t first = field.find_first_not_of("+-.");
    return first != npos && (is_digit(field[first]) || begins_with_spreadsheet_error(field));
}

bool is_title(const Fields& fields) {
    const auto& items = fields.items;
    return std::any_of(items.begin(), items.end(), has_letter) &&
           2 * std::count_if(items.begin(), items.end(), begins_like_a_number) < std::ssize(items);
}

}  // namespace cardsteal::text
