#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/game.hpp"

namespace cardsteal::cli {

/// An index into `Problem::inputs`. A lower one is a smaller input.
using CaseId = std::size_t;
/// One winner for each input.
using Answers = std::vector<Winner>;

struct Mistake {
    std::string_view name;
    std::string_view symptom;  ///< Completes "It looks as if you ...".
    Answers answers;
};

/// The contest's problem under some rules: all that `check` and `cases` know about it.
struct Problem {
    explicit Problem(const Rules& rules);

    std::vector<std::vector<Cards>> inputs = contest_inputs();
    Answers answers;
    /// The known mistakes that are wrong somewhere under these rules.
    std::vector<Mistake> mistakes;

    /// The piles with spaces between.
    [[nodiscard]] std::string input_text(CaseId id) const;

    [[nodiscard]] std::vector<CaseId> samples() const;
    /// Ascending.
    [[nodiscard]] std::vector<CaseId> all_cases() const;
    /// Forty, ascending: the samples, the extremes, the smallest catch for each mistake, and then
    /// whatever evens out the outcomes.
    [[nodiscard]] std::vector<CaseId> chosen_cases() const;
};

/// The smallest input on which they differ; past the last input if they never do.
CaseId first_difference(const Answers& one, const Answers& other);

}  // namespace cardsteal::cli
