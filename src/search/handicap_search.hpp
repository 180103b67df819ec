#pragma once

#include "src/search/handicap_kernel.hpp"
#include "src/search/search.hpp"
#include "src/system_hints.hpp"

namespace cardsteal::internal {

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
