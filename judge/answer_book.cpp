#include "judge/answer_book.hpp"

#include <algorithm>

namespace cardsteal::judge {

Margin AnswerBook::answer(const Position& position) {
    if (!needs_search(position)) return solve(position);
    sorted_ = position.piles();
    std::ranges::sort(sorted_);
    if (const auto found = known_.find(sorted_); found != known_.end()) return found->second;

    constexpr std::size_t most_bytes = 8 << 20;
    constexpr std::size_t bytes_per_entry = 100;  // Besides its piles.
    if (known_.size() * (bytes_per_entry + sorted_.size() * sizeof(Cards)) > most_bytes) {
        known_.clear();
    }
    return known_.emplace(sorted_, solve(position)).first->second;
}

void AnswerBook::check_limits(const Position& position) {
    if (needs_search(position)) {
        solver_.check_limits(position);
    } else {
        solve(position);
    }
}

bool AnswerBook::needs_search(const Position& position) const {
    return exact_ || shortcut(rules(), position) != Shortcut::proven;
}

Margin AnswerBook::solve(const Position& position) {
    if (exact_) return solver_.margin(position);
    const Winner winner = solver_.winner(position);
    if (winner == Winner::draw) return 0;
    return winner == Winner::taro ? 1 : -1;
}

}  // namespace cardsteal::judge
