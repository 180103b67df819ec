#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cardsteal/solver.hpp"

namespace cardsteal::internal {

/// The nim values of single piles. They are computed on demand, so that small piles never wait
/// for a long period.
class NimValues {
public:
    explicit NimValues(const Rules& rules, Cards limit = max_nim_values)
        : amounts_(rules.amounts()), limit_(static_cast<std::size_t>(limit)) {}

    /// Throws LimitExceeded if the pile lies past the limit and no cycle shows before that.
    int of(Cards pile) {
        return pile < known() ? values_[static_cast<std::size_t>(pile)] : of_large(pile);
    }

    int sum(const std::vector<Cards>& piles) {
        int sum = 0;
        for (const Cards pile : piles) sum ^= of(pile);
        return sum;
    }

    /// Who takes the last card.
    Winner winner(const Position& position) {
        return win_for(sum(position.piles()) != 0 ? position.turn() : opponent(position.turn()));
    }

    std::optional<NimCycle> cycle();

private:
    [[nodiscard]] Cards known() const { return static_cast<Cards>(values_.size()); }
    int of_large(Cards pile);
    bool grow();
    [[nodiscard]] std::optional<NimCycle> find_cycle() const;

    std::vector<int> amounts_;
    std::size_t limit_;
    std::vector<std::uint8_t> values_;
    std::optional<NimCycle> cycle_;
};

}  // namespace cardsteal::internal
