#include "cardsteal/rules.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"

namespace cardsteal {

Rules::Rules(std::vector<int> amounts, Share steal, Rounding rounding)
    : amounts_(std::move(amounts)), rounding_(rounding) {
    std::sort(amounts_.begin(), amounts_.end());
    amounts_.erase(std::unique(amounts_.begin(), amounts_.end()), amounts_.end());
    if (amounts_.empty() || amounts_.front() < 1 || amounts_.back() > max_take) {
        throw InvalidInput("a move must take 1 to " + std::to_string(max_take) + " cards");
    }
    if (steal.denominator < 1 || steal.denominator > max_denominator) {
        throw InvalidInput("the share's denominator must be 1 to " +
                           std::to_string(max_denominator));
    }
    if (steal.numerator < 0 || steal.numerator > steal.denominator) {
        throw InvalidInput("the share stolen must be 0 to 1");
    }
    const int common = std::gcd(steal.numerator, steal.denominator);
    steal_ = {steal.numerator / common, steal.denominator / common};
}

Cards Rules::stolen_from(Cards hand) const {
    const auto [numerator, denominator] = steal_;
    const int bias = rounding_ == Rounding::up ? denominator - 1 : 0;
    // Divide first: a legal hand times the numerator can overflow.
    return hand / denominator * numerator + (hand % denominator * numerator + bias) / denominator;
}

}  // namespace cardsteal
