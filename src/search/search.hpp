// The exact search, whatever its method. docs/search.md has the mathematics.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/search/probes.hpp"
#include "src/search/ranking.hpp"

namespace cardsteal::internal {

enum class Scope : std::uint8_t {
    results,     ///< Margins or winners alone.
    whole_game,  ///< A best line too.
};

/// The width of a kernel's vectors, which is chosen at run time. Both give equal results.
enum class Simd : std::uint8_t {
    narrow,  ///< 16 bytes, which every CPU has, and WebAssembly.
    wide,    ///< 32 bytes: AVX2.
};

inline Simd widest_simd() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return Simd::wide;
#endif
    return Simd::narrow;
}

/// In the piles and the hands together. Throws LimitExceeded past a search's cards or piles.
int count_cards(const Position& position);

/// The least bounds that hold a whole game. For 5 0 3 with 2 cards in hand: 10 cards, under 3 5.
Bounds bounds_of(const Position& start);

/// What a search is asked to do. The references need to last only while it sweeps.
struct Task {
    const Rules& rules;
    const SolverOptions& options;
    Bounds bounds;
    Scope scope = Scope::results;
    Simd simd = widest_simd();
};

/// The most threads that these options allow.
unsigned most_threads(const SolverOptions& options);

/// Tells the progress callback, and throws Cancelled if that asks for it.
void report(const SolverOptions& options, double done);

/// Answers for any positions within its task's bounds.
class Search {
public:
    virtual ~Search() = default;

    virtual std::vector<Margin> margins(const Positions& positions) = 0;
    /// For each game a number with its margin's sign, which is often far cheaper than its size.
    virtual std::vector<Margin> signs(const Positions& games) { return margins(games); }

    /// Says of a move from a position with this margin, given the position after it, whether it
    /// keeps the margin. Needs `Scope::whole_game`.
    virtual std::function<bool(const Position& next)> test_for_keeping(Margin margin) = 0;
};

// The fast method. For a whole game it sweeps at once, and then every answer is a look-up.
bool handicaps_apply(const Rules& rules, const Bounds& bounds);
Cost cost_by_handicaps(const Rules& rules, const Bounds& bounds);
std::unique_ptr<Search> search_by_handicaps(const Task& task);

// The method for all else.
Cost cost_by_needs(const Rules& rules, const Bounds& bounds);
std::unique_ptr<Search> search_by_needs(const Task& task);

/// Of the better method that applies.
Cost cost_of(const Rules& rules, const Bounds& bounds);
/// Throws LimitExceeded if the task needs more memory than it may have.
void check_memory(const Task& task);
/// Takes all the memory that the task needs, or throws LimitExceeded.
std::unique_ptr<Search> begin_search(const Task& task);

/// The legal moves from the first pile of each size. An equal pile's have the same results.
std::vector<Move> distinct_moves(const Rules& rules, const Position& position);

std::vector<MoveValue> move_values(Search& search, const Rules& rules, const Position& position);
Explanation explanation(Search& search, const Rules& rules, const Position& position);
/// Needs `Scope::whole_game`.
Analysis analysis(Search& search, const Rules& rules, Position position);

}  // namespace cardsteal::internal
