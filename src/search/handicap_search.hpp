#pragma once

#include <cstdint>
#include <span>

#include "src/search/search.hpp"
#include "src/search/simd.hpp"
#include "src/system_hints.hpp"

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

/// The search for a steal that leaves 1/q of a hand: one sweep, in the constructor, and then every
/// answer is a look-up. With `Scope::whole_game` that holds for all positions of the game.
class HandicapSearch final : public Search {
public:
    /// Whether the formula holds under these rules, and its numbers fit a Handicap.
    static bool applies(const Rules& rules, const Position& start);
    static Cost cost(const Rules& rules, const Position& start);

    explicit HandicapSearch(const Task& task);

    std::vector<Winner> winners(std::span<const Position> positions) override;
    std::vector<Margin> margins(std::span<const Position> positions) override;
    std::function<bool(const Position&)> test_for_keeping(Margin margin) override;

private:
    [[nodiscard]] Margin look_up(const Position& position) const;

    int divisor_;
    int cards_;
    Ranking ranking_;
    Buffer<Handicap> ring_;
};

}  // namespace cardsteal::internal
