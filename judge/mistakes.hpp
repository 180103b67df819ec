// The third step of a check: which of the known mistakes a solution has made.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "cardsteal/position.hpp"
#include "judge/problem.hpp"
#include "judge/runner.hpp"
#include "judge/trial.hpp"

namespace cardsteal::judge {

/// For each input. A mistake that needs a search has none for games beyond the contest's size.
using Winners = std::vector<std::optional<Winner>>;

struct Mistake {
    std::string_view name;
    std::string_view symptom;  ///< Completes "It looks as if you ...".
    Winners answers;
    CaseId first_catch;  ///< The smallest input that it gets wrong.
};

/// The known mistakes that name a wrong winner somewhere in this problem.
std::vector<Mistake> mistakes_in(const Problem& problem);

/// The one suspect that fits every answer of the trial, if it found a wrong winner. A few early
/// answers fit many programs, so this runs the telling cases, and some more, before it names one.
std::optional<Mistake> diagnose(Runner& runner, const Trial& trial, std::vector<Mistake> suspects,
                                std::span<const CaseId> telling);

}  // namespace cardsteal::judge
