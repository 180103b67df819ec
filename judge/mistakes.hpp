// The mistakes that solutions are known to make, and which of them a solution has made.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/problem.hpp"
#include "judge/trial.hpp"

namespace cardsteal::judge {

struct Mistake {
    std::string_view name;
    std::string_view symptom;  ///< Completes "It looks as if you ...".
    /// For each input. One that needs a search has none for games beyond the contest's size.
    std::vector<std::optional<Winner>> answers;

    /// Whether it could have given that answer, which is empty for anything but a winner.
    [[nodiscard]] bool allows(CaseId id, std::optional<Winner> answer) const {
        return answer && (!answers[id] || answers[id] == answer);
    }
};

/// The known mistakes that name a wrong winner somewhere in this problem.
std::vector<Mistake> mistakes_in(const Problem& problem);

/// The smallest input that the mistake gets wrong; past the last input if there is none.
CaseId first_catch(const Problem& problem, const Mistake& mistake);

/// The one known mistake that fits every answer of the trial, if it found a wrong winner. A few
/// early answers fit many programs, so this runs the solution on more cases before it names one.
std::optional<Mistake> diagnose(Runner runner, const Trial& trial);

}  // namespace cardsteal::judge
