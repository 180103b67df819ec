#include "judge/test_set.hpp"

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <map>
#include <numeric>
#include <random>
#include <set>
#include <utility>
#include <vector>

#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "judge/mistakes.hpp"
#include "judge/problem.hpp"

namespace cardsteal::judge {
namespace {

std::vector<CaseId> contest_cases(const Problem& problem, const std::set<Piles>& wanted) {
    if (!problem.has_contest_inputs()) return {};
    std::vector<CaseId> ids = all_cases(problem);
    std::erase_if(ids, [&](CaseId id) { return !wanted.contains(problem.piles(id)); });
    return ids;
}

// One bit for each size in each of the contest's piles. A wrong nim value for one of them may well
// show only where the XOR should be 0, so each outcome collects its own.
using Sizes = std::bitset<contest_piles * contest_pile_size>;

Sizes sizes_of(const Problem& problem, CaseId id) {
    const Piles& piles = problem.piles(id);
    Sizes sizes;
    for (std::size_t pile = 0; problem.has_contest_inputs() && pile < piles.size(); ++pile) {
        sizes.set(static_cast<std::size_t>(piles[pile] - 1) * contest_piles + pile);
    }
    return sizes;
}

struct Outcome {
    std::vector<CaseId> spare;
    std::size_t chosen = 0;
    Sizes shown;
};

}  // namespace

std::vector<CaseId> all_cases(const Problem& problem) {
    std::vector<CaseId> ids(problem.size());
    std::iota(ids.begin(), ids.end(), 0);
    return ids;
}

std::vector<CaseId> samples(const Problem& problem) {
    return contest_cases(problem, {{1, 1, 1, 1}, {1, 2, 3, 2}, {3, 6, 12, 4}});
}

std::vector<CaseId> telling_cases(const Problem& problem, const std::vector<Mistake>& mistakes) {
    std::set<CaseId> chosen;

    // Not std::shuffle, whose order differs between platforms.
    std::map<Winner, Outcome> outcomes;
    std::mt19937_64 random(102);
    for (const CaseId id : all_cases(problem)) {
        std::vector<CaseId>& spare = outcomes[problem.winner(id)].spare;
        spare.push_back(id);
        std::swap(spare.back(), spare[static_cast<std::size_t>(random() % spare.size())]);
    }
    const auto choose = [&](CaseId id) {
        if (!chosen.insert(id).second) return;
        Outcome& outcome = outcomes[problem.winner(id)];
        ++outcome.chosen;
        outcome.shown |= sizes_of(problem, id);
        std::erase(outcome.spare, id);
        if (outcome.spare.empty()) outcomes.erase(problem.winner(id));
    };

    // Shapes that chance seldom deals. In 1 1 1 13 one pile dwarfs the rest. In 8 12 8 12 each nim
    // value is 0. In 2 3 5 4 they are 2, 3, 1 and 0, so the XOR is 0 though no two piles cancel.
    const std::set<Piles> special{{1, 1, 1, 13},  {13, 1, 1, 1}, {8, 12, 8, 12},
                                  {12, 8, 12, 8}, {2, 3, 5, 4},  {11, 9, 4, 10}};
    choose(0);
    choose(problem.size() - 1);
    std::ranges::for_each(samples(problem), choose);
    std::ranges::for_each(contest_cases(problem, special), choose);
    for (const Mistake& mistake : mistakes) choose(mistake.first_catch);
    while (chosen.size() < std::min(telling_count, problem.size())) {
        const Outcome& rarest = std::ranges::min_element(outcomes, {}, [](const auto& entry) {
                                    return entry.second.chosen;
                                })->second;
        choose(std::ranges::max(rarest.spare, {}, [&](CaseId id) {
            return (sizes_of(problem, id) & ~rarest.shown).count();
        }));
    }
    return {chosen.begin(), chosen.end()};
}

}  // namespace cardsteal::judge
