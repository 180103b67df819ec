#include "reader/names.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/cells.hpp"
#include "text/unicode.hpp"

namespace cardsteal::reader {

using namespace text;

namespace {

using Names = std::vector<std::string>;

// The last is 山 in CP932, as `lower_case` leaves it.
constexpr std::array<std::string_view, 4> pile_words{"pile", "heap", "山", "\x8Er"};

constexpr std::string_view suit_stem = "♠";
constexpr std::array<std::array<std::string_view, 5>, 4> suits{{
    {"spade", "スペード", "♠", "♤"},
    {"heart", "ハート", "♥", "♡"},
    {"diamond", "ダイヤ", "♦", "♢"},
    {"club", "クラブ", "♣", "♧", "クローバー"},
}};

// Where a name stands in its series. "Pile #2 (cards)" and "Pile B" both have the stem "pile" and
// the number 2. The suits are a series too, in which hearts are 2.
struct Place {
    std::string stem;
    std::uint64_t number;
};

std::optional<Place> place_by_suit(const std::string& name) {
    for (std::size_t suit = 0; suit < suits.size(); ++suit) {
        for (const std::string_view word : suits[suit]) {
            if (!word.empty() && name.starts_with(word)) {
                return Place{std::string(suit_stem), suit + 1};
            }
        }
    }
    return std::nullopt;
}

// The first number in the name, if something stands before it.
std::optional<Place> place_by_digits(const std::string& name) {
    const std::size_t digit = name.find_first_of("0123456789");
    if (digit == npos || digit == 0) return std::nullopt;
    std::string stem = name.substr(0, digit);
    constexpr std::string_view joiners = " #_.\r\n-";
    while (stem.size() > 1 && joiners.find(stem.back()) != npos) stem.pop_back();
    return Place{stem, std::strtoull(&name[digit], nullptr, 10)};
}

// A letter that is the whole name, or its last word.
std::optional<Place> place_by_letter(const std::string& name) {
    const std::size_t gap = name.find_last_of(" _");
    const std::string last = gap == npos ? name : name.substr(gap + 1);
    if (last.size() != 1 || last[0] < 'a' || last[0] > 'z') return std::nullopt;
    return Place{gap == npos ? "" : name.substr(0, gap),
                 static_cast<std::uint64_t>(last[0] - 'a' + 1)};
}

std::optional<Place> place_of(std::string_view written) {
    const std::string name = lower_case(written);
    if (auto place = place_by_suit(name)) return place;
    if (auto place = place_by_digits(name)) return place;
    return place_by_letter(name);
}

// The names of a row that share a stem.
struct Series {
    std::string stem;
    Columns columns{};                                     // From left to right.
    std::multimap<std::uint64_t, std::size_t> numbered{};  // The same columns, by their numbers.

    [[nodiscard]] std::uint64_t first() const { return numbered.begin()->first; }
    [[nodiscard]] std::uint64_t last() const { return numbered.rbegin()->first; }
};

// In the order of their first columns. A series may have a single name.
std::vector<Series> series_in(const Names& names) {
    std::vector<Series> all;
    std::map<std::string, std::size_t> index_of_stem;
    for (std::size_t column = 0; column < names.size(); ++column) {
        const std::optional<Place> place = place_of(names[column]);
        if (!place) continue;
        const auto [found, is_new] = index_of_stem.emplace(place->stem, all.size());
        if (is_new) all.push_back({place->stem});
        all[found->second].columns.push_back(column);
        all[found->second].numbered.emplace(place->number, column);
    }
    return all;
}

// Pile 1, Heap A, 山1, N1, the letters from A, or all four suits.
bool is_called_piles(const Series& series) {
    if (series.stem.empty()) return series.first() == 1;
    if (series.stem == suit_stem) return series.columns.size() >= suits.size();
    return series.stem == "n" || std::ranges::count(pile_words, series.stem) > 0;
}

// The first column may be a label, such as an id.
bool fills_row(const Series& series, const Names& names) {
    const std::size_t labels = series.columns.front() == 1 ? 1 : 0;
    return labels + series.columns.size() == names.size();
}

// pandas saves a table without names under an empty cell and then 0, 1, 2.
bool is_from_pandas(const Names& names) {
    if (names.size() < 3 || !names[0].empty()) return false;
    for (std::size_t column = 1; column < names.size(); ++column) {
        if (names[column] != std::to_string(column - 1)) return false;
    }
    return true;
}

// Each of the next five looks for one reason to doubt that a series is the piles, and all of them.

struct Doubt {
    std::size_t column;
    std::string reason;
};

// "A" in N1,N2,A,B.
std::optional<Doubt> second_group(const std::vector<Series>& groups) {
    if (groups.size() < 2) return std::nullopt;
    return Doubt{groups[1].columns.front(), "starts a second group of piles"};
}

// The last name in N1,N2,N2, or in N1,N2,N4.
std::optional<Doubt> break_in_count(const Series& piles) {
    auto before = piles.numbered.begin();
    for (auto pile = std::next(before); pile != piles.numbered.end(); before = pile++) {
        const std::string other = "column " + std::to_string(before->second + 1);
        if (pile->first == before->first) {
            return Doubt{pile->second, "repeats the number of " + other};
        }
        if (pile->first != before->first + 1) {
            return Doubt{pile->second, "leaves a gap in the count after " + other};
        }
    }
    return std::nullopt;
}

// "N2" in id,N2,N3: the first pile may be in another column, if there is one.
std::optional<Doubt> late_start(const Series& piles, const Names& names) {
    if (piles.first() <= 1 || piles.columns.size() == names.size()) return std::nullopt;
    return Doubt{piles.numbered.begin()->second,
                 "leaves a gap, because the count does not start at 0, 1 or A"};
}

// "Plie 4" after three piles: a lone name that goes on with their count. "Club" is the fourth
// suit, but no fourth pile.
std::optional<Doubt> mistyped_pile(const Series& piles, const std::vector<Series>& all) {
    for (const Series& other : all) {
        if (other.stem == suit_stem) continue;
        if (other.columns.size() == 1 && other.first() == piles.last() + 1) {
            return Doubt{other.columns.front(), "may be a pile too"};
        }
    }
    return std::nullopt;
}

// "Big pile", or a name that is only a number.
std::optional<Doubt> further_pile(const Series& piles, const Names& names) {
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (std::ranges::binary_search(piles.columns, column)) continue;
        const std::string name = lower_case(names[column]);
        const auto is_in_name = [&](std::string_view word) { return name.find(word) != npos; };
        if (is_whole_number(name) || std::ranges::any_of(pile_words, is_in_name)) {
            return Doubt{column, "may be a pile too"};
        }
    }
    return std::nullopt;
}

// Makes one name of "Pile" or "Heap", one space and the next word. All are views into one line.
std::vector<std::string_view> join_pile_names(const std::vector<std::string_view>& words) {
    std::vector<std::string_view> names;
    for (const std::string_view word : words) {
        const char* const start = names.empty() ? word.data() : names.back().data();
        const auto length = static_cast<std::size_t>(word.data() - start);
        const std::string before = lower_case(normalize({start, length}));
        if (before == "pile " || before == "heap ") {
            names.back() = {start, length + word.size()};
        } else {
            names.push_back(word);
        }
    }
    return names;
}

// The words of a line, with "Pile A" as one.
std::vector<std::string_view> names_in_prose(std::string_view line) {
    constexpr std::string_view between = " \t\r\n\v\f,;\"";
    std::vector<std::string_view> words;
    for (std::size_t start = line.find_first_not_of(between); start != npos;) {
        const std::size_t end = line.find_first_of(between, start);
        words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(between, end);
    }
    return join_pile_names(words);
}

}  // namespace

NamedPiles piles_named(const Cells& row, bool any_series) {
    const Names names = row.texts();
    if (is_from_pandas(names)) {
        Columns piles;
        for (std::size_t column = 1; column < names.size(); ++column) piles.push_back(column);
        return {.piles = piles};
    }

    const std::vector<Series> all = series_in(names);
    std::vector<Series> groups;  // Those that may be the piles.
    for (const Series& series : all) {
        if (series.columns.size() < 2) continue;
        if (is_called_piles(series) || (any_series && fills_row(series, names))) {
            groups.push_back(series);
        }
    }
    if (groups.empty()) return {};

    const Series& piles = groups.front();
    for (const std::optional<Doubt>& doubt :
         {second_group(groups), further_pile(piles, names), mistyped_pile(piles, all),
          break_in_count(piles), late_start(piles, names)}) {
        if (!doubt) continue;
        return {.doubt = "column " + std::to_string(doubt->column + 1) + ", " +
                         quote(names[doubt->column]) + ", " + doubt->reason};
    }
    return {.piles = piles.columns};
}

std::vector<Cells> ways_to_split_names(std::string_view line) {
    std::vector<Cells> ways = ways_to_split(line);
    Cells& first = ways.front();
    if (first.separator == ' ' && line.find('"') == npos) {
        first.written = join_pile_names(first.written);
    }
    return ways;
}

std::size_t numbers_in_prose(std::string_view line) {
    return static_cast<std::size_t>(
        std::ranges::count_if(names_in_prose(normalize(line)), is_whole_number));
}

std::size_t count_names(std::string_view line) { return names_in_prose(line).size(); }

std::size_t longest_count(std::string_view line) {
    std::size_t longest = 1;
    std::size_t count = 1;
    std::optional<Place> before;
    for (const std::string_view name : names_in_prose(line)) {
        std::optional<Place> place = place_of(name);
        const bool counts_on =
            before && place && place->stem == before->stem && place->number == before->number + 1;
        count = counts_on ? count + 1 : 1;
        longest = std::max(longest, count);
        before = std::move(place);
    }
    return longest;
}

}  // namespace cardsteal::reader
