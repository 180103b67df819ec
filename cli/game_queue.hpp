// Answers a file's games together, since all those with one total of cards can share a search.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/solver.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "reader/games.hpp"
#include "reader/head.hpp"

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
    /// The request, the solver and the progress must outlive the queue.
    GameQueue(const Request& request, Solver& solver, Progress& progress)
        : request_(request),
          solver_(solver),
          progress_(progress),
          blank_(request.game.position({})) {}

    /// Opens the request's file. Before its reader waits for more input, the games so far are
    /// answered.
    reader::GameReader open(reader::Purpose purpose);
    /// Throws LimitExceeded, with the line, and adds nothing if the game is too large.
    void add(const reader::Row& row);
    /// `take` adds the games among the rows. Their answers come in order, even if a row throws.
    void answer_rows(reader::GameReader& reader,
                     const std::function<void(const reader::Row&)>& take,
                     std::function<void(const Solution&)> on_answer);

private:
    void answer_all();

    const Request& request_;
    Solver& solver_;
    Progress& progress_;
    Position blank_;  // The hands and the turn of every game.
    std::function<void(const Solution&)> on_answer_;
    std::vector<Position> games_;
    std::size_t bytes_ = 0;
};

}  // namespace cardsteal::cli
