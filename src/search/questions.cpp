#include "src/search/questions.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <set>
#include <utility>

namespace cardsteal::internal {
namespace {

// Moves of one kind have the same result. A thousand equal piles should cost no more than one.
using MoveKind = std::pair<Cards, int>;

MoveKind kind_of(Move move, const Position& position) {
    return {position.piles()[move.pile], move.take};
}

struct Outcomes {
    std::vector<Position> positions;                  // One for each kind of move.
    std::vector<std::pair<Move, std::size_t>> moves;  // Each legal move, and where it leads.
};

Outcomes outcomes_of(const Rules& rules, const Position& position) {
    Outcomes outcomes;
    std::map<MoveKind, std::size_t> seen;
    for (const Move move : position.legal_moves(rules)) {
        const auto [entry, is_new] = seen.try_emplace(kind_of(move, position), seen.size());
        if (is_new) outcomes.positions.push_back(position.after(rules, move));
        outcomes.moves.emplace_back(move, entry->second);
    }
    return outcomes;
}

}  // namespace

std::vector<MoveValue> move_values(Search& search, const Rules& rules, const Position& position) {
    const auto [positions, moves] = outcomes_of(rules, position);
    const std::vector<Margin> margins = search.margins(positions);
    std::vector<MoveValue> values;
    values.reserve(moves.size());
    for (const auto& [move, outcome] : moves) values.push_back({move, margins[outcome]});
    return values;
}

Explanation explanation(Search& search, const Rules& rules, const Position& position) {
    auto [positions, moves] = outcomes_of(rules, position);
    positions.push_back(position);
    const std::vector<Winner> winners = search.winners(positions);
    Explanation why;
    why.winner = winners.back();
    for (const auto& [move, outcome] : moves) {
        if (winners[outcome] == win_for(position.turn())) why.winning_moves.push_back(move);
    }
    return why;
}

Analysis analysis(Search& search, const Rules& rules, Position position) {
    Analysis found;
    found.moves = move_values(search, rules, position);
    found.margin = found.moves.empty() ? position.hands().margin()
                                       : best_for(position.turn(), found.moves).margin;
    const auto keeps_margin = search.test_for_keeping(found.margin);
    while (!position.is_over(rules)) {
        std::set<MoveKind> tried;
        const std::vector<Move> moves = position.legal_moves(rules);
        const auto best = std::find_if(moves.begin(), moves.end(), [&](Move move) {
            return tried.insert(kind_of(move, position)).second &&
                   keeps_margin(position.after(rules, move));
        });
        assert(best != moves.end());
        found.line.push_back(position.play(rules, *best));
    }
    found.final_hands = position.hands();
    return found;
}

}  // namespace cardsteal::internal
