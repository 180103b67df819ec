#include "text/layout.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

// Two or more names that count up. Those of "Pile 1,Pile 2" have the stem "pile".
struct Series {
    std::string stem;
    std::uint64_t first;
    std::vector<std::size_t> columns;
};

// A name as it is compared: in lower case, on one line, and without a remark.
std::string plain_name(std::string_view cell) {
    std::string name = lower_case(before_remark(cell));
    std::erase(name, '\r');
    std::replace(name.begin(), name.end(), '\n', ' ');
    return name;
}

bool is_suit(std::string_view name) {
    const auto suits = {"spade",  "heart",  "diamond",    "club", "スペード", "ハート",
                        "ダイヤ", "クラブ", "クローバー", "♠",    "♥",        "♦",
                        "♣",      "♤",      "♡",          "♢",    "♧"};
    return std::any_of(suits.begin(), suits.end(), [&](auto one) { return name.starts_with(one); });
}

// The longest comes first.
std::vector<Series> series_in(const std::vector<std::string>& names) {
    std::multimap<std::pair<std::string, std::uint64_t>, std::size_t> columns;
    for (std::size_t column = 0, suits = 0; column < names.size(); ++column) {
        const std::string name = plain_name(names[column]);
        const std::size_t digit = name.find_first_of("0123456789");
        const std::size_t last_word = name.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1;
        if (is_suit(name)) {
            columns.insert({{"♠", ++suits}, column});
        } else if (digit != npos && has_letter(name.substr(0, digit))) {
            const std::string stem = name.substr(0, name.find_last_not_of(" #_.-", digit - 1) + 1);
            columns.insert({{stem, std::strtoull(&name[digit], nullptr, 10)}, column});
        } else if (last_word + 1 == name.size() && escape_bad_bytes(name) == name) {
            columns.insert({{name.substr(0, last_word), name.back() - 'a' + 1}, column});
        }
    }
    std::vector<Series> all;
    for (const auto& [place, column] : columns) {
        if (all.empty() ||
            place != std::pair(all.back().stem, all.back().first + all.back().columns.size())) {
            all.push_back({place.first, place.second, {}});
        }
        all.back().columns.push_back(column);
    }
    std::erase_if(all, [](const Series& series) { return series.columns.size() < 2; });
    const auto is_shorter = [](auto& a, auto& b) { return a.columns.size() < b.columns.size(); };
    if (!all.empty()) {
        std::iter_swap(all.begin(), std::max_element(all.begin(), all.end(), is_shorter));
    }
    return all;
}

// The series is the piles. Four or more of them outweigh any other column, unless that has no name,
// is named like them, or is of another series.
bool take_series(Header& header, bool is_comment) {
    const std::vector<std::string>& names = header.names;
    const std::vector<Series> all = series_in(names);
    if (all.empty() || std::any_of(names.begin(), names.end(), is_whole_number)) return false;
    std::vector<const Series*> series_of(names.size());
    for (const Series& series : all) {
        for (const std::size_t column : series.columns) series_of[column] = &series;
    }
    const auto& [stem, first, piles] = all.front();
    bool knows_all = true;
    for (std::size_t column = 0; column < names.size(); ++column) {
        const std::string name = lower_case(names[column]);
        if (series_of[column] == all.data()) {
            header.piles.push_back(column);
        } else if (!is_listed(name) && (column > 0 || !name.empty())) {
            knows_all = false;
            const std::size_t at = stem.empty() ? npos : name.find(stem);
            const bool is_alike = at != npos && (stem.size() > 1 || is_digit(name[at + 1]));
            if (piles.size() < 4 || name.empty() || is_alike || series_of[column] != nullptr) {
                header.rivals.push_back(column);
            }
        }
    }
    // "Classes A and B", "# compare v1 v2" and "# Format: N1,N2,N3" are no headers.
    const bool are_apart = header.piles.back() - header.piles.front() >= piles.size();
    if (header.separator == ' ' && are_apart) return false;
    if (!is_comment) return true;
    return knows_all ? piles.size() < names.size() : header.separator != ' ' && first <= 1;
}

// By number, any words in those columns will do, but a later line with a series does better.
bool take_numbers(Header& header, const Cells& cells) {
    const auto has_word = [&](std::size_t column) { return is_word(cells[column]); };
    if (std::exchange(header.may_be_title, series_in(header.names).empty())) return false;
    return std::all_of(header.piles.begin(), header.piles.end(), has_word);
}

}  // namespace

Cells Header::split(std::string_view row) const {
    std::set<std::size_t> of_piles;  // Filled at the first #, which most rows lack.
    const auto has_comments = [&](std::size_t column) {
        if (of_piles.empty()) of_piles.insert(piles.begin(), piles.end());
        return (column >= names.size() && !names.empty()) || of_piles.contains(column);
    };
    return text::split(separator == ' ' ? normalize(row) : row, separator, has_comments);
}

bool Header::finds_game_in(const Cells& row) const {
    return std::all_of(piles.begin(), piles.end(),
                       [&](auto at) { return is_whole_number(row[at]); });
}

std::optional<Header> find_header(std::string_view line, const PileColumns& told) {
    // In numpy's "# id,a,b" the sign only makes a comment.
    const bool is_comment = trim(line).starts_with('#') && !has_hash_column(line);
    const std::size_t start = is_comment ? line.find_first_not_of("# \t") : 0;
    std::vector<Cells> ways = ways_to_split(line.substr(std::min(start, line.size())));
    if (told.names.size() == 1) ways.push_back(split(line, ','));  // It may be the only column.
    for (const Cells& cells : ways) {
        Header header{cells.separator, {}, told.numbers};
        if (!told.numbers.empty() && !line.starts_with("# ") &&
            header.finds_game_in(header.split(line))) {
            return header;
        }
        header.names = cells.texts();
        header.names.resize(cells.written.size());
        header.may_be_title = is_comment || cells.separator == ' ';
        if (!told.names.empty()) {
            header.piles = columns_named(told.names, cells);
            if (header.piles.size() == told.names.size()) return header;
        } else if (told.is_empty() ? take_series(header, is_comment)
                                   : take_numbers(header, cells)) {
            return header;
        }
    }
    return std::nullopt;
}

std::vector<std::size_t> columns_named(const std::vector<std::string>& wanted, const Cells& names) {
    std::multimap<std::string, std::size_t> columns;
    for (const std::string& name : names.texts()) columns.emplace(plain_name(name), columns.size());
    std::vector<std::size_t> found;
    for (const std::string& name : wanted) {
        if (columns.count(plain_name(name)) != 1) break;
        found.push_back(columns.find(plain_name(name))->second);
    }
    return found;
}

bool has_hash_column(std::string_view line) {
    return line.starts_with("#,") || line.starts_with("#;") || line.starts_with("#\t");
}

// "unnamed: 0" and "...1" are what pandas and R call an index.
bool is_listed(std::string_view name) {
    const auto listed = {"#",     "id",      "no",      "no.",        "index",  "case",  "game",
                         "row",   "番号",    "...1",    "unnamed: 0", "name",   "名前",  "note",
                         "notes", "comment", "nim_sum", "nim sum",    "winner", "margin"};
    const std::string word = lower_case(name.substr(0, name.find(" #")));  // As in "Game #".
    return means_total(word) || std::find(listed.begin(), listed.end(), word) != listed.end();
}

bool means_total(std::string_view cell) {
    const std::string label = lower_case(cell);
    return label == "total" || label == "sum" || label == "合計";
}

}  // namespace cardsteal::text
