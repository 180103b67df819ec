#include "cardsteal/game.hpp"

#include <algorithm>
#include <utility>

#include "random.hpp"

namespace cardsteal {

Game::Game(Solver solver, Position start, std::uint64_t seed)
    : solver_(std::move(solver)),
      start_(std::move(start)),
      position_(start_),
      margins_{solver_.margin(start_)},
      random_(seed) {}

Step Game::play(Move move) {
    history_.push_back(position_.play(rules(), move));
    for (const MoveValue& hint : std::exchange(hints_, {})) {
        if (hint.move == move && margins_.size() == history_.size()) {
            margins_.push_back(hint.margin);
        }
    }
    return history_.back();
}

bool Game::undo(std::optional<Player> player) {
    if (!can_undo(player)) return false;
    history_.resize(history_.size() - steps_to_undo(player));
    margins_.resize(std::min(margins_.size(), history_.size() + 1));
    position_ = position_after(history_.size());
    hints_.clear();
    return true;
}

std::vector<MoveValue> Game::hints() {
    if (hints_.empty()) hints_ = solver_.move_values(position_);
    return hints_;
}

Move Game::choose(Level level) {
    if (is_over()) throw InvalidInput("no move is left");
    if (level == Level::perfect) return best_for(position_.turn(), hints()).move;
    const std::vector<Move> moves = position_.legal_moves(rules());
    return moves[draw_below(moves.size(), random_)];
}

std::vector<Margin> Game::margins() {
    while (margins_.size() <= history_.size()) {
        margins_.push_back(solver_.margin(position_after(margins_.size())));
    }
    return margins_;
}

std::vector<Slip> Game::review() {
    const std::vector<Margin> margin = margins();
    std::vector<Slip> slips;
    for (std::size_t step = 0; step < history_.size(); ++step) {
        // A move never improves on perfect play, so any change of winner is the mover's loss.
        if (winner_by(margin[step]) == winner_by(margin[step + 1])) continue;
        const std::vector<MoveValue> moves = solver_.move_values(position_after(step));
        slips.push_back({step, margin[step + 1], best_for(history_[step].player, moves)});
    }
    return slips;
}

Position Game::position_after(std::size_t steps) const {
    Position position = start_;
    for (std::size_t step = 0; step < steps; ++step) position.play(rules(), history_[step].move);
    return position;
}

}  // namespace cardsteal
