// What the two searches by handicaps share: where the formula holds, the steal, and the margin.
// A handicap says how bad a set of piles is for whoever is to move, whatever the hands.
#pragma once

#include <limits>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "src/search/probes.hpp"

namespace cardsteal::internal {

/// A steal that leaves its victim floor((hand + bias) / divisor) cards.
class Steal {
public:
    explicit Steal(const Rules& rules)
        : divisor_(rules.steal().denominator),
          bias_(rules.rounding() == Rounding::up ? 0 : divisor_ - 1) {}

    /// What the steals still to come divide a card in hand by. A double, as it can be huge.
    [[nodiscard]] double shrinkage(int piles) const {
        double product = 1;
        for (; piles > 0; --piles) product *= divisor_;
        return product;
    }

    /// A position's handicap as a steal reaches it, for a row's spare cell.
    template <class Number>
    [[nodiscard, gnu::always_inline]] Number reaching(Number handicap) const {
        return static_cast<Number>(divisor_ * Cards{handicap} - 2 * Cards{bias_});
    }

    [[nodiscard]] Margin margin_from(Cards handicap, const Probe& probe) const {
        const auto scale = static_cast<Cards>(shrinkage(probe.piles));
        const Cards credit = (scale * (probe.cards + 1) - handicap) / 2;
        const Cards final_hand = (probe.hand + credit) / scale;
        return lead_of(probe.mover, 2 * final_hand - probe.cards);
    }

private:
    int divisor_;
    int bias_;
};

/// Whether the formula holds, and a Number holds all handicaps of a game of this size.
template <class Number>
bool handicaps_fit(const Rules& rules, int piles, int cards) {
    const auto [numerator, denominator] = rules.steal();
    if (rules.amounts().front() != 1 || numerator != denominator - 1) return false;
    return Steal(rules).shrinkage(piles) * (cards + 1) <= std::numeric_limits<Number>::max();
}

}  // namespace cardsteal::internal
