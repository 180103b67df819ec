// Which of a problem's inputs to use. Each list is ascending.
#pragma once

#include <vector>

#include "judge/mistakes.hpp"
#include "judge/problem.hpp"

namespace cardsteal::judge {

std::vector<CaseId> all_cases(const Problem& problem);

/// The three of the contest; none for a file's games.
std::vector<CaseId> samples(const Problem& problem);

/// Forty inputs if there are so many, the same every time: the samples, the extremes, the smallest
/// catch for each mistake, and then whatever evens out the winners. Of the contest's inputs, those
/// come first that show more sizes in more piles.
std::vector<CaseId> telling_cases(const Problem& problem, const std::vector<Mistake>& mistakes);

}  // namespace cardsteal::judge
