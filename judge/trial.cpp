#include "judge/trial.hpp"

#include <algorithm>

namespace cardsteal::judge {

void Trial::run(Pool pool, bool keep_going, const std::function<void(const Run&)>& on_fluke) {
    const auto rest = [&] { return std::span(cases).subspan(answers.size()); };
    const auto goes_on = [&] { return !rest().empty() && (keep_going || !failure); };
    const auto record = [&](const Run& run) {
        answers.push_back(run.answer);
        if (run.failed() && failed++ == 0) failure = run;
        slowest_seconds = std::max(slowest_seconds, run.seconds);
        omits_newline = omits_newline || (!run.failed() && !run.ends_line);
        return goes_on();
    };

    std::optional<Run> doubted;
    if (std::min(pool.jobs, cases.size()) > 1) {
        pool.run(cases, [&](const Run& run) {
            if (run.failed()) doubted = run;
            return !doubted && record(run);
        });
    }
    if (doubted) {
        pool.run(rest().first(1), record);
        if (!failure) {
            on_fluke(*doubted);
            pool.jobs = 1;
        }
    }
    if (goes_on()) pool.run(rest(), record);
}

}  // namespace cardsteal::judge
