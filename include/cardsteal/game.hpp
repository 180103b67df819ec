#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <random>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"

namespace cardsteal {

/// The contest's table: four piles of 1 to 13 cards.
inline constexpr std::size_t contest_piles = 4;
inline constexpr Cards contest_pile_size = 13;

/// All 28,561 inputs of the contest, by total cards and then left to right.
[[nodiscard]] std::vector<std::vector<Cards>> contest_inputs();

/// A random contest input that `winner` wins with perfect play (that either wins, if it is empty),
/// or nothing if the rules allow none. It always has a move.
/// A seed gives the same deal on every platform. It asks
/// for the winners of up to 1,820 small games.
[[nodiscard]] std::optional<Position> deal(Solver& solver, std::optional<Player> winner,
                                           std::uint64_t seed, Hands hands = {},
                                           Player turn = Player::taro);

enum class Level : std::uint8_t {
    perfect,  ///< Plays for the best margin, also when losing, as the line of `analyze` does.
    easy,     ///< Plays any legal move.
};

/// A move that gave away a win or a draw.
struct Slip {
    std::size_t step = 0;  ///< Its index in the history.
    Margin margin = 0;     ///< The final margin under perfect play after it.
    MoveValue better;      ///< The best move there.
};

namespace internal {
class Search;
}

/// A game under way. Where one sweep answers the whole game (docs/search.md) and its
/// `Cost::analysis_bytes` fit the memory limit, only the constructor searches. Otherwise a margin
/// or a position's hints take a search when first wanted, and are kept until that step is undone.
/// A Game that was moved from may only be assigned to or destroyed.
class Game {
public:
    /// Searches `start`, so a game too large to play throws LimitExceeded here and not later.
    /// Only the easy opponent uses the seed.
    Game(Solver solver, Position start, std::uint64_t seed = 0);

    [[nodiscard]] Solver& solver() { return solver_; }
    [[nodiscard]] const Rules& rules() const { return solver_.rules(); }
    [[nodiscard]] const Position& start() const { return start_; }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const std::vector<Step>& history() const { return history_; }
    [[nodiscard]] bool is_over() const { return position_.is_over(rules()); }

    /// If the move is not legal, throws InvalidInput and changes nothing. It never searches.
    Step play(Move move);
    /// Takes back the last move; or `player`'s last and the reply. False if there is none.
    /// O(moves played).
    bool undo(std::optional<Player> player = std::nullopt);
    [[nodiscard]] bool can_undo(std::optional<Player> player = std::nullopt) const {
        return history_.size() >= steps_to_undo(player);
    }

    /// The value of every legal move.
    [[nodiscard]] std::vector<MoveValue> hints();
    /// What an opponent of this level would play. Throws InvalidInput if the game is over.
    [[nodiscard]] Move choose(Level level);
    /// The final margin under perfect play from the start, and from after each step.
    [[nodiscard]] std::vector<Margin> margins();
    /// Both players' slips, in order.
    [[nodiscard]] std::vector<Slip> review();

private:
    [[nodiscard]] std::size_t steps_to_undo(std::optional<Player> player) const {
        return player == position_.turn() ? 2 : 1;
    }
    Margin margin_at(std::size_t steps, const Position& position);
    const std::vector<MoveValue>& hints_at(std::size_t steps, const Position& position);

    struct Known {
        std::optional<Margin> margin;
        std::vector<MoveValue> hints;
    };

    Solver solver_;
    Position start_;
    Position position_;
    std::vector<Step> history_;
    std::vector<Known> known_{1};              // Of the start, and after each step.
    std::shared_ptr<internal::Search> table_;  // Of the whole game, or null.
    std::mt19937_64 random_;
};

}  // namespace cardsteal
