#include "cardsteal/solver.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "nim_values.hpp"
#include "search.hpp"

namespace cardsteal {

Shortcut shortcut(const Rules& rules, const Position& position) {
    if (rules.amounts().front() != 1) return Shortcut::stranded_cards;
    const auto [numerator, denominator] = rules.steal();
    const bool half_or_more =
        rules.rounding() == Rounding::up ? 2 * numerator >= denominator : numerator == denominator;
    if (!half_or_more) return Shortcut::small_steal;
    return position.is_over(rules) ? Shortcut::empty_table : Shortcut::proven;
}

MoveValue best_for(Player mover, const std::vector<MoveValue>& moves) {
    if (moves.empty()) throw InvalidInput("no move is left");
    return *std::max_element(moves.begin(), moves.end(), [&](const auto& a, const auto& b) {
        return lead_of(mover, a.margin) < lead_of(mover, b.margin);
    });
}

Solver::Solver(Rules rules, SolverOptions options)
    : rules_(std::move(rules)),
      options_(std::move(options)),
      nim_values_(std::make_unique<NimValues>(rules_)) {}

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

template <class Question>
auto Solver::search(const Position& position, Question question) {
    constexpr bool wants_line = std::is_same_v<Question, decltype(&Search::analyze)>;
    Search search(rules_, position, options_, *nim_values_,
                  wants_line ? Search::Scope::values_and_line : Search::Scope::values);
    auto answer = (search.*question)();
    search.report(1);
    return answer;
}

Winner Solver::winner(const Position& position) {
    if (shortcut(rules_, position) != Shortcut::proven) return search(position, &Search::winner);
    return nim_values_->winner(position);
}

Explanation Solver::explain(const Position& position) {
    if (shortcut(rules_, position) != Shortcut::proven) return search(position, &Search::explain);
    NimSum nim;
    for (const Cards pile : position.piles()) {
        nim.values.push_back(nim_values_->of(pile));
        nim.sum ^= nim.values.back();
    }
    nim.cycle = nim_values_->cycle();

    std::vector<Move> winning_moves;
    for (const Move move : position.legal_moves(rules_)) {
        const int value_after = nim_values_->of(position.piles()[move.pile] - move.take);
        if ((nim.sum ^ nim.values[move.pile] ^ value_after) == 0) winning_moves.push_back(move);
    }
    return {nim_values_->winner(position), std::move(nim), std::move(winning_moves)};
}

Margin Solver::margin(const Position& position) { return search(position, &Search::margin); }

std::vector<MoveValue> Solver::move_values(const Position& position) {
    return search(position, &Search::move_values);
}

Analysis Solver::analyze(const Position& position) { return search(position, &Search::analyze); }

Cost Solver::cost(const Position& position) const { return Search::cost(rules_, position); }

}  // namespace cardsteal
