#include "src/search/search.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <limits>
#include <map>
#include <new>
#include <set>
#include <utility>

#include "cardsteal/solver.hpp"
#include "src/search/handicap_search.hpp"
#include "src/search/need_search.hpp"

namespace cardsteal::internal {
namespace {

std::string figure(double number) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), number < 1e15 ? "%.0f" : "%.2g", number);
    return text.data();
}

std::string mebibytes(double bytes) { return figure(std::ceil(bytes / (1 << 20))) + " MiB"; }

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

int count_cards(const Position& position) {
    const auto as_double = [](Cards cards) { return static_cast<double>(cards); };
    // A double, since a thousand legal piles overflow 64 bits.
    double cards = as_double(position.hands().taro) + as_double(position.hands().jiro);
    for (const Cards pile : position.piles()) cards += as_double(pile);
    if (cards > max_search_cards) {
        throw LimitExceeded("an exact search takes at most " + figure(max_search_cards) +
                            " cards, piles and hands together, and this game has " + figure(cards));
    }
    return static_cast<int>(cards);
}

void Demand::check_against(std::uint64_t memory_limit) const {
    const auto limit = static_cast<double>(memory_limit);
    if (bytes > limit) refuse("and the limit is " + mebibytes(limit));
    if (bytes >= static_cast<double>(std::numeric_limits<std::ptrdiff_t>::max())) {
        refuse("which the system cannot address");
    }
}

void Demand::refuse(const std::string& obstacle) const {
    throw LimitExceeded("this search needs " + mebibytes(bytes) + " of memory for its " +
                        figure(positions) + " positions, " + obstacle);
}

void Task::report(double done) const {
    if (options.progress && !options.progress(done)) throw Cancelled();
}

Cost Search::cost(const Rules& rules, const Position& start) {
    count_cards(start);
    return HandicapSearch::applies(rules, start) ? HandicapSearch::cost(rules, start)
                                                 : NeedSearch::cost(rules, start);
}

std::unique_ptr<Search> Search::begin(const Task& task) {
    const auto [positions, bytes, analysis_bytes] = cost(task.rules, task.start);
    const Demand demand{positions, task.scope == Scope::opening ? bytes : analysis_bytes};
    demand.check_against(task.options.memory_limit);
    try {
        if (!HandicapSearch::applies(task.rules, task.start)) {
            return std::make_unique<NeedSearch>(task);
        }
        return std::make_unique<HandicapSearch>(task);
    } catch (const std::bad_alloc&) {
        demand.refuse("which the system does not grant");
    }
}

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
