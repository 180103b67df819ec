#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cardsteal/solver.hpp"
#include "text/game_reader.hpp"

namespace cardsteal::judge {

using Piles = std::vector<Cards>;

/// An index into a problem's inputs. A lower one is a smaller input.
using CaseId = std::size_t;

/// The contest's problem, or a sequel to it: inputs and their right answers.
class Problem {
public:
    /// With a file, its games by total cards and then left to right, without repeats. Any past a
    /// limit is refused, with its line, before the first is searched. With `counts_piles`, each
    /// input begins with the number of its piles.
    Problem(std::optional<text::GameReader> file, Solver solver, bool asks_margin,
            bool counts_piles);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] bool asks_margin() const { return asks_margin_; }
    [[nodiscard]] bool has_contest_inputs() const { return lines_.empty(); }

    [[nodiscard]] std::size_t size() const { return games_.size(); }
    [[nodiscard]] const Position& game(CaseId id) const { return games_[id]; }
    [[nodiscard]] const Piles& piles(CaseId id) const { return game(id).piles(); }
    [[nodiscard]] Winner winner(CaseId id) const { return winner_by(answers_[id]); }

    [[nodiscard]] std::uint64_t line(CaseId id) const { return lines_[id]; }

    [[nodiscard]] std::vector<std::string> input_lines(CaseId id) const;
    /// As a solution reads it.
    [[nodiscard]] std::string input_text(CaseId id) const;
    /// Without a line end.
    [[nodiscard]] std::string answer_text(CaseId id) const;

private:
    Rules rules_;
    bool asks_margin_;
    bool counts_piles_;
    std::vector<Position> games_;
    std::vector<std::uint64_t> lines_;  // Where a file has each game first.
    std::vector<Margin> answers_;
};

}  // namespace cardsteal::judge
