#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "judge/answer_book.hpp"
#include "text/game_reader.hpp"

namespace cardsteal::judge {

inline constexpr std::size_t max_games = 100'000;

/// An index into `Problem::inputs`. A lower one is a smaller input.
using CaseId = std::size_t;

struct Input {
    Piles piles;
    std::uint64_t line = 0;  ///< Where a file has it first; 0 for the contest's own.
};

/// By total cards and then left to right, without repeats. Throws past `max_games`.
std::vector<Input> read_inputs(text::GameReader reader);
std::vector<Input> inputs_of_contest();

/// The contest's problem, or a sequel to it: inputs and their right answers.
class Problem {
public:
    /// Any game past a limit is refused, with its line, before the first is searched. With
    /// `counts_piles`, each input begins with the number of its piles.
    Problem(std::vector<Input> inputs, AnswerBook book, bool counts_piles,
            const std::function<void()>& answered);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] bool asks_margin() const { return asks_margin_; }
    [[nodiscard]] bool has_contest_inputs() const { return inputs_.front().line == 0; }

    [[nodiscard]] std::size_t size() const { return inputs_.size(); }
    [[nodiscard]] const Piles& piles(CaseId id) const { return inputs_[id].piles; }
    [[nodiscard]] Winner winner(CaseId id) const { return winner_by(answers_[id]); }

    [[nodiscard]] std::uint64_t line(CaseId id) const { return inputs_[id].line; }

    [[nodiscard]] std::vector<std::string> input_lines(CaseId id) const;
    /// As a solution reads it.
    [[nodiscard]] std::string input_text(CaseId id) const;
    /// Without a line end.
    [[nodiscard]] std::string answer_text(CaseId id) const;

private:
    Rules rules_;
    bool asks_margin_;
    bool counts_piles_;
    std::vector<Input> inputs_;
    std::vector<Margin> answers_;
};

}  // namespace cardsteal::judge
