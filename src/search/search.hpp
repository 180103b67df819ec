#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/solver.hpp"
#include "src/search/simd.hpp"

namespace cardsteal::internal {

enum class Scope : std::uint8_t {
    opening,     ///< The start, and the positions one move from it.
    whole_game,  ///< A best line too.
};

/// What a search is asked to do. The references need to last only while it sweeps.
struct Task {
    const Rules& rules;
    const Position& start;
    const SolverOptions& options;
    Scope scope = Scope::opening;
    Simd simd = widest_simd();

    /// Tells the progress callback, and throws Cancelled if that asks for it.
    void report(double done) const;
};

/// The exact search from one start. There are two methods: HandicapSearch where it applies, and
/// NeedSearch for all else.
class Search {
public:
    /// Of the method that `begin` would choose. Throws LimitExceeded past `max_search_cards`.
    static Cost cost(const Rules& rules, const Position& start);
    /// Takes all the memory that the task needs, or throws LimitExceeded.
    static std::unique_ptr<Search> begin(const Task& task);

    virtual ~Search() = default;

    /// Both take positions of the opening.
    virtual std::vector<Winner> winners(std::span<const Position> positions) = 0;
    virtual std::vector<Margin> margins(std::span<const Position> positions) = 0;

    /// Says of a move from a position with this margin, given the position after it, whether it
    /// keeps the margin. Needs `Scope::whole_game`.
    virtual std::function<bool(const Position& next)> test_for_keeping(Margin margin) = 0;
};

/// The cards in the piles and the hands together, up to `max_search_cards`.
int count_cards(const Position& position);

/// The memory that one search asks for.
struct Demand {
    double positions;
    double bytes;

    void check_against(std::uint64_t memory_limit) const;
    [[noreturn]] void refuse(const std::string& obstacle) const;
};

std::vector<MoveValue> move_values(Search& search, const Rules& rules, const Position& position);
Explanation explanation(Search& search, const Rules& rules, const Position& position);
/// Needs `Scope::whole_game`.
Analysis analysis(Search& search, const Rules& rules, Position position);

}  // namespace cardsteal::internal
