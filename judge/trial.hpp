// Runs a solution on a problem's inputs, and judges each run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/problem.hpp"
#include "os/process.hpp"

namespace cardsteal::judge {

enum class Verdict : std::uint8_t {
    accepted,
    wrong_answer,
    runtime_error,
    time_limit,
    memory_limit,
    output_limit,
};

/// "AC", "WA" and so on.
std::string_view abbreviation(Verdict verdict);

/// One run of a solution, judged.
struct Run {
    CaseId id = 0;
    Verdict verdict = Verdict::accepted;
    std::string fault;             ///< Completes "the solution ...", unless it is accepted.
    std::optional<Winner> answer;  ///< If it ended well and printed one, in the right form.
    long long status = 0;
    double seconds = 0;
    std::string output;
    std::string errors;
    bool ends_line = true;

    [[nodiscard]] bool failed() const { return verdict != Verdict::accepted; }
};

/// Judges the output of a run that ended well, word by word.
void judge_output(const Problem& problem, Run& run);

inline constexpr std::size_t max_output_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_resident_bytes = std::size_t{512} << 20;

/// Runs a solution on many cases at once. One thread watches them all.
struct Runner {
    const Problem& problem;
    os::Launch launch;
    double timeout;  ///< In seconds.
    std::size_t jobs;
    std::function<void()> tick;  ///< Called about every 10 ms, or more often.

    /// Hands the runs to `take` in the order of `cases`, with the first 4 KiB of what they wrote.
    /// Once it returns false, or anything throws, the other runs are killed. It heeds signals.
    void run(std::span<const CaseId> cases, const std::function<bool(const Run&)>& take) const;
};

/// A solution's runs on a list of cases. What it holds is true at any moment, so an interrupted
/// trial shows how far it got.
struct Trial {
    std::vector<CaseId> cases;
    /// For the first so many of the cases, however many jobs ran.
    std::vector<std::optional<Winner>> answers;
    std::optional<Run> failure;  ///< On the smallest input that failed.
    std::size_t failed = 0;
    double slowest_seconds = 0;
    bool omits_newline = false;

    /// Runs can disturb each other, so a first failure counts only if it happens alone too. If it
    /// does not, `on_fluke` hears of it, and the rest is run with one job.
    void run(Runner runner, bool keep_going, const std::function<void(const Run&)>& on_fluke);
};

}  // namespace cardsteal::judge
