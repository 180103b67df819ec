// A sweep's cells depend on the cards in the game, but not on its start or on how the hands are
// split. So one search can answer all the games that have the same number of cards.
#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/nim_values.hpp"
#include "src/search/ranking.hpp"
#include "src/search/search.hpp"

namespace cardsteal {
namespace {

// The games that one search answers, by their index.
struct Bundle {
    internal::Bounds bounds;
    std::vector<std::size_t> games;
    double work = 0;    // Roughly, in the time of one handicap.
    bool fits = false;  // In the memory limit.
};

struct Plan {
    const Solver& solver;
    std::span<const Position> games;
    Wanted wanted;
    std::vector<Bundle> bundles{};

    [[nodiscard]] Bundle bundle_of(int cards, std::vector<std::size_t> indices) const {
        Bundle bundle{{cards}, std::move(indices)};
        for (const std::size_t game : bundle.games) bundle.bounds.include(games[game]);
        const Cost cost = cost_of(solver.rules(), bundle.bounds);
        bundle.fits = cost.bytes <= static_cast<double>(solver.options().memory_limit);
        bundle.work = cost.positions;
        if (!handicaps_apply(solver.rules(), bundle.bounds)) {
            // A search by targets takes four times as long for a position. One sweep gives the
            // winners. One margin takes about three, and every two different margins one more.
            const double margins = std::min(static_cast<double>(bundle.games.size()), cards / 2.0);
            bundle.work *= 4 * (wanted == Wanted::margins ? 3 + margins / 2 : 1);
        }
        bundle.work += 2'000;  // To set a search up.
        return bundle;
    }

    // A winner comes as -1, 0 or 1, so that all winning moves are equally good.
    [[nodiscard]] std::vector<Margin> ask(internal::Search& search,
                                          std::span<const Position> positions) const {
        if (wanted == Wanted::margins) return search.margins(positions);
        std::vector<Margin> signs = search.signs(positions);
        for (Margin& sign : signs) sign = std::clamp<Margin>(sign, -1, 1);
        return signs;
    }

    // Games are split first by their number of piles, then by their largest, and then one by one.
    [[nodiscard]] Cards part_of(std::size_t game, int level) const {
        const std::vector<Cards>& piles = games[game].piles();
        if (level == 0) return std::ssize(piles) - std::count(piles.begin(), piles.end(), 0);
        if (level == 1) return *std::max_element(piles.begin(), piles.end());
        return static_cast<Cards>(game);
    }

    // Adds a bundle, or its parts if those are less work or alone fit the memory. Gives the work.
    double add(int cards, std::vector<std::size_t> indices, int level = 0) {
        Bundle shared = bundle_of(cards, std::move(indices));
        // So little work for each game is less than it would take to plan any better.
        const bool is_cheap = shared.work < 500 * static_cast<double>(shared.games.size());
        if (shared.games.size() == 1 || (shared.fits && is_cheap)) {
            if (!shared.fits) solver.check_limits(games[shared.games.front()]);
            return bundles.emplace_back(std::move(shared)).work;
        }
        std::map<Cards, std::vector<std::size_t>> parts;
        for (; parts.size() < 2; ++level) {  // A level may leave all the games together.
            parts.clear();
            for (const auto game : shared.games) parts[part_of(game, level)].push_back(game);
        }
        const std::ptrdiff_t earlier = std::ssize(bundles);
        double work = 0;
        for (auto& [key, part] : parts) {
            work += add(cards, std::move(part), level);
            if (shared.fits && work >= shared.work) {
                bundles.erase(bundles.begin() + earlier, bundles.end());
                return bundles.emplace_back(std::move(shared)).work;
            }
        }
        return work;
    }
};

// The result of a move has its game's cards, so the same search answers it.
std::vector<Solution> best_moves(internal::Search& search, const Plan& plan, const Bundle& bundle) {
    std::vector<Position> results;
    std::vector<std::pair<std::size_t, Move>> moves;  // Each with its game's place in the bundle.
    for (std::size_t place = 0; place < bundle.games.size(); ++place) {
        const Position& game = plan.games[bundle.games[place]];
        for (const Move move : internal::distinct_moves(plan.solver.rules(), game)) {
            results.push_back(game.after(plan.solver.rules(), move));
            moves.emplace_back(place, move);
        }
    }
    const std::vector<Margin> margins = plan.ask(search, results);
    std::vector<Solution> best;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const auto [place, move] = moves[i];
        const Player mover = opponent(results[i].turn());
        const Margin lead = lead_of(mover, margins[i]);
        if (place == best.size()) {
            best.emplace_back();
        } else if (lead <= lead_of(mover, best.back().margin)) {
            continue;
        }
        best.back() = {margins[i], move};
        if (plan.wanted == Wanted::winners && lead <= 0) best.back().move.reset();
    }
    return best;
}

Solution without_search(internal::NimValues& nim, const Rules& rules, const Position& game,
                        bool with_move) {
    if (game.is_over(rules)) return {game.hands().margin()};
    const Margin sign = nim.winner(game) == Winner::taro ? 1 : -1;
    if (!with_move || lead_of(game.turn(), sign) < 0) return {sign};
    return {sign, nim.winning_moves(game, 1).front()};
}

}  // namespace

std::vector<Margin> Solver::solve_all(std::span<const Position> games, Wanted wanted,
                                      const std::function<void(std::size_t, Margin)>& on_answer) {
    std::vector<Margin> answers(games.size());
    solve_each(games, wanted, false, [&](std::size_t game, const Solution& solution) {
        answers[game] = solution.margin;
        if (on_answer) on_answer(game, solution.margin);
    });
    return answers;
}

void Solver::solve_each(std::span<const Position> games, Wanted wanted, bool with_moves,
                        const std::function<void(std::size_t, const Solution&)>& take) {
    struct Group {
        std::vector<std::size_t> games;
        std::size_t bytes;  // Roughly, of their moves' results. Past 16 MiB a new group begins.
    };
    std::map<int, Group> by_cards;
    Plan plan{*this, games, wanted};
    for (std::size_t index = 0; index < games.size(); ++index) {
        const Position& game = games[index];
        if (!takes_search(rules_, game, wanted)) {
            take(index, without_search(*nim_values_, rules_, game, with_moves));
            continue;
        }
        const int cards = internal::count_cards(game);
        const std::size_t piles = game.piles().size();
        Group& group = by_cards[cards];
        if (group.bytes > 16 << 20) plan.add(cards, std::exchange(group, {}).games);
        group.games.push_back(index);
        if (with_moves) group.bytes += piles * rules_.amounts().size() * (128 + 8 * piles);
    }
    for (auto& [cards, group] : by_cards) plan.add(cards, std::move(group.games));

    // So that a caller who prints the answers in order can begin at once.
    std::sort(plan.bundles.begin(), plan.bundles.end(),
              [](const Bundle& a, const Bundle& b) { return a.games.front() < b.games.front(); });

    double all_work = 0;
    for (const Bundle& bundle : plan.bundles) all_work += bundle.work;
    double work_done = 0;
    for (const Bundle& bundle : plan.bundles) {
        SolverOptions options = options_;
        options.progress = [&](double done) {
            internal::report(options_, (work_done + done * bundle.work) / all_work);
            return true;
        };
        const auto search = internal::begin_search({rules_, options, bundle.bounds});
        auto game = bundle.games.begin();
        if (with_moves) {
            for (const Solution& best : best_moves(*search, plan, bundle)) take(*game++, best);
        } else {
            std::vector<Position> positions;
            positions.reserve(bundle.games.size());
            for (const std::size_t index : bundle.games) positions.push_back(games[index]);
            for (const Margin margin : plan.ask(*search, positions)) take(*game++, {margin});
        }
        work_done += bundle.work;
    }
    if (!plan.bundles.empty()) internal::report(options_, 1);
}

}  // namespace cardsteal
