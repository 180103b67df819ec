#include "cli/judge/diagnosis.hpp"

#include <algorithm>
#include <set>

#include "cli/progress.hpp"

namespace cardsteal::cli {

const Mistake* diagnose(const Pool& pool, const std::vector<Result>& seen) {
    const Problem& problem = pool.problem;
    std::vector<const Mistake*> suspects;
    suspects.reserve(problem.mistakes.size());
    for (const Mistake& mistake : problem.mistakes) suspects.push_back(&mistake);
    const auto clears = [](const Result& result) {
        return [&](const Mistake* suspect) { return result.answer != suspect->answers[result.id]; };
    };
    for (const Result& result : seen) std::erase_if(suspects, clears(result));
    if (suspects.empty()) return nullptr;

    // The chosen cases test the suspects at large, and one case for each pair tells them apart.
    std::set<CaseId> wanted;
    for (const CaseId id : problem.chosen_cases()) wanted.insert(id);
    for (const Mistake* one : suspects) {
        for (const Mistake* other : suspects) {
            wanted.insert(first_difference(one->answers, other->answers));
        }
    }
    wanted.erase(problem.inputs.size());
    for (const Result& result : seen) wanted.erase(result.id);

    if (!wanted.empty()) {
        ProgressBar bar("Comparing with known mistakes");
        const Trial trial = pool.run(
            {wanted.begin(), wanted.end()},
            [&](const Result& result) { return std::ranges::all_of(suspects, clears(result)); },
            [&](double done) { bar.show(done); });
        bar.hide();
        for (const Result& result : trial.results) std::erase_if(suspects, clears(result));
    }
    return suspects.size() == 1 ? suspects.front() : nullptr;
}

}  // namespace cardsteal::cli
