#include "judge/diagnosis.hpp"

#include <algorithm>
#include <set>

#include "judge/test_set.hpp"

namespace cardsteal::judge {
namespace {

// The smallest input on which both have an answer and differ; past the last if there is none.
CaseId first_difference(const Mistake& one, const Mistake& other) {
    CaseId id = 0;
    while (id < one.answers.size() && (!other.answers[id] || one.allows(id, other.answers[id]))) {
        ++id;
    }
    return id;
}

}  // namespace

std::optional<Mistake> diagnose(Pool pool, const Trial& trial) {
    if (!trial.failure || !trial.failure->answer) return std::nullopt;
    std::vector<Mistake> suspects = mistakes_in(pool.problem);
    const std::vector<CaseId> chosen = chosen_cases(pool.problem, suspects);
    const auto clear_by = [&](CaseId id, std::optional<Winner> answer) {
        std::erase_if(suspects,
                      [&](const Mistake& suspect) { return !suspect.allows(id, answer); });
        return !suspects.empty();
    };
    for (std::size_t i = 0; i < trial.answers.size(); ++i) {
        clear_by(trial.cases[i], trial.answers[i]);
    }

    // The chosen cases test the suspects at large, and one case for each pair tells them apart.
    std::set<CaseId> wanted(chosen.begin(), chosen.end());
    for (const Mistake& one : suspects) {
        for (const Mistake& other : suspects) wanted.insert(first_difference(one, other));
    }
    wanted.erase(pool.problem.size());
    for (std::size_t i = 0; i < trial.answers.size(); ++i) wanted.erase(trial.cases[i]);

    // One at a time, so that no run disturbs another. The verdict is in, so a run that takes far
    // longer than all before it is not worth the wait.
    const double timeout = pool.timeout;
    double slowest = trial.slowest_seconds;
    for (const CaseId id : wanted) {
        if (suspects.empty()) break;
        pool.timeout = std::min(timeout, 0.5 + 10 * slowest);
        pool.run({&id, 1}, [&](const Run& run) {
            slowest = std::max(slowest, run.seconds);
            return clear_by(id, run.answer);
        });
    }
    if (suspects.size() != 1 || !suspects.front().answers[trial.failure->id]) return std::nullopt;
    return suspects.front();
}

}  // namespace cardsteal::judge
