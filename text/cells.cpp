#include "text/cells.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

constexpr bool separates_cells(char c, char separator) {
    if (separator == any_separator) return c == '\t' || c == ';' || c == ',';
    return separator == ' ' ? is_blank(c) : c == separator;
}

// The ASCII for a full-width digit, letter or comma, or for a wide or no-break space. Else the same
// bytes.
std::string_view narrowed(Character character) {
    const char32_t code = character.code;
    constexpr std::string_view digits = "0123456789";
    constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr std::string_view small_letters = "abcdefghijklmnopqrstuvwxyz";
    if (code >= U'０' && code <= U'９') return digits.substr(code - U'０', 1);
    if (code >= U'Ａ' && code <= U'Ｚ') return capitals.substr(code - U'Ａ', 1);
    if (code >= U'ａ' && code <= U'ｚ') return small_letters.substr(code - U'ａ', 1);
    if (code == U'，' || code == U'、') return ",";
    return code == U'\u00A0' || code == U'\u3000' ? " " : character.bytes;
}

// Removes the first byte, or if `knows_wide` the first character, and gives it as one byte.
char pop_narrowed(std::string_view& text, bool knows_wide) {
    if (knows_wide && (text[0] & 0x80) != 0) return narrowed(pop_character(text))[0];
    const char first = text.front();
    text.remove_prefix(1);
    return first;
}

// Whether the rest of a row, from a #, starts with a spreadsheet's error. That must not vanish as a
// remark would. ### counts only as one cell among others: alone or before words it is a heading.
bool starts_with_error(std::string_view written, const Cells& before) {
    const std::string plain = normalize(written);
    std::string_view rest = plain;
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t;,"));
    if (word.find_first_not_of('#') != npos) return is_error_cell(word);
    rest.remove_prefix(word.size());
    const std::size_t next = rest.find_first_not_of(' ');
    const bool is_cell = next == npos || rest[next] == before.separator || rest[next] == '#';
    const bool is_alone = before.size() == 0 && rest.find_first_not_of(" \t;,") == npos;
    return word.size() > 1 && before.separator != ' ' && is_cell && !is_alone;
}

// Between two quotes a separator is mere text.
std::string outside_quotes(std::string line) {
    auto left = std::count(line.begin(), line.end(), '"') / 2 * 2;  // An odd last one is text too.
    std::erase_if(line, [&](char c) {
        if (c == '"' && left > 0) --left;
        return left % 2 == 1;
    });
    return line;
}

bool has_comma_without_space(std::string_view line) {
    for (std::size_t at = line.find(','); at != npos; at = line.find(',', at + 1)) {
        if (line.substr(at + 1, 1) != " ") return true;
    }
    return false;
}

// In "1 2→3 4" the tab is just one more blank. But "1 500→2" may be a sheet's two cells.
bool spaces_separate_numbers(const Cells& tabbed) {
    const std::vector<std::string> cells = tabbed.texts();
    const bool is_alone = tabbed.count([](auto cell) { return !cell.empty(); }) == 1;
    return std::any_of(cells.begin(), cells.end(), [&](const std::string& cell) {
        const std::vector<std::string_view> words = split(cell, ' ').written;
        const auto is_group = [](std::string_view word) { return word.size() == 3; };
        return words.size() > 1 &&
               (is_alone || !std::all_of(words.begin() + 1, words.end(), is_group));
    });
}

}  // namespace

std::string Cells::operator[](std::size_t column) const {
    if (column >= written.size()) return "";
    const std::string_view cell = trim(written[column]);
    if (is_digits(cell)) return std::string(cell);
    return std::string(trim(normalize(unquote(cell).value_or(std::string(cell)))));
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

std::size_t Cells::count(bool (*test)(std::string_view)) const {
    std::size_t count = 0;
    for (std::size_t column = size(); column-- > 0;) count += test((*this)[column]) ? 1U : 0U;
    return count;
}

// A quote opens only at a cell's start, and "" inside is one quote.
Cells split(std::string_view row, char separator, bool is_plain) {
    enum : std::uint8_t { at_start, in_text, in_quotes, after_quote } state = at_start;
    Cells cells{separator};
    cells.written.reserve(8);  // Growing would take longer than reading most rows.
    const auto end_cell = [&](std::string_view from, std::string_view rest) {
        from.remove_suffix(rest.size());
        if (!from.empty() || separator != ' ') cells.written.push_back(from);
    };
    std::string_view cell = row;  // From the start of the cell at hand.
    bool has_remarks = is_plain;
    for (std::string_view next = row; !row.empty(); row = next) {
        const char c = pop_narrowed(next, is_plain || separator == ' ');
        if (c == '"' && state != in_text) {
            state = state == in_quotes ? after_quote : in_quotes;
            cells.has_stray_quote |=
                state == after_quote && next.substr(0, 1).find_first_not_of("\" \t;,") != npos;
        } else if (state != in_quotes && separates_cells(c, separator)) {
            end_cell(std::exchange(cell, next), row);
            state = at_start;
        } else if (state != in_quotes && !is_blank(c)) {
            const bool is_first_hash = c == '#' && std::exchange(has_remarks, false);
            if (is_first_hash && (state != at_start || !starts_with_error(row, cells))) break;
            state = in_text;
        }
    }
    end_cell(cell, row);
    cells.remark = row;
    cells.is_open = state == in_quotes;
    return cells;
}

Cells split_plain(std::string_view line) {
    const std::string signs = outside_quotes(normalize(line));
    for (const char separator : {';', ',', '\t'}) {
        if (signs.find(separator) == npos) continue;
        Cells cells = split(line, separator, true);
        if (separator == '\t' && signs.find(' ') != npos && spaces_separate_numbers(cells)) break;
        if (cells.written.size() > 1) return cells;
    }
    return split(line, ' ', true);
}

std::optional<Cells> as_sheet_row(std::string_view line) {
    const Cells plain = split_plain(line);
    const std::string_view numbers = trim(line.substr(0, line.size() - plain.remark.size()));
    const char separator = ways_to_split(numbers).front().separator;
    if (plain.separator == ' ' || separator == ' ') return std::nullopt;
    return split(line, separator);
}

std::vector<Cells> ways_to_split(std::string_view line) {
    const std::string signs = outside_quotes(std::string(line));
    std::vector<Cells> ways;
    for (const char separator : {'\t', ';'}) {
        if (signs.find(separator) != npos) ways.push_back(split(line, separator));
    }
    if (ways.empty() ? signs.find(',') != npos : has_comma_without_space(signs)) {
        ways.push_back(split(line, ','));
    }
    if (ways.empty()) ways.push_back(split(line, ' '));
    return ways;
}

Cells split_as_row(std::string_view line) {
    Cells cells;
    std::size_t start = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool is_separator = line[at] == '\t' || ((line[at] == ',' || line[at] == ';') &&
                                                       line.substr(at + 1, 1) != " ");
        const bool is_gap = line.substr(at, 2) == "  " &&
                            (at == 0 || std::string_view(".:!? ").find(line[at - 1]) == npos);
        if (!is_separator && !is_gap) continue;
        cells.written.push_back(line.substr(start, at - start));
        start = at + 1;
    }
    cells.written.push_back(line.substr(start));
    return cells;
}

void close_quotes(std::string& row, char separator, LineReader& lines) {
    const std::uint64_t first_line = lines.number();
    for (bool is_open = split(row, separator).is_open; is_open;) {
        row += lines.line_end();
        const auto line = lines.next();
        const std::string reopened = '"' + std::string(line.value_or(""));
        const Cells rest = split(reopened, separator);
        row += line.value_or("");
        if (!line || rest.has_stray_quote) {
            refuse_line(first_line, "a quote never closes: close it, or delete it");
        }
        if (row.size() > max_line_bytes) {
            refuse_line(first_line,
                        "a quote makes this row longer than the limit of 4 MiB: close it, or "
                        "shorten its cell");
        }
        is_open = rest.is_open;
    }
}

std::optional<std::string> unquote(std::string_view cell) {
    if (cell.size() < 2 || cell.front() != '"' || cell.back() != '"') return std::nullopt;
    std::string text;
    for (std::size_t at = 1; at + 1 < cell.size(); ++at) {
        if (cell[at] == '"' && (cell[at + 1] != '"' || at + 2 == cell.size())) return std::nullopt;
        text += cell[at];
        if (cell[at] == '"') ++at;
    }
    return text;
}

std::string normalize(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; })) {
        return std::string(text);
    }
    if (text.starts_with("\uFEFF")) text.remove_prefix(3);  // A byte-order mark can only lead.
    std::string plain;
    while (!text.empty()) plain += narrowed(pop_character(text));
    return plain;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::string as_name(std::string cell) {
    std::erase(cell, '\r');
    std::replace(cell.begin(), cell.end(), '\n', ' ');
    return lower_case(cell);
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
