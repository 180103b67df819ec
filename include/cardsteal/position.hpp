#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "cardsteal/rules.hpp"

namespace cardsteal {

inline constexpr std::size_t max_piles = 200'000;
inline constexpr Cards max_cards = 1'000'000'000'000'000'000;

/// Taro's hand minus Jiro's, whoever is to move: Taro raises it, Jiro lowers it.
using Margin = std::int64_t;

enum class Player : std::uint8_t { taro, jiro };
enum class Winner : std::uint8_t { taro, jiro, draw };

constexpr Player opponent(Player player) {
    return player == Player::taro ? Player::jiro : Player::taro;
}

constexpr Winner win_for(Player player) {
    return player == Player::taro ? Winner::taro : Winner::jiro;
}

constexpr Winner winner_by(Margin margin) {
    if (margin == 0) return Winner::draw;
    return margin > 0 ? Winner::taro : Winner::jiro;
}

/// The margin as `player` sees it: more is better.
constexpr Margin lead_of(Player player, Margin margin) {
    return player == Player::taro ? margin : -margin;
}

constexpr std::string_view name(Winner winner) {
    if (winner == Winner::draw) return "Draw";
    return winner == Winner::taro ? "Taro" : "Jiro";
}

constexpr std::string_view name(Player player) { return name(win_for(player)); }

struct Hands {
    Cards taro = 0;
    Cards jiro = 0;

    Cards& operator[](Player player) { return player == Player::taro ? taro : jiro; }
    Cards operator[](Player player) const { return player == Player::taro ? taro : jiro; }
    [[nodiscard]] Margin margin() const { return taro - jiro; }
    friend bool operator==(const Hands&, const Hands&) = default;
};

struct Move {
    std::size_t pile = 0;  ///< An index, from 0. Text for people counts from 1.
    int take = 0;
    friend bool operator==(const Move&, const Move&) = default;
};

/// A move that was made.
struct Step {
    Player player = Player::taro;
    Move move;
    Cards stolen = 0;
    friend bool operator==(const Step&, const Step&) = default;
};

/// One that was moved from may only be assigned to or destroyed.
class Position {
public:
    /// Throws InvalidInput for a negative pile or hand, and LimitExceeded past `max_piles` piles
    /// or `max_cards` cards in a pile or a hand.
    explicit Position(std::vector<Cards> piles, Hands hands = {}, Player turn = Player::taro);

    [[nodiscard]] const std::vector<Cards>& piles() const { return piles_; }
    [[nodiscard]] Hands hands() const { return hands_; }
    [[nodiscard]] Player turn() const { return turn_; }

    /// Checks as the constructor does. It reuses the storage, for loops over many games.
    void set_piles(std::span<const Cards> piles);

    /// By pile, then by amount. O(piles * amounts).
    [[nodiscard]] std::vector<Move> legal_moves(const Rules& rules) const;
    [[nodiscard]] bool is_over(const Rules& rules) const;

    /// Makes the move. If it is not legal, throws InvalidInput and changes nothing.
    Step play(const Rules& rules, Move move);
    /// A copy with the move made.
    [[nodiscard]] Position after(const Rules& rules, Move move) const;

    friend bool operator==(const Position&, const Position&) = default;

private:
    std::vector<Cards> piles_;
    Hands hands_;
    Player turn_;
};

}  // namespace cardsteal
