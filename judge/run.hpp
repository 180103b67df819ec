// One run of a solution, and its verdict.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// The first and the last lines of a text of any length. An exception is often the very last.
struct Excerpt {
    static constexpr std::size_t lines_at_each_end = 10;
    std::vector<std::string> lines;  ///< Each is cut after 1,000 bytes.
    std::size_t left_out = 0;        ///< The lines between the two ends.
    bool in_line = false;

    void append(std::string_view text);
};

/// One run of a solution, judged.
struct Run {
    Batch games;
    CaseId id = 0;          ///< The smallest game that it got wrong, or else the last.
    std::size_t dealt = 0;  ///< How many games there were before `shrink` took some away.
    Verdict verdict = Verdict::accepted;
    std::string fault;  ///< Completes "the solution ...", unless it is accepted.
    /// For each game, the winner that it named, if it ended well and printed one in the right form.
    std::vector<std::optional<Winner>> answers;
    std::vector<CaseId> wrong;  ///< Empty unless it ended well, with one word for each game.
    long long status = 0;
    double seconds = 0;
    bool was_alone = true;  ///< Or else other runs may have disturbed it.
    /// If the system's figure for its peak is over the limit, but may be this program's; or else 0.
    std::size_t unjudged_bytes = 0;
    std::string output;  ///< The first 4 KiB.
    bool output_is_cut = false;
    Excerpt errors;
    bool ends_line = true;

    [[nodiscard]] bool failed() const { return verdict != Verdict::accepted; }
    [[nodiscard]] bool is_of_one_game() const { return dealt == 1; }
    [[nodiscard]] bool is_wrong_in_company() const { return dealt > 1 && !wrong.empty(); }
    [[nodiscard]] bool names_wrong_winner() const {
        return failed() && is_of_one_game() && answers.front();
    }
};

/// Gives a run that ended well its verdict, word by word.
void judge_output(const Problem& problem, Run& run);

}  // namespace cardsteal::judge
