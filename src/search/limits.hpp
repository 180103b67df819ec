// What a search may take, and the words of each refusal. All of these throw LimitExceeded.
#pragma once

#include <cstdint>
#include <string>

#include "cardsteal/position.hpp"

namespace cardsteal::internal {

/// The cards in the piles and the hands together, up to `max_search_cards`.
int count_cards(const Position& position);

/// The memory that one search asks for.
struct Demand {
    double positions;
    double bytes;

    void check_against(std::uint64_t memory_limit) const;
    [[noreturn]] void refuse(const std::string& obstacle) const;
};

}  // namespace cardsteal::internal
