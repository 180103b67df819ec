#include "search.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <limits>
#include <new>
#include <set>
#include <string>
#include <thread>
#include <utility>

namespace cardsteal {
namespace {

// Hands and needs must fit a lane.
static_assert(max_search_cards + 1 <= std::numeric_limits<Need>::max());

std::string figure(double number) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), number < 1e15 ? "%.0f" : "%.2g", number);
    return text.data();
}

std::string mebibytes(double bytes) { return figure(std::ceil(bytes / (1 << 20))) + " MiB"; }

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

double bytes_for(const Cost& cost, Search::Scope scope) {
    return scope == Search::Scope::values ? cost.bytes : cost.analysis_bytes;
}

[[noreturn]] void refuse(const Cost& cost, Search::Scope scope, const std::string& obstacle) {
    throw LimitExceeded("this search needs " + mebibytes(bytes_for(cost, scope)) +
                        " of memory for its " + figure(cost.positions) + " positions, " + obstacle);
}

Cost within_limit(const Cost& cost, Search::Scope scope, std::uint64_t memory_limit) {
    const auto limit = static_cast<double>(memory_limit);
    if (bytes_for(cost, scope) > limit) refuse(cost, scope, "and the limit is " + mebibytes(limit));
    if (bytes_for(cost, scope) >= static_cast<double>(std::numeric_limits<Index>::max())) {
        refuse(cost, scope, "which the system cannot address");
    }
    return cost;
}

// A steal has no inverse, but what it leaves never falls as the hand grows.
std::vector<Need> least_hands_before_steal(const Rules& rules, int cards) {
    std::vector<Need> least;
    Need hand = 0;
    for (int need = 0; need <= cards + 1; ++need) {
        while (hand <= cards && hand - rules.stolen_from(hand) < need) ++hand;
        least.push_back(hand);
    }
    return least;
}

// A thread pays once a slab outweighs the handshakes, and the whole sweep the thread's start.
unsigned threads_for(const Ranking& ranking, double positions, unsigned most) {
    const double slab = positions / (ranking.start().back() + 1);
    const double useful = std::min(positions / 50'000, slab / 1'000);
    if (useful < 2) return 1;
    if (most == 0) most = std::max(1U, std::thread::hardware_concurrency());
    return static_cast<unsigned>(std::min<double>(useful, most));
}

// The bounds that are still open. All probes meet the same targets, so no two of them overlap.
using Ranges = std::set<std::pair<Margin, Margin>>;

// Deals the targets out among the ranges, and cuts each range evenly. Margins come `step` apart.
Targets spread_targets(const Ranges& ranges, Margin step) {
    Targets targets{};
    Margin used = 0;
    auto ranges_left = static_cast<Margin>(ranges.size());
    for (const auto& [low, high] : ranges) {
        const Margin margins = (high - low) / step + 1;
        const Margin share = (std::ssize(targets) - used + ranges_left - 1) / ranges_left;
        const Margin cuts = std::min(share, margins - 1);
        for (Margin cut = 1; cut <= cuts; ++cut) {
            targets[static_cast<std::size_t>(used++)] = low + cut * margins / (cuts + 1) * step;
        }
        --ranges_left;
    }
    return targets;
}

// For the progress callback. A sweep yields most when each target halves a range of its own.
double estimate_sweeps(const Ranges& ranges, Margin step) {
    double bits = 0;
    for (const auto& [low, high] : ranges) bits += std::log2((high - low) / step + 1);
    const auto cut = static_cast<double>(std::min(ranges.size(), targets_per_sweep));
    return std::ceil(bits / (cut * std::log2(targets_per_sweep / cut + 1)));
}

}  // namespace

Cost Search::cost(const Rules& rules, const Position& start) {
    count_cards(start);
    const auto [positions, ranks, ring] = Ranking::measure(rules, start);
    const double bytes = ring * sizeof(Cell);
    return {positions, bytes, bytes + ranks * 2 * sizeof(Need)};
}

Search::Search(const Rules& rules, const Position& start, const SolverOptions& options,
               NimValues& nim_values, Scope scope, Kernel kernel)
    : rules_(rules),
      start_(start),
      options_(options),
      nim_values_(nim_values),
      scope_(scope),
      kernel_(kernel),
      cost_(within_limit(cost(rules, start), scope, options.memory_limit)),
      cards_(count_cards(start)),
      ranking_(rules, start),
      before_steal_(least_hands_before_steal(rules, cards_)) {
    try {
        ring_ = make_buffer<Cell>(static_cast<std::size_t>(cost_.bytes) / sizeof(Cell));
        if (scope == Scope::values_and_line) {
            const auto ranks = static_cast<std::size_t>(ranking_.ranks());
            to_improve_ = make_buffer<std::array<Need, 2>>(ranks);
        }
    } catch (const std::bad_alloc&) {
        refuse(cost_, scope, "which the system does not grant");
    }
    report(0);
}

Winner Search::winner() {
    std::vector<Probe> probes{probe(start_)};
    settle_winners(probes);
    return probes.back().winner();
}

Explanation Search::explain() {
    std::vector<Probe> probes = probe_moves();
    probes.push_back(probe(start_));
    settle_winners(probes);
    Explanation why;
    why.winner = probes.back().winner();
    const std::vector<Move> moves = start_.legal_moves(rules_);
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (probes[i].winner() == win_for(start_.turn())) why.winning_moves.push_back(moves[i]);
    }
    return why;
}

Margin Search::margin() {
    std::vector<Probe> probes{probe(start_)};
    settle_margins(probes);
    return probes.back().low;
}

std::vector<MoveValue> Search::move_values() {
    std::vector<Probe> probes = probe_moves();
    settle_margins(probes);
    std::vector<MoveValue> values;
    for (const Move move : start_.legal_moves(rules_)) {
        values.push_back({move, probes[values.size()].low});
    }
    return values;
}

Analysis Search::analyze() {
    Analysis analysis;
    analysis.moves = move_values();
    analysis.margin = analysis.moves.empty() ? start_.hands().margin()
                                             : best_for(start_.turn(), analysis.moves).margin;

    sweep({analysis.margin + 1, analysis.margin}, 1, [&](Index rank, std::span<const Cell> cells) {
        for (const Cell& cell : cells) {
            to_improve_.get()[rank++] = {cell.needs[Cell::lane(0, Player::taro)],
                                         cell.needs[Cell::lane(1, Player::jiro)]};
        }
    });
    Position position = start_;
    while (!position.is_over(rules_)) {
        analysis.line.push_back(position.play(rules_, best_move(position)));
    }
    analysis.final_hands = position.hands();
    return analysis;
}

// On the best line the margin never changes, so a move is best if the reply cannot improve on it.
Move Search::best_move(const Position& position) const {
    std::set<std::pair<Cards, int>> tried;
    const std::vector<Move> moves = position.legal_moves(rules_);
    return *std::find_if(moves.begin(), moves.end(), [&](Move move) {
        if (!tried.insert({position.piles()[move.pile], move.take}).second) return false;
        const Position next = position.after(rules_, move);
        const auto needs = to_improve_.get()[ranking_.rank(next)];
        return next.hands()[next.turn()] < needs[Cell::lane(0, next.turn())];
    });
}

Search::Probe Search::probe(const Position& position) const {
    const Player mover = position.turn();
    Probe probe{ranking_.rank(position), mover, position.hands()[mover], -cards_, cards_};
    // Knowing the winner halves the range, which often saves a sweep.
    if (shortcut(rules_, position) == Shortcut::proven) {
        if (nim_values_.winner(position) == Winner::taro) {
            probe.low = 1;
        } else {
            probe.high = -1;
        }
    }
    return probe;
}

std::vector<Search::Probe> Search::probe_moves() const {
    std::vector<Probe> probes;
    for (const Move move : start_.legal_moves(rules_)) {
        probes.push_back(probe(start_.after(rules_, move)));
    }
    return probes;
}

void Search::settle_winners(std::vector<Probe>& probes) { narrow(probes, {0, 1}, 1); }

void Search::settle_margins(std::vector<Probe>& probes) {
    // Unless cards can be stranded they all end in a hand, which fixes the margin's parity.
    const Margin step = rules_.amounts().front() == 1 ? 2 : 1;
    const int sweeps_after = scope_ == Scope::values_and_line ? 1 : 0;
    while (true) {
        Ranges ranges;
        for (Probe& probe : probes) {
            probe.low += (probe.low + cards_) % step;
            probe.high -= (probe.high + cards_) % step;
            if (probe.low < probe.high) ranges.insert({probe.low, probe.high});
        }
        if (ranges.empty()) return;
        narrow(probes, spread_targets(ranges, step), estimate_sweeps(ranges, step) + sweeps_after);
    }
}

void Search::narrow(std::vector<Probe>& probes, const Targets& targets, double sweeps_left) {
    sweep(targets, sweeps_left, [&](Index first, std::span<const Cell> cells) {
        for (Probe& probe : probes) {
            if (probe.rank < first || probe.rank >= first + std::ssize(cells)) continue;
            const Cell& cell = cells[static_cast<std::size_t>(probe.rank - first)];
            for (std::size_t i = 0; i < targets.size(); ++i) {
                const bool has_way = probe.hand >= cell.needs[Cell::lane(i, probe.mover)];
                if (has_way == (probe.mover == Player::taro)) {
                    probe.low = std::max(probe.low, targets[i]);
                } else {
                    probe.high = std::min(probe.high, targets[i] - 1);
                }
            }
        }
    });
}

void Search::sweep(const Targets& targets, double sweeps_left, decltype(Sweep::visit) visit) {
    // The estimate can fall short, and 1 must mean finished.
    const double share = (1 - done_) * 0.99 / sweeps_left;
    Sweep{.ranking = ranking_,
          .ring = ring_.get(),
          .board = {ranking_.offsets(1), rules_.amounts(), before_steal_.data(), targets},
          .kernel = kernel_,
          .cards = cards_,
          .threads = threads_for(ranking_, cost_.positions, options_.threads),
          .visit = std::move(visit),
          .report = [&](double done) { report(done_ + share * done); }}
        .run();
    done_ += share;
}

void Search::report(double done) const {
    if (options_.progress && !options_.progress(done)) throw Cancelled();
}

}  // namespace cardsteal
