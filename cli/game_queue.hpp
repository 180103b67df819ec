#pragma once

#include "cli/options.hpp"

namespace cardsteal::cli {

/// Games that are answered together, since all those with one total of cards can share a search.
class GameQueue {
public:
    using OnAnswer = std::function<void(const Solution&)>;

    GameQueue(const GameSetup& game, Wanted wanted, bool with_moves);

    /// Before that reader waits for more input, all the games so far are answered.
    text::GameReader open(const GameFile& file, text::Purpose purpose);

    /// Throws LimitExceeded, with the line, and adds nothing if the game is too large.
    void add(const text::Row& row);

    /// `take` adds the games among the rows. Their answers come in order, even if a later row
    /// throws.
    void answer_rows(text::GameReader& reader, const std::function<void(const text::Row&)>& take,
                     OnAnswer on_answer);

    Progress progress{"Solving"};

private:
    static constexpr std::size_t bytes_a_game = 128;  // Besides its piles, here and in the library.
    static constexpr std::size_t most_bytes = std::size_t{32} << 20;

    void answer_all();

    Position blank_;
    Wanted wanted_;
    bool with_moves_;
    Solver solver_;
    OnAnswer on_answer_;
    std::vector<Position> games_;
    std::size_t bytes_ = 0;
};

}  // namespace cardsteal::cli
