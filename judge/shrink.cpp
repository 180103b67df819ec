#include "judge/shrink.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "judge/problem.hpp"
#include "judge/run.hpp"
#include "judge/runner.hpp"
#include "judge/trial.hpp"

namespace cardsteal::judge {
namespace {

bool fails_alike(const Run& run, const Run& failure) {
    return run.verdict == failure.verdict && run.wrong.empty() == failure.wrong.empty();
}

constexpr int repeats = 8;  // Of the two runs that test whether chance is at work.

// What is left to cut down with. The runs that confirmed the failure took a little.
struct Budget {
    Runner& runner;
    int runs = most_shrink_runs - 2 * repeats - 6;
    double seconds = most_shrink_seconds - 10;
    bool ran_out = false;

    // Gives nothing if too little of the budget is left to judge the run.
    std::optional<Run> run(const Batch& games, double timeout) {
        std::optional<Run> run;
        if (runs > 0 && seconds > 0) run = runner.run_alone(games, std::min(timeout, seconds));
        ran_out = !run || (run->verdict == Verdict::time_limit && seconds < timeout);
        --runs;
        if (run) seconds -= run->seconds;
        return ran_out ? std::nullopt : run;
    }
};

// Delta debugging: it tries without the games after the first wrong answer, and then without each
// half, each quarter and so on, down to single games. Those are tried again as long as one goes.
// It stops early when only `reserve` runs are left.
Run cut_down(Budget& budget, Run failure, double timeout, int reserve = 0) {
    const auto try_without = [&](std::size_t first, std::size_t end) {
        Batch games;
        for (std::size_t i = 0; i < failure.games.size(); ++i) {
            const bool stays = !failure.wrong.empty() && i == failure.place() && end > first + 1;
            if (i < first || i >= end || stays) games.push_back(failure.games[i]);
        }
        if (games.empty() || games == failure.games) return;
        const std::optional<Run> run = budget.run(games, timeout);
        if (run && fails_alike(*run, failure)) failure = *run;
    };
    try_without(failure.place() + 1, failure.games.size());
    for (std::size_t part = failure.games.size(), before = 0;
         part > 1 || before != failure.games.size();) {
        before = failure.games.size();
        part = (std::min(part, before) + 1) / 2;
        for (std::size_t end = failure.games.size(); end > 0; end -= std::min(part, end)) {
            if (budget.ran_out || (reserve > 0 && budget.runs <= reserve)) return failure;
            try_without(end - std::min(part, end), end);
        }
    }
    return failure;
}

}  // namespace

Failure shrink(Runner& runner, Failure failure) {
    Budget budget{runner};
    Run& run = failure.run;
    const double timeout = runner.limits.seconds;
    if (run.verdict == Verdict::time_limit) {
        // Each try that hangs would take the whole timeout. A hang shows under a short one too, and
        // one try with the whole then tells whether it was one.
        const Batch games = cut_down(budget, run, std::min(timeout / 10, 0.5), 35).games;
        const std::optional<Run> full = games != run.games ? budget.run(games, timeout) : run;
        if (full && fails_alike(*full, run)) run = *full;
    }
    run = cut_down(budget, run, timeout);
    failure.is_cut_short = budget.ran_out;

    constexpr std::size_t handful = 5;
    if (!run.is_well_formed || run.place() == 0 || run.games.size() > handful) return failure;
    // Mere chance, however often it strikes, passes this test less than once in 65,000 times.
    budget.runs = 2 * repeats;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const std::optional<Run> again = budget.run(run.games, timeout);
        const std::optional<Run> single = budget.run({run.game()}, timeout);
        failure.varies = again && !again->failed();
        if (!again || again->output != run.output || !single || single->failed()) return failure;
    }
    failure.keeps_state = true;
    return failure;
}

}  // namespace cardsteal::judge
