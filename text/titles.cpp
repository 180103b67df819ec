#include "text/titles.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

using Candidate = Titles::Candidate;

// "unnamed: 0" and "...1" are what pandas and R call an index. The last two are 番号 and 名前 in
// CP932, after `lower_case`. The list is closed: for other names there is --columns.
constexpr auto not_piles = std::to_array<std::string_view>({"#",
                                                            "id",
                                                            "no",
                                                            "no.",
                                                            "index",
                                                            "case",
                                                            "game",
                                                            "row",
                                                            "unnamed: 0",
                                                            "...1",
                                                            "nim_sum",
                                                            "nim sum",
                                                            "winner",
                                                            "margin",
                                                            "name",
                                                            "note",
                                                            "notes",
                                                            "comment",
                                                            "番号",
                                                            "名前",
                                                            "\x94\xD4\x8D\x86",
                                                            "\x96\xBC\x91o"});

bool is_listed(std::string_view name) {
    if (name.ends_with(" #")) name.remove_suffix(2);  // As in "Game #".
    return means_total(name) ||
           std::count(not_piles.begin(), not_piles.end(), lower_case(name)) > 0;
}

// "pile" for "Pile #2". Empty unless the name is one word and a number.
std::string numbered_word(std::string_view name) {
    const std::string_view word = name.substr(0, name.find_last_not_of("0123456789 #_.-") + 1);
    return has_letter(word) && word.find(' ') == npos && is_digit(name.back()) ? lower_case(word)
                                                                               : "";
}

// The largest group of names with the same word, such as N1, N2 and N3.
struct NumberedNames {
    std::string word;
    std::size_t first = 0;
    std::size_t count = 0;

    explicit NumberedNames(const std::vector<std::string_view>& names) {
        std::map<std::string, std::vector<std::size_t>> columns;
        for (std::size_t column = 0; column < names.size(); ++column) {
            const std::string stem = numbered_word(names[column]);
            columns[stem].push_back(column);
            if (stem.empty() || columns[stem].size() <= count) continue;
            word = stem;
            first = columns[stem].front();
            count = columns[stem].size();
        }
    }

    // Beside N1 and N2, a name with no N and no number is no pile: "key" in key,N1,N2. But one
    // after them may complete the contest's four piles, as "extra" does in N1,N2,N3,extra.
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

bool is_title(std::string_view line) {
    const Fields fields = split_names(line);
    const auto& items = fields.items;
    // "Table 1" is a title, but the "l" of "l 2" is a mistyped 1.
    const bool is_word_and_number = items.size() == 2 && trim(line).find_first_of("\t,;") == npos &&
                                    items[0].size() > 1 && has_letter(items[0]) &&
                                    !begins_like_a_number(items[0]);
    return is_word_and_number || is_mostly_words(fields);
}

// Not "Author:,me", and not names that runs of tabs line up.
bool is_row_of_names(const Fields& fields) {
    const auto& names = fields.items;
    if (!fields.has_several_cells() || names[0].ends_with(':') || names[0].ends_with("：")) {
        return false;
    }
    return fields.separator != '\t' || std::count(names.begin() + 1, names.end(), "") == 0;
}

// The row's cells, if they reach the candidate's last pile. Only numbered names are sure enough to
// stand above a row with another separator, and prose must be as wide as the row.
std::optional<Fields> cells_under(const Candidate& candidate, std::string_view row) {
    const Header& header = candidate.header;
    Fields cells = header.split(row);
    if (cells.separator != header.separator && candidate.rank < 2) return std::nullopt;
    if (cells.width < (candidate.is_prose ? header.names.size() : header.least_width())) {
        return std::nullopt;
    }
    return cells;
}

std::vector<std::size_t> columns_named(std::string_view name, const Header& header) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < header.names.size(); ++column) {
        if (lower_case(header.names[column]) == lower_case(name)) columns.push_back(column);
    }
    return columns;
}

}  // namespace

// #,a,b has a column named #. In numpy's "# id,N1,N2" the sign only makes a comment.
void Titles::add_comment(std::string_view line) {
    const std::string_view text =
        line.substr(std::min(line.find_first_not_of("# \t"), line.size()));
    for (const std::string_view names : {without_comment(text), text}) {
        remember(read_names(split_names(names), true));
    }
    const Fields fields = split_names(line);
    const auto& cells = fields.items;
    const auto is_name = [](std::string_view cell) {
        return has_letter(cell) && !begins_like_a_number(cell);
    };
    const auto hash = std::find(cells.begin(), cells.end(), "#");
    if (is_row_of_names(fields) && hash != cells.end() &&
        std::all_of(hash + 1, cells.end(), is_name) &&
        std::count(cells.begin(), hash, "") == hash - cells.begin()) {
        Candidate commented = read_names(fields, false);
        commented.is_prose = true;
        remember(std::move(commented));
    }
}

bool Titles::add_title(std::uint64_t number, std::string_view line) {
    if (shows_game(line)) return false;
    const Fields names = split_names(without_comment(line));
    Candidate title = read_names(names, !is_row_of_names(names));
    if (!is_title(without_comment(line)) && title.names_found == 0) return false;

    bool is_row = false;
    for (Candidate& above : candidates_) {
        if (!above.header.leaves_out_columns()) continue;
        const auto cells = cells_under(above, line);
        if (!cells || !has_number(*cells)) continue;
        if (!above.bad_row) above.bad_row = {number, std::string(line)};
        is_row = true;
    }
    last_title_ = title.is_prose ? Header() : title.header;
    if (is_row && title.names_found == 0) return true;

    // With --columns 2-3, Aiko,x,3,Taro is more likely a mistyped game than a header.
    const auto has_size = [&](std::size_t column) {
        return column < names.items.size() && is_whole_number(names.items[column]);
    };
    if (std::any_of(told_.numbers.begin(), told_.numbers.end(), has_size)) {
        title.bad_row = {number, std::string(line)};
    }

    // A # may be part of a name, as in "Game #,N1,N2", or begin a comment. The first game tells
    // which, and where it fits both, the one remembered last wins. " # " is most likely a comment.
    const std::size_t remark = line.find(" # ");
    const bool hash_in_name = remark > line.find('#');
    const Fields uncut = split_names(hash_in_name ? cut_at(remark, line) : line);
    Candidate whole = read_names(uncut, !is_row_of_names(uncut));
    const bool may_be_whole = uncut.items.size() > names.items.size();
    if (may_be_whole && hash_in_name && !whole.is_prose &&
        (whole.rank == 2 || !columns_named("#", whole.header).empty())) {
        std::swap(title, whole);
        last_title_ = title.header;
    }
    if (may_be_whole) remember(std::move(whole));
    remember(std::move(title));
    return true;
}

bool Titles::shows_game(std::string_view line) const {
    const Header bare = told_by_numbers(line);
    return bare.holds_game(bare.split(line)) ||
           std::any_of(candidates_.begin(), candidates_.end(), [&](const Candidate& above) {
               if (!above.header.leaves_out_columns()) return false;
               const auto cells = cells_under(above, line);
               return cells && above.header.holds_game(*cells);
           });
}

Candidate Titles::header_for(std::string_view first_game) const {
    const auto fits = [&](const Candidate& candidate) {
        const auto cells = cells_under(candidate, first_game);
        return cells && cells->items.size() <= candidate.header.names.size();
    };
    const auto merit = [&](const Candidate& candidate) {
        return std::tuple(candidate.names_found, fits(candidate), candidate.rank);
    };
    Candidate best;
    for (const Candidate& candidate : candidates_) {
        if (candidate.names_found == 0 && !fits(candidate)) continue;
        // Excel's Column1,Column2,Column3 and R's V1,V2,V3 may stand above the true id,a,b.
        const auto& names = candidate.header.names;
        const bool says_more =
            !best.header.leaves_out_columns() && std::any_of(names.begin(), names.end(), is_listed);
        if (says_more || merit(candidate) >= merit(best)) best = candidate;
    }
    for (const std::string& name : told_.names) {
        const std::size_t count = columns_named(name, best.header).size();
        if (count == 1) continue;
        const auto& names = best.header.names;
        throw InvalidInput(
            (count == 0 ? "no column is" : std::to_string(count) + " columns are") + " named " +
            quote(name) +
            (names.empty() ? ": no header stands above " + quote_all(split_fields(first_game).items)
                           : ": the header has " + quote_all({names.begin(), names.end()})));
    }
    if (!told_.numbers.empty()) {
        if (!best.header.binds()) best.header = told_by_numbers(first_game);
        best.header.names.clear();  // A row may then have any width.
    }
    // Names further up that are all piles may be just a title, and must not fix a game's size.
    if (best.header.leaves_out_columns() || (best.header.binds() && last_title_.binds())) {
        return best;
    }
    const bool lacks_tabs =
        last_title_.separator == '\t' && without_comment(first_game).find('\t') == npos;
    return {lacks_tabs ? Header() : last_title_};
}

Candidate Titles::read_names(const Fields& fields, bool is_prose) const {
    const auto& names = fields.items;
    Candidate candidate{.header = {fields.separator, {names.begin(), names.end()}},
                        .is_prose = is_prose};
    Header& header = candidate.header;
    const NumberedNames numbered(names);
    std::set<std::string> different;
    bool all_known = true;
    for (std::size_t column = 0; column < names.size(); ++column) {
        const std::string name = lower_case(names[column]);
        const bool listed = is_listed(name) || (column == 0 && name.empty());
        if (!listed && !numbered.rule_out(name, column)) header.piles.push_back(column);
        if (!name.empty() && !begins_like_a_number(name)) different.insert(name);
        all_known = all_known && (listed || !numbered_word(name).empty());
    }
    if (different.size() > 1 && !is_prose) candidate.rank = 1;
    if (numbered.count > 1 && (!is_prose || (all_known && header.leaves_out_columns()))) {
        candidate.rank = 2;
    }

    header.told = !told_.names.empty() || !told_.numbers.empty();
    if (header.told) header.piles = told_.numbers;
    for (const std::string& name : told_.names) {
        const std::vector<std::size_t> columns = columns_named(name, header);
        if (!columns.empty()) header.piles.push_back(columns.front());
    }
    if (!told_.names.empty()) candidate.names_found = header.piles.size();
    return candidate;
}

// Without a header, the separator is the one that puts numbers in those columns.
Header Titles::told_by_numbers(std::string_view row) const {
    Header header{.piles = told_.numbers, .told = !told_.numbers.empty()};
    for (const char separator : {'\t', ';', ',', ' '}) {
        header.separator = separator;
        if (header.holds_game(split_at(separator, cut_at(header.find_comment(row), row)))) {
            return header;
        }
    }
    header.separator = split_names(row).separator;
    return header;
}

void Titles::remember(Candidate candidate) {
    constexpr std::size_t most_kept = 16;  // So that memory stays constant.
    if (candidate.rank == 0 && candidate.names_found == 0) return;
    if (candidates_.size() == most_kept) {
        candidates_.erase(std::min_element(
            candidates_.begin(), candidates_.end(), [](const Candidate& a, const Candidate& b) {
                return std::pair(a.names_found, a.rank) < std::pair(b.names_found, b.rank);
            }));
    }
    candidates_.push_back(std::move(candidate));
}

}  // namespace cardsteal::text
