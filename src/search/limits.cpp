#include "src/search/limits.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <limits>

#include "cardsteal/solver.hpp"

namespace cardsteal::internal {
namespace {

std::string figure(double number) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), number < 1e15 ? "%.0f" : "%.2g", number);
    return text.data();
}

std::string mebibytes(double bytes) { return figure(std::ceil(bytes / (1 << 20))) + " MiB"; }

}  // namespace

int count_cards(const Position& position) {
    const auto as_double = [](Cards cards) { return static_cast<double>(cards); };
    // A double, since a thousand legal piles overflow 64 bits.
    double cards = as_double(position.hands().taro) + as_double(position.hands().jiro);
    for (const Cards pile : position.piles()) cards += as_double(pile);
    if (cards > max_search_cards) {
        throw LimitExceeded("an exact search takes at most " + figure(max_search_cards) +
                            " cards, piles and hands together, and this game has " + figure(cards));
    }
    return static_cast<int>(cards);
}

void Demand::check_against(std::uint64_t memory_limit) const {
    const auto limit = static_cast<double>(memory_limit);
    if (bytes > limit) refuse("and the limit is " + mebibytes(limit));
    if (bytes >= static_cast<double>(std::numeric_limits<std::ptrdiff_t>::max())) {
        refuse("which the system cannot address");
    }
}

void Demand::refuse(const std::string& obstacle) const {
    throw LimitExceeded("this search needs " + mebibytes(bytes) + " of memory for its " +
                        figure(positions) + " positions, " + obstacle);
}

}  // namespace cardsteal::internal
