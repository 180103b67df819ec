#include "text/cells.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

constexpr bool parts_cells(char c, char separator) {
    if (separator == any_separator) return is_blank(c) || c == ';' || c == ',';
    return separator == ' ' ? is_blank(c) : c == separator;
}

// Whether a # at `hash` starts a spreadsheet's error, which must not vanish as a comment would.
// ### does so only as one cell among others: alone or before words it is a heading.
bool is_error_at(std::size_t hash, std::string_view row, char separator) {
    if (row[hash] != '#') return false;
    const std::string_view word = row.substr(hash, row.find_first_of(" \t;,", hash) - hash);
    if (word.find_first_not_of('#') != npos) return is_error_cell(word);
    const std::string_view rest = row.substr(hash + word.size());
    const std::size_t next = rest.find_first_not_of(' ');
    const bool is_cell = next == npos || rest[next] == separator || rest[next] == '#';
    const bool is_alone = row.substr(0, hash).find_last_not_of(" \t;,") == npos &&
                          rest.find_first_not_of(" \t;,") == npos;
    return word.size() > 1 && separator != ' ' && is_cell && !is_alone;
}

// In "1 2→3 4" the tab is just one more blank. But "1 500→2" may be a sheet's two cells.
bool spaces_part_numbers(const Cells& tabbed) {
    const std::vector<std::string> cells = tabbed.texts();
    const bool is_alone = std::ssize(cells) - std::count(cells.begin(), cells.end(), "") == 1;
    return std::any_of(cells.begin(), cells.end(), [&](const std::string& cell) {
        const std::vector<std::string> words = split(cell, ' ').written;
        const auto is_group = [&](const std::string& word) { return word.size() == 3; };
        return words.size() > 1 &&
               (is_alone || !std::all_of(words.begin() + 1, words.end(), is_group));
    });
}

}  // namespace

std::string Cells::operator[](std::size_t column) const {
    if (column >= written.size()) return "";
    std::string_view cell = trim(written[column]);
    if (is_digits(cell)) return std::string(cell);
    const bool is_quoted = cell.size() > 1 && cell.front() == '"' && cell.back() == '"';
    if (is_quoted) cell = cell.substr(1, cell.size() - 2);
    std::string text = normalize(cell);
    std::size_t quotes = 0;  // Each second one goes.
    if (is_quoted) std::erase_if(text, [&](char c) { return c == '"' && ++quotes % 2 == 0; });
    return std::string(trim(text));
}

std::size_t Cells::size() const {
    std::size_t count = written.size();
    while (count > 0 && !is_digits(written[count - 1]) && (*this)[count - 1].empty()) --count;
    return count;
}

std::vector<std::string> Cells::texts() const {
    std::vector<std::string> all(size());
    for (std::size_t column = 0; column < all.size(); ++column) all[column] = (*this)[column];
    return all;
}

// The state machine of RFC 4180: a quote opens only at a cell's start, and "" inside is one quote.
Cells split(std::string_view row, char separator,
            const std::function<bool(std::size_t)>& has_comments) {
    enum : std::uint8_t { at_start, in_text, in_quotes, after_quote } state = at_start;
    Cells cells{separator};
    cells.written.reserve(8);  // Growing would take longer than reading most rows.
    std::size_t start = 0;
    bool is_error = false;  // Whether this cell is a spreadsheet's error.
    const auto end_cell = [&](std::size_t at) {
        if (at > start || separator != ' ') {
            cells.written.emplace_back(row.substr(start, at - start));
        }
        start = at + 1;
        is_error = false;
    };
    std::size_t at = 0;
    for (; at < row.size(); ++at) {
        const char c = row[at];
        if (c == '"' && state != in_text) {
            state = state == in_quotes ? after_quote : in_quotes;
        } else if (state != in_quotes && parts_cells(c, separator)) {
            end_cell(at);
            if (separator == any_separator) cells.parted_by += c;
            state = at_start;
        } else if (state != in_quotes && !is_blank(c)) {
            if (state == at_start) is_error = is_error_at(at, row, separator);
            if (c == '#' && !is_error && has_comments && has_comments(cells.written.size())) break;
            cells.has_stray_quote = cells.has_stray_quote || state == after_quote;
            state = in_text;
        }
    }
    end_cell(at);
    cells.remark = row.substr(at);
    cells.is_open = state == in_quotes;
    return cells;
}

Cells split_plain(std::string_view line) {
    const std::string plain = normalize(line);
    const auto everywhere = [](std::size_t) { return true; };
    for (const char separator : {';', ',', '\t'}) {
        if (plain.find(separator) == npos) continue;
        Cells cells = split(plain, separator, everywhere);
        if (separator == '\t' && plain.find(' ') != npos && spaces_part_numbers(cells)) break;
        if (cells.written.size() > 1) return cells;
    }
    return split(plain, ' ', everywhere);
}

std::vector<Cells> ways_to_split(std::string_view line) {
    const std::string plain = normalize(before_remark(line));
    std::vector<Cells> ways;
    // Only a line with no other separator is parted by 、 and ，, which `normalize` makes commas.
    for (const std::string_view text : {line, std::string_view(plain)}) {
        const std::string found = split(before_remark(text), any_separator).parted_by;
        for (const char separator : {'\t', ';', ','}) {
            if (found.find(separator) != npos) ways.push_back(split(text, separator));
        }
        if (!ways.empty()) return ways;
    }
    return {split(plain, ' ')};
}

std::string_view before_remark(std::string_view text) {
    const std::size_t remark = text.find(" # ");
    return remark == npos || is_digits(text.substr(remark + 3, 1)) ? text : text.substr(0, remark);
}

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

bool has_letter(std::string_view cell) { return std::any_of(cell.begin(), cell.end(), is_letter); }

std::string whole_digits(std::string_view cell) {
    if (is_digits(cell)) return std::string(cell);
    const std::size_t e = std::min(cell.find_first_of("eE"), cell.size());
    const std::string_view units = cell.substr(0, std::min(cell.find('.'), e));
    const std::string_view decimals = cell.substr(units.size(), e - units.size());
    if (!is_digits(units)) return "";
    // Not 1.000, which is a thousand in much of the world.
    if (e == cell.size()) return decimals == ".0" || decimals == ".00" ? std::string(units) : "";

    // 1.300e+01 is 13. But 1.3e+02 may be 127 rounded, and so may any number from 10^15 on.
    const std::string_view power = cell.substr(e + (cell.substr(e + 1, 1) == "+" ? 2 : 1));
    if (units.size() > 1 || !is_digits(power) || power.size() > 3) return "";
    const std::string digits = std::string(units).append(decimals.substr(decimals.empty() ? 0 : 1));
    const std::size_t length = std::stoul(std::string(power)) + 1;
    const bool exact = length <= std::min<std::size_t>(digits.size(), 15) && is_digits(digits) &&
                       digits.find_first_not_of('0', length) == npos;
    return exact ? digits.substr(0, length) : "";
}

bool begins_like_a_number(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of("+-.");
    return first != npos && is_digit(cell[first]);
}

bool is_error_cell(std::string_view cell) {
    const auto rules_out = [](char c) { return is_blank(c) || (c >= 'a' && c <= 'z'); };
    if (!cell.starts_with('#') || std::any_of(cell.begin(), cell.end(), rules_out)) return false;
    if (cell.find_first_not_of('#') == npos) return cell.size() > 1;
    const bool marked = cell.find('/') != npos || cell.ends_with('!') || cell.ends_with('?');
    return cell == "#NV" || (marked && has_letter(cell));
}

}  // namespace cardsteal::text
