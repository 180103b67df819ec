#include "text/names.hpp"

#include <array>
#include <map>
#include <set>

namespace cardsteal::text {
namespace {

// The last is 山 in CP932, as `lower_case` leaves it.
constexpr std::array<std::string_view, 4> pile_words{"pile", "heap", "山", "\x8Er"};
// Spades, hearts, diamonds and clubs in turn, and then one more word for clubs.
constexpr std::array suits{"spade",  "heart",  "diamond", "club", "スペード",  "ハート",
                           "ダイヤ", "クラブ", "♠",       "♥",    "♦",         "♣",
                           "♤",      "♡",      "♢",       "♧",    "クローバー"};

// The stem "pile" and the place 2, for "pile #2 (cards)" and for "pile b".
std::optional<std::pair<std::string, std::uint64_t>> place_in_series(const std::string& name) {
    for (std::size_t i = 0; i < suits.size(); ++i) {
        if (name.starts_with(suits[i])) return {{"♠", i < 16 ? i % 4 + 1 : 4}};
    }
    if (const std::size_t digit = name.find_first_of("0123456789"); digit != npos && digit > 0) {
        const std::size_t end =
            std::max(name.find_last_not_of(" #_.\r\n-", digit - 1) + 1, std::size_t{1});
        return {{name.substr(0, end), std::strtoull(&name[digit], nullptr, 10)}};
    }
    const std::size_t letter = name.find_last_of(" _") + 1;
    if (letter + 1 != name.size() || name.back() < 'a' || name.back() > 'z') return std::nullopt;
    return {{name.substr(0, letter > 0 ? letter - 1 : 0), name.back() - 'a' + 1}};
}

}  // namespace

Columns piles_named(const Cells& row, bool any_series) {
    if (row.count(is_whole_number) > 0) return {};
    struct Series {
        Columns columns;
        std::set<std::uint64_t> places;
    };
    std::map<std::string, Series> by_stem;
    const std::size_t width = row.size();
    for (std::size_t column = 0; column < width; ++column) {
        if (const auto found = place_in_series(lower_case(row[column]))) {
            by_stem[found->first].columns.push_back(column);
            by_stem[found->first].places.insert(found->second);
        }
    }
    Columns piles;
    for (const auto& [stem, series] : by_stem) {
        const std::size_t count = series.columns.size();
        const std::uint64_t first = *series.places.begin();
        const std::uint64_t next = *series.places.rbegin() + 1;
        const bool is_called_pile = std::ranges::count(pile_words, stem) > 0 || stem == "n" ||
                                    (stem.empty() && first == 1) || (stem == "♠" && count >= 4);
        const bool fills_row = count + (series.columns[0] == 1 ? 1 : 0) == width;
        if (count < 2 || !(is_called_pile || (any_series && fills_row))) continue;

        const bool counts_up = series.places.size() == count && next - first == count;
        const bool starts_right = first <= 1 || count == width;
        const bool goes_on = std::ranges::any_of(by_stem, [&](const auto& other) {  // "Plie 4".
            return other.second.columns.size() == 1 && other.second.places.contains(next);
        });
        if (!piles.empty() || !counts_up || !starts_right || goes_on) return {};
        piles = series.columns;
    }
    for (std::size_t column = 0; column < width; ++column) {
        if (std::ranges::binary_search(piles, column)) continue;
        const std::string name = lower_case(row[column]);
        const auto is_in_name = [&](std::string_view word) { return name.find(word) != npos; };
        if (std::ranges::any_of(pile_words, is_in_name)) return {};  // Such as "Big pile".
    }
    return piles;
}

// Piles in prose must stand side by side, or "Classes A and B" would be a header.
Columns piles_in_prose(const Cells& words) {
    const Columns piles = piles_named(words);
    return !piles.empty() && piles.back() - piles.front() < piles.size() ? piles : Columns();
}

}  // namespace cardsteal::text
