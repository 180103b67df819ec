#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "cardsteal/position.hpp"

namespace cardsteal::cli {

/// The games between two that differ in just two piles.
struct Grid {
    std::vector<Cards> smallest;
    Position largest;
    std::size_t down;
    std::size_t across;
    bool shows_margins;
};

/// A grid too wide for the terminal comes in bands, one below the other.
void print_grid(const Grid& grid, const std::function<Margin(const std::vector<Cards>&)>& answer);

}  // namespace cardsteal::cli
