#include "src/search/search.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <limits>
#include <map>
#include <memory>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/search/probes.hpp"
#include "src/search/ranking.hpp"

namespace cardsteal::internal {
namespace {

std::string figure(double number) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), number < 1e15 ? "%.0f" : "%.2g", number);
    return text.data();
}

std::string mebibytes(double bytes) { return figure(std::ceil(bytes / (1 << 20))) + " MiB"; }

double bytes_for(const Task& task) {
    const Cost cost = cost_of(task.rules, task.bounds);
    return task.scope == Scope::results ? cost.bytes : cost.analysis_bytes;
}

[[noreturn]] void refuse_memory(const Task& task, const std::string& obstacle) {
    throw LimitExceeded("this search needs " + mebibytes(bytes_for(task)) + " of memory for its " +
                        figure(cost_of(task.rules, task.bounds).positions) + " positions, " +
                        obstacle);
}

// The value of each legal move. `ask` gives them for the results of the distinct ones.
template <class Ask>
std::vector<MoveValue> values_by(const Ask& ask, const Rules& rules, const Position& position) {
    std::vector<Position> results;
    std::map<std::pair<Cards, int>, std::size_t> places;  // By the pile's size and the amount.
    for (const Move move : distinct_moves(rules, position)) {
        places[{position.piles()[move.pile], move.take}] = results.size();
        results.push_back(position.after(rules, move));
    }
    const std::vector<Margin> margins = ask(results);
    std::vector<MoveValue> values;
    for (const Move move : position.legal_moves(rules)) {
        values.push_back({move, margins[places[{position.piles()[move.pile], move.take}]]});
    }
    return values;
}

}  // namespace

int count_cards(const Position& position) {
    if (const std::size_t piles = position.piles().size(); piles > max_search_piles) {
        throw LimitExceeded("an exact search takes at most " + std::to_string(max_search_piles) +
                            " piles, and this game has " + std::to_string(piles));
    }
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

Bounds bounds_of(const Position& start) {
    Bounds bounds{count_cards(start)};
    bounds.include(start);
    return bounds;
}

unsigned most_threads(const SolverOptions& options) {
    return options.threads > 0 ? options.threads : usable_cores();
}

void report(const SolverOptions& options, double done) {
    if (options.progress && !options.progress(done)) throw Cancelled();
}

Cost cost_of(const Rules& rules, const Bounds& bounds) {
    return handicaps_apply(rules, bounds) ? cost_by_handicaps(rules, bounds)
                                          : cost_by_needs(rules, bounds);
}

void check_memory(const Task& task) {
    const double bytes = bytes_for(task);
    const auto limit = static_cast<double>(task.options.memory_limit);
    if (const std::string& advice = task.options.memory_advice; bytes > limit) {
        refuse_memory(
            task, "and the limit is " + mebibytes(limit) + (advice.empty() ? "" : "; ") + advice);
    }
    if (bytes >= static_cast<double>(std::numeric_limits<std::ptrdiff_t>::max())) {
        refuse_memory(task, "which the system cannot address");
    }
}

std::unique_ptr<Search> begin_search(const Task& task) {
    check_memory(task);
    try {
        return handicaps_apply(task.rules, task.bounds) ? search_by_handicaps(task)
                                                        : search_by_needs(task);
    } catch (const std::bad_alloc&) {
        refuse_memory(task, "which the system cannot provide");
    }
}

std::vector<Move> distinct_moves(const Rules& rules, const Position& position) {
    std::vector<Move> moves = position.legal_moves(rules);
    const Cards* const piles = position.piles().data();
    std::erase_if(moves, [&](Move move) {
        return std::find(piles, piles + move.pile, piles[move.pile]) != piles + move.pile;
    });
    return moves;
}

std::vector<MoveValue> move_values(Search& search, const Rules& rules, const Position& position) {
    return values_by([&](auto& results) { return search.margins(each_of(results)); }, rules,
                     position);
}

Explanation explanation(Search& search, const Rules& rules, const Position& position) {
    const auto moves =
        values_by([&](auto& results) { return search.signs(each_of(results)); }, rules, position);
    Explanation why{winner_by(best_for(position.turn(), moves).margin), {}, {}};
    for (const auto& [move, sign] : moves) {
        if (lead_of(position.turn(), sign) > 0) why.winning_moves.push_back(move);
    }
    return why;
}

Analysis analysis(Search& search, const Rules& rules, Position position) {
    Analysis found;
    found.moves = move_values(search, rules, position);
    found.margin = found.moves.empty() ? position.hands().margin()
                                       : best_for(position.turn(), found.moves).margin;
    const auto keeps_margin = search.test_for_keeping(found.margin);
    const auto is_best = [&](Move move) { return keeps_margin(position.after(rules, move)); };
    while (!position.is_over(rules)) {
        const std::vector<Move> moves = distinct_moves(rules, position);
        const auto best = std::find_if(moves.begin(), moves.end(), is_best);
        assert(best != moves.end());
        found.line.push_back(position.play(rules, *best));
    }
    found.final_hands = position.hands();
    return found;
}

}  // namespace cardsteal::internal
