#include "cli/game_queue.hpp"

namespace cardsteal::cli {

GameQueue::GameQueue(const GameSetup& game, Wanted wanted, bool with_moves)
    : blank_(game.position({})), wanted_(wanted), with_moves_(with_moves) {
    SolverOptions options = progress.watching(game.search);
    options.progress = [show = options.progress](double done) {
        flush();  // The answers so far should not wait for a search, or be lost to Ctrl-C.
        return show(done);
    };
    solver_ = Solver(game.rules(), options);
}

text::GameReader GameQueue::open(const GameFile& file, text::Purpose purpose) {
    return file.open(purpose, [this, typed = is_typed(file.path)] {
        if (typed) progress = Progress("Searching");  // The typing was no work of ours.
        answer_all();
    });
}

void GameQueue::add(const text::Row& row) {
    text::on_line(row.line, [&] {
        Position game(row.piles, blank_.hands(), blank_.turn());
        solver_.check_limits(game, wanted_);
        games_.push_back(std::move(game));
    });
}

void GameQueue::answer_rows(text::GameReader& reader,
                            const std::function<void(const text::Row&)>& take, OnAnswer on_answer) {
    on_answer_ = std::move(on_answer);
    try {
        while (const text::Row* row = reader.next()) {
            take(*row);
            bytes_ += bytes_a_game + 8 * row->piles.size() +
                      row->text.size();  // A sheet's rows wait too.
            if (bytes_ >= most_bytes) answer_all();
        }
    } catch (...) {
        answer_all();
        throw;
    }
    answer_all();
}

void GameQueue::answer_all() {
    bytes_ = 0;
    std::vector<std::optional<Solution>> found(games_.size());
    std::size_t given = 0;
    solver_.solve_each(std::exchange(games_, {}), wanted_, with_moves_,
                       [&](std::size_t game, const Solution& solution) {
                           for (found[game] = solution; given < found.size() && found[given];
                                ++given) {
                               on_answer_(*found[given]);
                               progress.advance();
                           }
                       });
}

}  // namespace cardsteal::cli
