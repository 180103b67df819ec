#include "judge/shrink.hpp"

#include <algorithm>

namespace cardsteal::judge {
namespace {

bool fails_alike(const Run& run, const Run& failure) {
    if (failure.wrong.empty()) return run.verdict == failure.verdict && run.wrong.empty();
    return std::ranges::count(run.wrong, failure.id) > 0;
}

}  // namespace

// It tries without the games after the wrong one; then without each half, each quarter and so on.
Run shrink(Runner& runner, Run failure) {
    int runs_left = 80;
    double seconds_left = 5;  // Only for a crash or a limit, which a run may take long to reach.
    const auto try_without = [&](std::size_t first, std::size_t end) {
        Batch games;
        for (std::size_t i = 0; const CaseId id : failure.games) {
            if (i < first || i >= end || (id == failure.id && !failure.wrong.empty())) {
                games.push_back(id);
            }
            ++i;
        }
        const bool is_quick =
            failure.verdict == Verdict::wrong_answer || failure.seconds < seconds_left;
        // A wrong answer's game is known to be right alone.
        const std::size_t fewest = failure.wrong.empty() ? 1 : 2;
        if (games.size() < fewest || games == failure.games || !is_quick || runs_left-- <= 0) {
            return;
        }
        std::optional<Run> tried = runner.run_alone(games);
        if (!tried) return;
        Run& run = *tried;
        seconds_left -= run.seconds;
        if (!fails_alike(run, failure)) return;
        if (!run.wrong.empty()) run.id = failure.id;
        run.dealt = failure.dealt;
        run.fault = failure.fault;
        failure = std::move(run);
    };
    const auto place = std::ranges::find(failure.games, failure.id) - failure.games.begin();
    try_without(static_cast<std::size_t>(place) + 1, failure.games.size());
    for (std::size_t part = failure.games.size(); part > 1;) {
        part = (std::min(part, failure.games.size()) + 1) / 2;
        for (std::size_t end = failure.games.size(); end > 0 && runs_left > 0;
             end -= std::min(part, end)) {
            try_without(end - std::min(part, end), end);
        }
    }
    return failure;
}

// A solution that is wrong by chance, however often, does this less than once in 65,000 times.
bool keeps_state(Runner& runner, const Run& failure) {
    for (int repeat = 0; repeat < 8; ++repeat) {
        const std::optional<Run> again = runner.run_alone(failure.games);
        if (!again || !fails_alike(*again, failure)) return false;
        const std::optional<Run> single = runner.run_alone({failure.id});
        if (!single || single->failed()) return false;
    }
    return true;
}

}  // namespace cardsteal::judge
