#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "cardsteal/solver.hpp"

namespace cardsteal::judge {

using Piles = std::vector<Cards>;

/// Answers many games that differ only in their piles. It remembers its searches, so that another
/// order of the same piles takes none, and forgets them all when they pass a few MiB.
class AnswerBook {
public:
    /// Without `exact`, an answer has only the sign of the margin, which is often far cheaper.
    AnswerBook(Solver& solver, bool exact) : solver_(solver), exact_(exact) {}

    Margin answer(const Position& position);
    /// Throws the LimitExceeded that `answer` would, but without a search.
    void check_limits(const Position& position);

    [[nodiscard]] const Rules& rules() const { return solver_.rules(); }
    [[nodiscard]] bool is_exact() const { return exact_; }

private:
    [[nodiscard]] bool needs_search(const Position& position) const;
    Margin solve(const Position& position);

    Solver& solver_;
    bool exact_;
    std::map<Piles, Margin> known_;
    Piles sorted_;
};

}  // namespace cardsteal::judge
