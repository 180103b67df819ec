// One run of a solution, and its verdict.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/position.hpp"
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
    Verdict verdict = Verdict::accepted;
    std::string fault;  ///< Completes "the solution ...", unless it is accepted.
    long long status = 0;
    double seconds = 0;
    bool was_alone = true;  ///< False if other runs may have disturbed this one.
    std::string output;     ///< The first 4 KiB.
    bool output_is_cut = false;
    Excerpt errors;

    // The rest stays empty unless the run ended well, with one word for each game.
    std::vector<std::optional<Winner>> winners;  ///< The winners named in the right form.
    std::vector<std::size_t> wrong;              ///< The places of the wrong answers.
    std::string first_wrong;                     ///< What stood in the first of those places.
    bool is_well_formed = false;                 ///< Whether `first_wrong` fits another game.
    bool is_untidy = false;                      ///< Not just one answer on each line.

    [[nodiscard]] bool failed() const { return verdict != Verdict::accepted; }
    [[nodiscard]] bool is_of_one_game() const { return games.size() == 1; }
    /// The place of the first wrong answer, or else of the last game.
    [[nodiscard]] std::size_t place() const { return wrong.empty() ? games.size() - 1 : wrong[0]; }
    [[nodiscard]] CaseId game() const { return games[place()]; }
    [[nodiscard]] bool names_wrong_winner() const {
        return is_of_one_game() && !wrong.empty() && winners[0];
    }
};

/// Gives a run that ended well its verdict, word by word.
void judge_output(const Problem& problem, Run& run);

}  // namespace cardsteal::judge
