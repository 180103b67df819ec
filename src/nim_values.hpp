#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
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

    /// The first so many moves that make the XOR 0, by pile and then by amount.
    std::vector<Move> winning_moves(const Position& position, std::size_t most = SIZE_MAX) {
        const std::vector<Cards>& piles = position.piles();
        const int all = sum(piles);
        std::vector<Move> moves;
        for (std::size_t pile = 0; pile < piles.size() && moves.size() < most; ++pile) {
            const int wanted = of(piles[pile]) ^ all;
            for (const int take : amounts_) {
                if (take > piles[pile] || moves.size() == most) break;
                if (of(piles[pile] - take) == wanted) moves.push_back({pile, take});
            }
        }
        return moves;
    }

    std::optional<NimCycle> cycle() {
        while (grow()) {
        }
        return cycle_;
    }

private:
    [[nodiscard]] Cards known() const { return static_cast<Cards>(values_.size()); }

    int of_large(Cards pile) {
        while (pile >= known() && grow()) {
        }
        if (pile < known()) return of(pile);
        if (cycle_) return of(cycle_->pre_period + (pile - cycle_->pre_period) % cycle_->period);
        throw LimitExceeded("these amounts show no period within the limit of " +
                            std::to_string(limit_) + " nim values, and a pile of " +
                            std::to_string(pile) + " lies beyond them");
    }

    // Doubles the table, unless it already holds a cycle or has reached the limit.
    bool grow() {
        if (cycle_ || values_.size() == limit_) return false;
        const std::size_t first = values_.size();
        values_.resize(std::min(2 * std::max<std::size_t>(first, max_take), limit_));
        for (std::size_t pile = first; pile < values_.size(); ++pile) {
            // A value is at most 64, and 64 needs no bit: it is the answer only when 0 to 63 are
            // set.
            std::uint64_t reached = 0;
            for (const int amount : amounts_) {
                const auto take = static_cast<std::size_t>(amount);
                if (take > pile) break;
                const int value = values_[pile - take];
                if (value < 64) reached |= std::uint64_t{1} << value;
            }
            values_[pile] = static_cast<std::uint8_t>(std::countr_one(reached));
        }
        cycle_ = find_cycle();
        return true;
    }

    // A window as wide as the largest amount fixes all the values after it. So if the last window
    // has occurred before, the values cycle, and its nearest occurrence gives the smallest period.
    [[nodiscard]] std::optional<NimCycle> find_cycle() const {
        const auto newest = values_.rbegin();
        const auto end = values_.rend();
        if (known() <= amounts_.back()) return std::nullopt;
        const auto repeat = std::search(newest + 1, end, newest, newest + amounts_.back());
        if (repeat == end) return std::nullopt;
        return NimCycle{.pre_period = end - std::mismatch(repeat, end, newest).first,
                        .period = repeat - newest};
    }

    std::vector<int> amounts_;
    std::size_t limit_;
    std::vector<std::uint8_t> values_;
    std::optional<NimCycle> cycle_;
};

}  // namespace cardsteal::internal
