// The first step of a check: run the inputs, and find a failure.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "cardsteal/position.hpp"
#include "judge/problem.hpp"
#include "judge/run.hpp"
#include "judge/runner.hpp"

namespace cardsteal::judge {

struct Failure {
    Run run;                                        ///< Of an input that may have been cut down.
    std::string fault = run.fault;                  ///< On the input before that,
    std::size_t games_at_first = run.games.size();  ///< which had so many games.
    bool ran_alone = true;  ///< False if Ctrl-C came before the rerun alone.
    bool passed_alone = false;
    bool is_cut_short = false;  ///< Whether the runs or the time for cutting it down ran out.
    bool varies = false;        ///< Whether one input was seen both to fail and to pass.
    bool keeps_state = false;
};

/// What a game got. If it stands in two inputs, wrong overrules right, and right no answer.
enum class Mark : std::uint8_t { no_answer, right, wrong };

struct Answer {
    Mark mark = Mark::no_answer;
    std::optional<Winner> winner{};
};

/// What a solution's runs have shown.
struct Trial {
    std::set<Batch> inputs{};
    std::map<CaseId, Answer> answers{};
    std::size_t unanswered = 0;  ///< Inputs that failed without an answer for each game.
    /// The smallest failure of a game alone, or else the first failure of a whole batch.
    std::optional<Failure> failure{};
    std::optional<Run> forgiven{};  ///< A TLE that passed alone.
    Run slowest{};
    bool is_untidy = false;

    /// The inputs still to run. Without `keep_going`, only if they could hold a smaller failure.
    [[nodiscard]] std::vector<Batch> left_of(std::span<const Batch> all, bool keep_going) const;
    /// The games with this mark, among those below `end`.
    [[nodiscard]] std::size_t count(Mark mark, CaseId end = max_games) const;
};

/// Goes on with what is left of these inputs. Runs can disturb each other, so a failure is run
/// again alone. If it then passes it still stands, unless it was a TLE: the crowding was ours, and
/// the rest is run with one job.
Trial run_inputs(Runner& runner, Trial trial, std::span<const Batch> inputs, bool keep_going);

}  // namespace cardsteal::judge
