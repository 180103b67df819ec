#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/search/probes.hpp"
#include "src/search/search.hpp"

namespace cardsteal {
namespace {

// The standard fixes the engine's output but not the distributions', and a seed must mean the
// same game everywhere. For counts this small the remainder's bias is below 2^-40.
std::size_t draw_below(std::size_t count, std::mt19937_64& random) {
    return static_cast<std::size_t>(random() % count);
}

// Null where one sweep cannot answer the whole game, or its table does not fit.
std::shared_ptr<internal::Search> search_whole_game(const Solver& solver, const Position& start) {
    if (start.is_over(solver.rules())) return nullptr;
    const internal::Task task{solver.rules(), solver.options(), internal::bounds_of(start),
                              internal::Scope::whole_game};
    if (!internal::handicaps_apply(task.rules, task.bounds)) return nullptr;
    try {
        std::shared_ptr<internal::Search> table = internal::begin_search(task);
        internal::report(task.options, 1);
        return table;
    } catch (const LimitExceeded&) {
        return nullptr;
    }
}

}  // namespace

std::vector<std::vector<Cards>> contest_inputs() {
    constexpr Cards most = contest_pile_size;
    std::vector<std::vector<Cards>> inputs;
    for (Cards total = 4; total <= 4 * most; ++total) {
        for (Cards a = 1; a <= most; ++a) {
            for (Cards b = 1; b <= most; ++b) {
                for (Cards c = 1; c <= most; ++c) {
                    const Cards d = total - a - b - c;
                    if (d >= 1 && d <= most) inputs.push_back({a, b, c, d});
                }
            }
        }
    }
    return inputs;
}

std::optional<Position> deal(Solver& solver, std::optional<Player> winner, std::uint64_t seed,
                             Hands hands, Player turn) {
    std::mt19937_64 random(seed);
    std::set<std::multiset<Cards>> tried;  // The piles' order makes no difference.
    for (auto inputs = contest_inputs(); !inputs.empty(); inputs.pop_back()) {
        std::swap(inputs[draw_below(inputs.size(), random)], inputs.back());
        if (!tried.emplace(inputs.back().begin(), inputs.back().end()).second) continue;
        Position position(inputs.back(), hands, turn);
        if (position.is_over(solver.rules())) continue;
        const Winner outcome = solver.winner(position);
        if (winner ? outcome == win_for(*winner) : outcome != Winner::draw) return position;
    }
    return std::nullopt;
}

Game::Game(Solver solver, Position start, std::uint64_t seed)
    : solver_(std::move(solver)),
      start_(std::move(start)),
      position_(start_),
      table_(search_whole_game(solver_, start_)),
      random_(seed) {
    margin_at(0, start_);
}

Step Game::play(Move move) {
    history_.push_back(position_.play(rules(), move));
    Known next;
    for (const MoveValue& hint : known_.back().hints) {
        if (hint.move == move) next.margin = hint.margin;
    }
    known_.push_back(next);
    return history_.back();
}

bool Game::undo(std::optional<Player> player) {
    if (!can_undo(player)) return false;
    history_.resize(history_.size() - steps_to_undo(player));
    known_.resize(history_.size() + 1);
    position_ = start_;
    for (const Step& step : history_) position_.play(rules(), step.move);
    return true;
}

std::vector<MoveValue> Game::hints() { return hints_at(history_.size(), position_); }

Move Game::choose(Level level) {
    if (is_over()) throw InvalidInput("no move is left");
    if (level == Level::perfect) return best_for(position_.turn(), hints()).move;
    const std::vector<Move> moves = position_.legal_moves(rules());
    return moves[draw_below(moves.size(), random_)];
}

std::vector<Margin> Game::margins() {
    Position position = start_;
    std::vector<Margin> margins{margin_at(0, position)};
    for (const Step& step : history_) {
        position.play(rules(), step.move);
        margins.push_back(margin_at(margins.size(), position));
    }
    return margins;
}

std::vector<Slip> Game::review() {
    const std::vector<Margin> margin = margins();
    std::vector<Slip> slips;
    Position position = start_;
    for (std::size_t step = 0; step < history_.size(); ++step) {
        // A move never improves on perfect play, so any change of winner is the mover's loss.
        if (winner_by(margin[step]) != winner_by(margin[step + 1])) {
            const MoveValue better = best_for(position.turn(), hints_at(step, position));
            slips.push_back({step, margin[step + 1], better});
        }
        position.play(rules(), history_[step].move);
    }
    return slips;
}

Margin Game::margin_at(std::size_t steps, const Position& position) {
    std::optional<Margin>& margin = known_[steps].margin;
    if (!margin) {
        margin = table_ ? table_->margins(internal::each_of({&position, 1}))[0]
                        : solver_.margin(position);
    }
    return *margin;
}

const std::vector<MoveValue>& Game::hints_at(std::size_t steps, const Position& position) {
    auto& [margin, hints] = known_[steps];
    if (hints.empty() && !position.is_over(rules())) {
        hints = table_ ? internal::move_values(*table_, rules(), position)
                       : solver_.move_values(position);
        margin = best_for(position.turn(), hints).margin;
    }
    return hints;
}

}  // namespace cardsteal
