#include "cli/game_queue.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "cli/console.hpp"
#include "reader/games.hpp"
#include "reader/head.hpp"
#include "text/lines.hpp"

namespace cardsteal::cli {

reader::GameReader GameQueue::open(reader::Purpose purpose) {
    return request_.file.open(purpose, [this, typed = is_typed(request_.file.path)] {
        if (typed) progress_ = Progress("Searching");  // The typing was no work of ours.
        answer_all();
    });
}

void GameQueue::add(const reader::Row& row) {
    text::on_line(row.line, [&] {
        Position game(row.piles, blank_.hands(), blank_.turn());
        solver_.check_limits(game, request_.wanted());
        games_.push_back(std::move(game));
    });
}

void GameQueue::answer_rows(reader::GameReader& reader,
                            const std::function<void(const reader::Row&)>& take,
                            std::function<void(const Solution&)> on_answer) {
    constexpr std::size_t bytes_a_row = 128;  // Besides its piles and its text, which may wait too.
    on_answer_ = std::move(on_answer);
    try {
        while (const reader::Row* row = reader.next()) {
            take(*row);
            bytes_ += bytes_a_row + sizeof(Cards) * row->piles.size() + row->text.size();
            if (bytes_ >= std::size_t{32} << 20) answer_all();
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
    const auto take = [&](std::size_t game, const Solution& solution) {
        for (found[game] = solution; given < found.size() && found[given]; ++given) {
            on_answer_(*found[given]);
            progress_.advance();
        }
    };
    solver_.solve_each(std::exchange(games_, {}), request_.wanted(), request_.with_moves, take);
}

}  // namespace cardsteal::cli
