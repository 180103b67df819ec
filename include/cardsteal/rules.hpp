#pragma once

#include <cstdint>
#include <vector>

namespace cardsteal {

/// The size of a pile or a hand.
using Cards = std::int64_t;

inline constexpr int max_take = 64;
inline constexpr int max_denominator = 100;

/// The part of the opponent's hand that emptying a pile steals.
struct Share {
    int numerator = 1;
    int denominator = 2;
    friend bool operator==(const Share&, const Share&) = default;
};

enum class Rounding : std::uint8_t { up, down };

/// Rules that were moved from may only be assigned to or destroyed.
class Rules {
public:
    /// The contest's rules: take 1 to 3 cards, and steal half, rounded up.
    Rules() = default;

    /// Throws InvalidInput unless there is an amount, each is 1 to `max_take`, and the share is
    /// 0 to 1 with a denominator up to `max_denominator`.
    explicit Rules(std::vector<int> amounts, Share steal = {}, Rounding rounding = Rounding::up);

    /// What a move may take: ascending, without repeats.
    [[nodiscard]] const std::vector<int>& amounts() const { return amounts_; }
    /// In lowest terms.
    [[nodiscard]] Share steal() const { return steal_; }
    [[nodiscard]] Rounding rounding() const { return rounding_; }

    /// What a hand of this size, which must not be negative, loses to a steal.
    [[nodiscard]] Cards stolen_from(Cards hand) const;

    friend bool operator==(const Rules&, const Rules&) = default;

private:
    std::vector<int> amounts_{1, 2, 3};
    Share steal_;
    Rounding rounding_ = Rounding::up;
};

}  // namespace cardsteal
