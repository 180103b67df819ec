#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "judge/problem.hpp"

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

}  // namespace cardsteal::judge
