#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cardsteal/error.hpp"  // IWYU pragma: keep, for callers that catch these.
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"

namespace cardsteal {

/// The most cards in an exact search, piles and hands together.
inline constexpr Cards max_search_cards = 10'000;
/// The most piles in an exact search.
inline constexpr std::size_t max_search_piles = 1'000;
/// The most nim values computed in search of a period.
inline constexpr Cards max_nim_values = 10'000'000;

/// Whether "the last mover wins" is proven, so that nim values give the winner; or why it is not.
enum class Shortcut : std::uint8_t {
    proven,
    empty_table,     ///< There is no last move.
    stranded_cards,  ///< Without 1 among the amounts, the last move need not empty a pile.
    small_steal,     ///< A steal can be less than half of a hand.
};

/// O(piles).
[[nodiscard]] Shortcut shortcut(const Rules& rules, const Position& position);

/// From pile size `pre_period` on, the nim values repeat every `period`. Both are the smallest.
struct NimCycle {
    Cards pre_period = 0;
    Cards period = 0;
    friend bool operator==(const NimCycle&, const NimCycle&) = default;
};

struct NimSum {
    std::vector<int> values;        ///< One a pile.
    int sum = 0;                    ///< Their XOR: the player to move wins unless it is 0.
    std::optional<NimCycle> cycle;  ///< Empty if none shows within `max_nim_values`.
};

struct Explanation {
    Winner winner = Winner::draw;
    std::optional<NimSum> nim;        ///< Empty if the answer came by search.
    std::vector<Move> winning_moves;  ///< After each, the player now to move wins.
};

struct MoveValue {
    Move move;
    Margin margin = 0;  ///< The final margin, with perfect play after the move.
    friend bool operator==(const MoveValue&, const MoveValue&) = default;
};

struct Analysis {
    Margin margin = 0;
    Hands final_hands;
    std::vector<MoveValue> moves;
    std::vector<Step> line;  ///< Of equally good moves: the lowest pile, then the fewest cards.
};

/// Winners are often far cheaper. Each comes as a number with its margin's sign, for `winner_by`.
enum class Wanted : std::uint8_t { margins, winners };

/// A game's answer, and what to play.
struct Solution {
    Margin margin = 0;
    /// With margins, the first move of `Analysis::line`. With winners, the first of
    /// `Explanation::winning_moves`. Empty if there is none, or moves were not asked for.
    std::optional<Move> move{};
};

/// False if the game is over, or nim values give what is wanted. O(piles).
[[nodiscard]] bool takes_search(const Rules& rules, const Position& position, Wanted wanted);

/// What a search takes. The counts can exceed 2^64, so they are doubles: exact up to 2^53.
struct Cost {
    double positions = 0;
    double bytes = 0;           ///< For every search but `analyze`.
    double analysis_bytes = 0;  ///< For `analyze`, and for a Game that searches only once.
};

/// The cores that this process may run on.
[[nodiscard]] unsigned usable_cores();

struct SolverOptions {
    std::uint64_t memory_limit = std::uint64_t{2} << 30;  ///< In bytes.
    /// The most threads that a search uses: 0 for `usable_cores`. With 1, none is ever started.
    unsigned threads = 0;
    /// Called on the caller's thread with the part of a search that is done: 0 first, then rising
    /// estimates, and 1 at the end. Returning false makes the search throw Cancelled.
    std::function<bool(double done)> progress = nullptr;
    /// How your users can raise `memory_limit`. It ends the refusal of a search that needs more.
    std::string memory_advice{};
};

/// The first of the moves that are best for `mover`. Throws InvalidInput if there is none.
[[nodiscard]] MoveValue best_for(Player mover, const std::vector<MoveValue>& moves);

namespace internal {
class NimValues;
}

/// Answers questions about positions under one set of rules, for one thread at a time.
/// A search past a limit throws LimitExceeded before the work starts. A Solver that was moved from
/// may only be assigned to or destroyed.
class Solver {
public:
    explicit Solver(Rules rules = {}, SolverOptions options = {});
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const SolverOptions& options() const { return options_; }

    /// For any amounts, also where it does not decide the winner. O(1) once the values are known up
    /// to this pile or to their cycle. Throws InvalidInput for a negative pile, and LimitExceeded
    /// for one past `max_nim_values` if no cycle shows before that.
    [[nodiscard]] int nim_value(Cards pile);
    /// The XOR of the piles' nim values.
    [[nodiscard]] int nim_sum(const Position& position);
    /// Empty if none shows within `max_nim_values`. The first call is O(values * amounts).
    [[nodiscard]] std::optional<NimCycle> nim_cycle();

    /// By nim values, in O(piles), where the shortcut is proven. By search elsewhere.
    [[nodiscard]] Winner winner(const Position& position);
    [[nodiscard]] Explanation explain(const Position& position);

    /// The final margin under perfect play. A search: O(positions * moves) where one sweep
    /// gives it (docs/search.md), and O(positions * moves * log cards) elsewhere.
    [[nodiscard]] Margin margin(const Position& position);
    /// The value of every legal move, in the order of `Position::legal_moves`.
    [[nodiscard]] std::vector<MoveValue> move_values(const Position& position);
    /// The margin, the moves' values and one game of perfect play.
    [[nodiscard]] Analysis analyze(const Position& position);

    /// Many games at once, with any piles, hands and turns. Games with the same total of cards, or
    /// with neighbouring ones, share a search where that is less work. `on_answer` hears of each
    /// answer when it is known, with its game's index. Progress is reported for the whole call.
    std::vector<Margin> solve_all(std::span<const Position> games, Wanted wanted = Wanted::margins,
                                  const std::function<void(std::size_t, Margin)>& on_answer = {});
    /// Like `solve_all`, but only `take` hears of the answers, each perhaps with a move. The
    /// results of a game's moves share its search.
    void solve_each(std::span<const Position> games, Wanted wanted, bool with_moves,
                    const std::function<void(std::size_t, const Solution&)>& take);

    /// Known without searching, in O(cards). Throws LimitExceeded for too many cards or piles.
    [[nodiscard]] Cost cost(const Position& position) const;
    /// How many neighbouring totals of cards can share a search, for games like this one: 16, 8 or
    /// 1. If you hand many games over in parts, give each part that many. Throws as `cost` does.
    [[nodiscard]] int totals_per_search(const Position& position) const;
    /// Throws the LimitExceeded that `margin` would throw for these limits, in O(cards).
    void check_limits(const Position& position) const;
    /// Throws what `solve_all` would throw for this game, which may need nim values instead.
    void check_limits(const Position& position, Wanted wanted);

private:
    Rules rules_;
    SolverOptions options_;
    std::unique_ptr<internal::NimValues> nim_values_;
};

}  // namespace cardsteal
