// Answers a file's games together, since all those with one total of cards can share a search.
#pragma once

#include "cli/options.hpp"

namespace cardsteal::cli {

/// What `solve` is asked.
struct Request {
    GameSetup game;
    GameFile file;
    bool with_margins = false;
    bool with_moves = false;

    [[nodiscard]] Wanted wanted() const { return with_margins ? Wanted::margins : Wanted::winners; }
};

class GameQueue {
public:
    /// Opens the file. Before its reader waits for more input, the games so far are answered.
    GameQueue(const Request& request, text::Purpose purpose);

    /// Throws LimitExceeded, with the line, and adds nothing if the game is too large.
    void add(const text::Row& row);
    /// `take` adds the games among the rows. Their answers come in order, even if a row throws.
    void answer_rows(const std::function<void(const text::Row&)>& take,
                     std::function<void(const Solution&)> on_answer);

private:
    void answer_all();

    const Request& request_;
    Position blank_ = request_.game.position({});
    std::function<void(const Solution&)> on_answer_;
    std::vector<Position> games_;
    std::size_t bytes_ = 0;

public:  // These come last, as opening the reader may call `answer_all`.
    Progress progress{"Solving"};
    Solver solver = request_.game.solver(progress);
    text::GameReader reader;
};

}  // namespace cardsteal::cli
