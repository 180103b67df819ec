#pragma once

#include <cstdint>
#include <span>

#include "src/search/simd.hpp"

namespace cardsteal::internal {

/// How bad a set of piles is for whoever is to move, whatever the hands (docs/search.md).
using Handicap = std::int32_t;

/// The recurrence for amounts with 1 among them, and a steal that leaves its victim
/// floor((hand + bias) / divisor) cards.
struct HandicapKernel {
    Handicap* ring;
    const Index* second_offsets;
    std::span<const int> amounts;
    int divisor;
    int bias;

    [[nodiscard]] RowFiller compiled_for(Simd simd) const;
};

}  // namespace cardsteal::internal
