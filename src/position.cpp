#include "cardsteal/position.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/rules.hpp"

namespace cardsteal {
namespace {

using std::to_string;

[[noreturn]] void refuse_size(Cards cards) {
    if (cards < 0) throw InvalidInput("a pile or a hand cannot be negative: " + to_string(cards));
    throw LimitExceeded("a pile or a hand holds at most 10^18 cards, not " + to_string(cards));
}

void check_size(Cards cards) {
    if (cards < 0 || cards > max_cards) refuse_size(cards);
}

void check_piles(std::span<const Cards> piles) {
    if (piles.size() > max_piles) {
        throw LimitExceeded("a game has at most " + to_string(max_piles) + " piles, not " +
                            to_string(piles.size()));
    }
    for (const Cards pile : piles) check_size(pile);
}

void check_move(const Rules& rules, std::span<const Cards> piles, Move move) {
    if (move.pile >= piles.size()) {
        throw InvalidInput("there is no pile " + to_string(move.pile + 1) + ": the last is pile " +
                           to_string(piles.size()));
    }
    if (!std::binary_search(rules.amounts().begin(), rules.amounts().end(), move.take)) {
        throw InvalidInput("the rules do not allow taking " + to_string(move.take));
    }
    if (const Cards size = piles[move.pile]; size < move.take) {
        throw InvalidInput("pile " + to_string(move.pile + 1) +
                           (size == 0 ? " is empty" : " holds only " + to_string(size)));
    }
}

}  // namespace

Position::Position(std::vector<Cards> piles, Hands hands, Player turn)
    : piles_(std::move(piles)), hands_(hands), turn_(turn) {
    check_piles(piles_);
    check_size(hands.taro);
    check_size(hands.jiro);
}

void Position::set_piles(std::span<const Cards> piles) {
    check_piles(piles);
    piles_.resize(piles.size());
    for (std::size_t pile = 0; pile < piles.size(); ++pile) piles_[pile] = piles[pile];
}

std::vector<Move> Position::legal_moves(const Rules& rules) const {
    std::vector<Move> moves;
    for (std::size_t pile = 0; pile < piles_.size(); ++pile) {
        for (const int take : rules.amounts()) {
            if (take <= piles_[pile]) moves.push_back({pile, take});
        }
    }
    return moves;
}

bool Position::is_over(const Rules& rules) const {
    return std::all_of(piles_.begin(), piles_.end(),
                       [&](Cards pile) { return pile < rules.amounts().front(); });
}

Step Position::play(const Rules& rules, Move move) {
    check_move(rules, piles_, move);
    const Player mover = std::exchange(turn_, opponent(turn_));
    piles_[move.pile] -= move.take;
    const Cards stolen = piles_[move.pile] == 0 ? rules.stolen_from(hands_[turn_]) : 0;
    hands_[mover] += move.take + stolen;
    hands_[turn_] -= stolen;
    return {mover, move, stolen};
}

Position Position::after(const Rules& rules, Move move) const {
    Position next = *this;
    next.play(rules, move);
    return next;
}

}  // namespace cardsteal
