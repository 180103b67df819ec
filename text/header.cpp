#include "text/header.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "text/error_cells.hpp"
#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

// "unnamed: 0" and "...1" are what pandas and R call an index. The last is 番号 in CP932.
constexpr auto not_piles = std::to_array<std::string_view>(
    {"#", "id", "no", "no.", "index", "case", "game", "row", "unnamed: 0", "...1", "nim_sum",
     "nim sum", "winner", "margin", "番号", "\x94\xD4\x8D\x86"});

bool is_mostly_words(const Fields& fields) {
    const auto& items = fields.items;
    return std::any_of(items.begin(), items.end(), has_letter) &&
           2 * std::count_if(items.begin(), items.end(), begins_like_a_number) < std::ssize(items);
}

// Where tabs stand between names they part them, so that "Pile 1" is one name.
Fields split_names(std::string_view line) {
    const Fields fields = split_fields(line);
    const Fields tabbed = split_at('\t', line);
    const bool by_tabs = fields.separator == ' ' && tabbed.has_several_cells();
    return by_tabs && is_mostly_words(tabbed) ? tabbed : fields;
}

// The largest group of names that are one word and a number, such as N1, N2 and N3.
struct NumberedNames {
    std::string word;
    std::size_t first = 0;
    std::size_t count = 0;

    explicit NumberedNames(const std::vector<std::string_view>& names) {
        std::map<std::string, std::vector<std::size_t>> columns;
        for (std::size_t column = 0; column < names.size(); ++column) {
            const std::string_view name = names[column];
            const std::string stem =
                lower_case(name.substr(0, name.find_last_not_of("0123456789 #_.-") + 1));
            if (!has_letter(stem) || stem.find(' ') != npos || !is_digit(name.back())) continue;
            columns[stem].push_back(column);
            if (columns[stem].size() <= count) continue;
            word = stem;
            first = columns[stem].front();
            count = columns[stem].size();
        }
    }

    // Such names show what a pile's name looks like. A few may be followed by "extra".
    [[nodiscard]] bool rule_out(const std::string& name, std::size_t column) const {
        if (count < 2 || (column > first && count < 4)) return false;
        const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
        for (std::size_t at = name.find(word); at != npos; at = name.find(word, at + 1)) {
            if ((at == 0 || !is_letter(name[at - 1])) && !is_letter(name[at + word.size()])) {
                return false;
            }
        }
        return std::none_of(name.begin(), name.end(), is_digit);
    }
};

}  // namespace

bool is_title(std::string_view line) {
    const Fields fields = split_names(line);
    const auto& items = fields.items;
    // "Table 1" is a title, but the "l" of "l 2" is a mistyped 1.
    const bool is_word_and_number = items.size() == 2 && trim(line).find_first_of("\t,;") == npos &&
                                    items[0].size() > 1 && has_letter(items[0]) &&
                                    !begins_like_a_number(items[0]);
    return is_word_and_number || is_mostly_words(fields);
}

bool means_total(std::string_view cell) {
    const std::string label = lower_case(cell);  // The last is 合計 in CP932.
    return label == "total" || label == "sum" || label == "合計" || label == "\x8D\x87\x8C\x76";
}

Header::Header(std::string_view line) {
    const Fields fields = split_names(line);
    const auto& names = fields.items;
    if (!fields.has_several_cells() || names[0].ends_with(':') || names[0].ends_with("：")) return;
    // Runs of tabs line names up, and do not count columns.
    if (fields.separator == '\t' && std::count(names.begin() + 1, names.end(), "") > 0) return;
    separator_ = fields.separator;
    const NumberedNames numbered(names);
    for (std::size_t column = 0; column < names.size(); ++column) {
        const std::string name = lower_case(names[column]);
        const bool unnamed_first = column == 0 && name.empty();
        const bool listed = std::count(not_piles.begin(), not_piles.end(), name) > 0;
        is_pile_.push_back(
            !(unnamed_first || listed || means_total(name) || numbered.rule_out(name, column)));
        if (is_pile_.back()) continue;
        if (!other_columns_.empty()) other_columns_ += ", ";
        other_columns_ += unnamed_first ? "the unnamed first" : quote(names[column]);
    }
}

Header Header::of_title(std::string_view line) {
    const Fields names = split_names(line);
    std::set<std::string_view> stems;
    const auto needs_hash = [&](std::string_view name) {
        const std::size_t hash = name.find('#');
        if (hash == npos || !names.has_several_cells()) return false;
        const bool is_word = hash == 0 && name.find_first_of(" \t") == npos;
        const bool follows_comma = is_word &&
                                   line.find(names.separator + std::string(name)) != npos &&
                                   names.separator != '\t';
        return name == "#" || follows_comma || !stems.insert(name.substr(0, hash)).second;
    };
    const bool uncut = std::any_of(names.items.begin(), names.items.end(), needs_hash);
    return Header(uncut ? line : without_comment(line));
}

std::optional<Header> Header::of_comment(std::string_view line) {
    const std::vector<std::string_view> cells = split_names(line).items;
    const auto is_name = [](std::string_view cell) {
        return has_letter(cell) && !begins_like_a_number(cell);
    };
    const auto hash = std::find(cells.begin(), cells.end(), "#");
    const bool fits = cells.end() - hash > 1 && std::all_of(hash + 1, cells.end(), is_name) &&
                      std::count(cells.begin(), hash, "") == hash - cells.begin();
    return fits && Header(line).columns() > 0 ? std::optional(Header(line)) : std::nullopt;
}

bool Header::is_as_wide_as(std::string_view row) const {
    const Fields cells = split_at(separator_, cut_at(find_comment(row), row));
    return cells.items.size() == columns() || cells.width == columns();
}

bool Header::shows_game(std::string_view line) const {
    const Fields cells = split_at(separator_, line);
    if (other_columns_.empty() || cells.width < columns()) return false;
    for (std::size_t column = 0; column < std::min(cells.items.size(), columns()); ++column) {
        const std::string_view cell = cells.items[column];
        if (is_pile(column) && (is_whole_number(cell) || is_error_cell(cell))) return true;
    }
    return false;
}

std::size_t Header::find_comment(std::string_view row) const {
    std::size_t hash = find_unquoted(row, '#');
    for (; hash != npos && !other_columns_.empty(); hash = find_unquoted(row, '#', hash + 1)) {
        const Fields before = split_at(separator_, row.substr(0, hash));
        if (before.items.empty() || before.width == 1 || is_pile(before.width - 1)) break;
        const auto rest = is_pile_.begin() + static_cast<std::ptrdiff_t>(before.width);
        if (std::count(rest, is_pile_.end(), true) == 0 || row.substr(hash, 2) == "# ") break;
    }
    return hash;
}

}  // namespace cardsteal::text
