#include "text/header.hpp"

#include <algorithm>
#include <array>

#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

// The last is 番号 in CP932.
constexpr auto not_piles =
    std::to_array<std::string_view>({"#", "id", "no", "no.", "index", "case", "game", "row",
                                     "nim_sum", "winner", "margin", "番号", "\x94\xD4\x8D\x86"});

bool is_title(const Fields& fields) {
    const auto& items = fields.items;
    return std::any_of(items.begin(), items.end(), has_letter) &&
           2 * std::count_if(items.begin(), items.end(), begins_like_a_number) < std::ssize(items);
}

bool has_several_names(const Fields& fields) {
    const auto& items = fields.items;
    return fields.separator != ' ' &&
           std::ssize(items) - std::count(items.begin(), items.end(), "") > 1;
}

// Where tabs stand between names they part them, so that "Pile 1" is one name.
Fields split_names(std::string_view line) {
    const Fields fields = split_fields(line);
    const Fields tabbed = split_at('\t', line);
    return fields.separator == ' ' && has_several_names(tabbed) && is_title(tabbed) ? tabbed
                                                                                    : fields;
}

// In "Pile #1,Pile #2" or a column named #, the sign opens no comment.
bool names_hold_hashes(const Fields& names) {
    const auto& items = names.items;
    const auto has_hash = [](std::string_view name) {
        return name.find('#') != std::string_view::npos;
    };
    return names.separator != ' ' && (std::count_if(items.begin(), items.end(), has_hash) > 1 ||
                                      std::count(items.begin(), items.end(), "#") > 0);
}

}  // namespace

Header::Header(const Fields& names) {
    if (!has_several_names(names)) return;
    const auto& items = names.items;
    // Runs of tabs line names up, and do not count columns.
    if (names.separator == '\t' && std::count(items.begin() + 1, items.end(), "") > 0) return;
    separator_ = names.separator;
    for (const std::string_view name : items) {
        const bool unnamed_first = is_pile_.empty() && name.empty();
        is_pile_.push_back(!unnamed_first &&
                           std::count(not_piles.begin(), not_piles.end(), lower_case(name)) == 0);
        if (is_pile_.back()) continue;
        if (!other_columns_.empty()) other_columns_ += ", ";
        other_columns_ += unnamed_first ? "the unnamed first" : quote(name);
    }
}

std::optional<Header> Header::of_title(std::string_view line) {
    const Fields names = split_names(without_comment(line));
    if (!is_title(names)) return std::nullopt;
    const Fields uncut = split_names(line);
    return Header(names_hold_hashes(uncut) ? uncut : names);
}

Header Header::of_comment(std::string_view line) {
    const Fields names = split_names(line);
    const auto is_name = [](std::string_view cell) {
        return has_letter(cell) && !begins_like_a_number(cell);
    };
    const auto& items = names.items;
    const bool fits = !items.empty() && items.front() == "#" &&
                      std::all_of(items.begin() + 1, items.end(), is_name);
    return fits ? Header(names) : Header();
}

bool Header::shows_game(const Fields& cells) const {
    if (other_columns_.empty() || cells.separator != separator_ || cells.width < columns()) {
        return false;
    }
    for (std::size_t column = 0; column < std::min(cells.items.size(), columns()); ++column) {
        if (is_pile(column) && is_digits(cells.items[column])) return true;
    }
    return false;
}

}  // namespace cardsteal::text
