#include "text/cells.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

std::string_view unquote(std::string_view field) {
    if (field.size() < 2 || field.front() != '"' || field.back() != '"') return field;
    return trim(field.substr(1, field.size() - 2));
}

}  // namespace

std::string normalize(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; })) {
        return std::string(text);
    }
    std::string plain;
    while (!text.empty()) {
        const auto [code, bytes] = pop_character(text);
        if (code >= U'０' && code <= U'９') {
            plain += static_cast<char>('0' + (code - U'０'));
        } else if (code == U'，' || code == U'、') {
            plain += ',';
        } else if (code == U'\u00A0' || code == U'\u3000') {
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
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::size_t find_unquoted(std::string_view line, char wanted, std::size_t from) {
    bool quoted = false;
    for (std::size_t at = from; at < line.size(); ++at) {
        if (line[at] == '"') quoted = !quoted;
        if (!quoted && (wanted == ' ' ? is_blank(line[at]) : line[at] == wanted)) return at;
    }
    return npos;
}

std::string_view cut_at(std::size_t comment, std::string_view line) {
    if (comment == npos) return line;
    return line.substr(0, line.substr(0, comment).find_last_not_of(" \t") + 1);
}

std::string_view without_comment(std::string_view line) {
    return cut_at(find_unquoted(line, '#'), line);
}

bool Fields::has_several_cells() const {
    return separator != ' ' && std::ssize(items) - std::count(items.begin(), items.end(), "") > 1;
}

Fields split_at(char separator, std::string_view line) {
    Fields fields;
    fields.separator = separator;
    fields.items.reserve(8);  // Growing would take longer than reading most rows.
    for (std::size_t from = 0; from <= line.size();) {
        const std::size_t end = std::min(find_unquoted(line, separator, from), line.size());
        if (end > from || separator != ' ') {
            fields.items.push_back(unquote(trim(line.substr(from, end - from))));
        }
        from = end + 1;
    }
    fields.width = fields.items.size();
    while (!fields.items.empty() && fields.items.back().empty()) fields.items.pop_back();
    return fields;
}

Fields split_fields(std::string_view line) {
    if (find_unquoted(line, ';') != npos) return split_at(';', line);
    return split_at(find_unquoted(line, ',') != npos ? ',' : ' ', line);
}

bool is_digits(std::string_view field) {
    return !field.empty() && std::all_of(field.begin(), field.end(), is_digit);
}

std::string whole_digits(std::string_view field) {
    if (is_digits(field)) return std::string(field);
    const std::size_t e = std::min(field.find_first_of("eE"), field.size());
    const std::string_view units = field.substr(0, std::min(field.find('.'), e));
    const std::string_view decimals = field.substr(units.size(), e - units.size());
    if (!is_digits(units)) return "";
    // Not 1.000, which is a thousand in much of the world.
    if (e == field.size()) return decimals == ".0" || decimals == ".00" ? std::string(units) : "";

    // 1.300e+01 is 13. But 1.3e+02 may be 127 rounded, and so may any number from 10^15 on.
    const std::string_view power = field.substr(e + (field.substr(e + 1, 1) == "+" ? 2 : 1));
    if (units.size() > 1 || !is_digits(power) || power.size() > 3) return "";
    const std::string digits = std::string(units).append(decimals.substr(decimals.empty() ? 0 : 1));
    const std::size_t length = std::stoul(std::string(power)) + 1;
    const bool exact = length <= std::min<std::size_t>(digits.size(), 15) && is_digits(digits) &&
                       digits.find_first_not_of('0', length) == npos;
    return exact ? digits.substr(0, length) : "";
}

bool is_whole_number(std::string_view field) {
    return is_digits(field) || !whole_digits(field).empty();
}

bool has_number(const Fields& cells) {
    return std::any_of(cells.items.begin(), cells.items.end(), is_whole_number);
}

// That includes the full-width digits of CP932 and EUC, after any of their spaces and signs, or
// Latin-1's no-break space. We decode none of these, but must not take a line of them for a title.
bool begins_like_a_number(std::string_view field) {
    for (std::size_t unread = npos; std::exchange(unread, field.size()) != field.size();) {
        for (const std::string_view lead :
             {"+", "-", ".", "\x81\x40", "\x81\x7B", "\x81\x7C", "\xA1\xA1", "\xA0"}) {
            if (field.starts_with(lead)) field.remove_prefix(lead.size());
        }
    }
    const std::string_view pair = field.substr(0, 2);
    return is_digits(field.substr(0, 1)) || (pair >= "\x82\x4F" && pair <= "\x82\x58") ||
           (pair >= "\xA3\xB0" && pair <= "\xA3\xB9");
}

bool has_letter(std::string_view field) {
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
    while (!field.empty()) {
        const char32_t code = pop_character(field).code;
        if (code == bad_byte) return true;  // Of another encoding, and so most likely a letter.
        for (const auto& [first, last] : letters) {
            if (code >= first && code <= last) return true;
        }
    }
    return false;
}

}  // namespace cardsteal::text
