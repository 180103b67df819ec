#include "src/search/plan.hpp"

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
#include "src/search/ranking.hpp"
#include "src/search/search.hpp"
#include "src/search/totals_search.hpp"

namespace cardsteal::internal {
namespace {

using Games = std::vector<std::size_t>;

constexpr double mebibyte = 1 << 20;

// How many handicaps one position of this bundle is worth.
double work_per_position(const Batch& batch, const Bundle& bundle) {
    // A wide sweep is held up by its memory once its ring outgrows the cache.
    if (bundle.totals > 1) return bundle.bytes <= 16 * mebibyte ? 2 : 5;
    if (handicaps_apply(batch.solver.rules(), bundle.bounds)) return 1;
    // A search by targets takes four times as long for a position. One sweep gives the winners. One
    // margin takes about three, and every four different margins one more.
    const double margins =
        std::min(static_cast<double>(bundle.games.size()), bundle.bounds.cards / 2.0);
    return 4 * (batch.wanted == Wanted::margins ? 3 + margins / 4 : 1);
}

bool fits_memory(const Solver& solver, const Bundle& bundle) {
    if (bundle.totals > 1) return bundle.bytes <= bytes_for_speed(solver);
    return bundle.bytes <= static_cast<double>(solver.options().memory_limit);
}

// Finds the least work for a group of games that one sweep could answer.
struct Planner {
    const Batch& batch;
    int totals;  // Of that sweep.
    std::vector<Bundle>& bundles;

    // The games come in order of falling totals.
    [[nodiscard]] Bundle bundle_of(Games games) const {
        const Rules& rules = batch.solver.rules();
        const int most_cards = count_cards(batch.games[games.front()]);
        const bool is_wide = count_cards(batch.games[games.back()]) < most_cards;
        Bundle bundle{{most_cards}, std::move(games), is_wide ? totals : 1};
        for (const std::size_t game : bundle.games) bundle.bounds.include(batch.games[game]);
        const Cost cost =
            is_wide ? cost_by_totals(rules, bundle.bounds) : cost_of(rules, bundle.bounds);
        bundle.bytes = cost.bytes;
        bundle.work = cost.positions * work_per_position(batch, bundle);
        bundle.work += 2'000;  // To set a search up.
        return bundle;
    }

    // Games are split by their number of piles, then by their total, then by their largest pile,
    // and at last one by one.
    [[nodiscard]] Cards part_of(std::size_t game, int level) const {
        const Position& position = batch.games[game];
        if (level == 0) return piles_in_play(position);
        if (level == 1) return count_cards(position);
        if (level == 2) return *std::max_element(position.piles().begin(), position.piles().end());
        return static_cast<Cards>(game);
    }

    // Adds a bundle, or its parts if those are less work or alone fit the memory. Gives the work.
    double add(Games games, int level = 0) {
        Bundle shared = bundle_of(std::move(games));
        const bool fits = fits_memory(batch.solver, shared);
        // So little work for each game is less than it would take to plan any better.
        const bool is_cheap = shared.work < 500 * static_cast<double>(shared.games.size());
        if (shared.games.size() == 1 || (fits && is_cheap)) {
            if (!fits) batch.solver.check_limits(batch.games[shared.games.front()]);
            return bundles.emplace_back(std::move(shared)).work;
        }
        std::map<Cards, Games> parts;
        for (; parts.size() < 2; ++level) {  // A level may leave all the games together.
            parts.clear();
            for (const auto game : shared.games) parts[part_of(game, level)].push_back(game);
        }
        const std::ptrdiff_t earlier = std::ssize(bundles);
        double work = 0;
        for (auto& [key, part] : parts) {
            work += add(std::move(part), level);
            if (fits && work >= shared.work) {
                bundles.erase(bundles.begin() + earlier, bundles.end());
                return bundles.emplace_back(std::move(shared)).work;
            }
        }
        return work;
    }
};

// Cuts games into groups that one sweep of so many totals could answer, from the greatest total
// down, and plans each.
void plan_groups(Planner planner, const std::map<int, Games, std::greater<>>& by_cards) {
    constexpr std::size_t most_moves = 500'000;  // Their probes and margins take about 16 MiB.
    const Batch& batch = planner.batch;
    Games group;
    int most_cards = 0;
    std::size_t moves = 0;
    for (const auto& [cards, games] : by_cards) {
        for (const std::size_t game : games) {
            if (!group.empty() && (most_cards - cards >= planner.totals || moves > most_moves)) {
                planner.add(std::exchange(group, {}));
                moves = 0;
            }
            if (group.empty()) most_cards = cards;
            group.push_back(game);
            if (batch.with_moves) {
                moves += batch.games[game].piles().size() * batch.solver.rules().amounts().size();
            }
        }
    }
    planner.add(std::move(group));
}

}  // namespace

double bytes_for_speed(const Solver& solver) {
    // Time is no reason to take most of a small machine's memory.
    return std::min(512 * mebibyte, static_cast<double>(solver.options().memory_limit));
}

std::vector<Bundle> plan_searches(const Batch& batch, std::span<const std::size_t> games,
                                  Totals totals) {
    std::map<int, std::map<int, Games, std::greater<>>> by_sweep;
    for (const std::size_t game : games) {
        const Position& position = batch.games[game];
        const int sweep =
            totals == Totals::together ? totals_per_sweep(batch.solver.rules(), position) : 1;
        by_sweep[sweep][count_cards(position)].push_back(game);
    }
    std::vector<Bundle> bundles;
    for (const auto& [sweep, by_cards] : by_sweep) plan_groups({batch, sweep, bundles}, by_cards);

    // So that a caller who prints the answers in order can begin at once.
    for (Bundle& bundle : bundles) std::sort(bundle.games.begin(), bundle.games.end());
    std::sort(bundles.begin(), bundles.end(),
              [](const Bundle& a, const Bundle& b) { return a.games.front() < b.games.front(); });
    return bundles;
}

}  // namespace cardsteal::internal
