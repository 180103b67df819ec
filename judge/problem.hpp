#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "reader/games.hpp"

namespace cardsteal::judge {

using Piles = std::vector<Cards>;

/// An index into a problem's games. A lower one is a smaller game.
using CaseId = std::size_t;
/// The games of one input, in order. The contest's inputs are batches of one.
using Batch = std::vector<CaseId>;

inline constexpr std::size_t max_games = 100'000;
/// How many games `--quick` keeps.
inline constexpr std::size_t telling_count = 40;

/// Which of a problem's games a solution will meet.
enum class Posed : std::uint8_t { all, telling };

/// How a problem is posed.
struct Format {
    bool asks_margin = false;
    bool counts_piles = false;  ///< Whether each game begins with the number of its piles.
    /// If set, an input begins with the number of its games, and has up to so many.
    std::optional<std::size_t> batch;

    [[nodiscard]] Wanted wanted() const { return asks_margin ? Wanted::margins : Wanted::winners; }
    /// "Taro", or the margin.
    [[nodiscard]] std::string answer(Margin margin) const {
        return asks_margin ? std::to_string(margin) : std::string(name(winner_by(margin)));
    }
};

/// The contest's problem, or a sequel to it: games and their right answers.
class Problem {
public:
    /// With a file, its games by total cards and then left to right, without repeats. Any past a
    /// limit is refused, with its line, before the first is searched. The telling games are chosen
    /// by their winners alone, so if only they are posed, margins are left to `find_answers`.
    Problem(std::optional<reader::GameReader> file, Solver solver, Format format, Posed posed);

    /// Solves those of these games that have no answer yet.
    void find_answers(Solver solver, std::span<const CaseId> ids);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Format& format() const { return format_; }
    [[nodiscard]] bool has_contest_inputs() const { return lines_.empty(); }

    [[nodiscard]] std::size_t size() const { return games_.size(); }
    [[nodiscard]] const Position& game(CaseId id) const { return games_[id]; }
    [[nodiscard]] const Piles& piles(CaseId id) const { return game(id).piles(); }
    [[nodiscard]] Winner winner(CaseId id) const { return winners_[id]; }

    [[nodiscard]] std::uint64_t line(CaseId id) const { return lines_[id]; }

    /// The inputs that hold these games, in this order.
    [[nodiscard]] std::vector<Batch> batches_of(std::span<const CaseId> ids) const;
    /// Like `batches_of`, but with many games an input in a mixed order, the same every time.
    [[nodiscard]] std::vector<Batch> shuffled_batches(std::vector<CaseId> ids) const;
    /// Adds the two inputs that break most solutions of batches, unless they are there: the
    /// smallest of these ascending games alone, and as many of the largest as an input holds.
    void add_extremes(std::vector<Batch>& inputs, std::span<const CaseId> ids) const;

    [[nodiscard]] std::vector<std::string> input_lines(const Batch& batch) const;
    /// As a solution reads it.
    [[nodiscard]] std::string input_text(const Batch& batch) const;
    [[nodiscard]] std::string answer(CaseId id) const { return format_.answer(answers_.at(id)); }
    /// What a solution should print.
    [[nodiscard]] std::string output_text(const Batch& batch) const;

private:
    Rules rules_;
    Format format_;
    std::vector<Position> games_;
    std::vector<std::uint64_t> lines_;  // Where a file has each game first.
    std::vector<Winner> winners_;
    std::unordered_map<CaseId, Margin> answers_;  // Of the games that are posed.
};

}  // namespace cardsteal::judge
