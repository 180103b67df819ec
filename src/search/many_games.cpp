// Answers many games: by nim values where those suffice, and the others by the searches of a plan.
#include <algorithm>
#include <cstddef>
#include <functional>
#include <new>
#include <optional>
#include <span>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/nim_values.hpp"
#include "src/search/plan.hpp"
#include "src/search/probes.hpp"
#include "src/search/search.hpp"
#include "src/search/side_by_side.hpp"
#include "src/search/totals_search.hpp"

namespace cardsteal {
namespace internal {
namespace {

using Take = std::function<void(std::size_t, const Solution&)>;

// What a bundle's search is asked about: its games, or the results of their moves. Those have their
// game's cards, so the same search answers them.
Positions positions_of(const Batch& batch, const Bundle& bundle) {
    return [&](const Visitor& visit) {
        const Rules& rules = batch.solver.rules();
        Position result({});
        for (const std::size_t index : bundle.games) {
            const Position& game = batch.games[index];
            if (!batch.with_moves) {
                visit(game);
                continue;
            }
            for (const Move move : distinct_moves(rules, game)) {
                result = game;
                result.play(rules, move);
                visit(result);
            }
        }
    };
}

// The margins or the signs of `positions_of`. None if the system has no room for a wide sweep.
Answers search_bundle(const Batch& batch, const Bundle& bundle, const SolverOptions& options,
                      TotalsSearch& wide) {
    const Task task{batch.solver.rules(), options, bundle.bounds};
    const Positions positions = positions_of(batch, bundle);
    if (bundle.totals > 1) {
        try {
            return wide.margins(task, bundle.totals, positions);
        } catch (const std::bad_alloc&) {
            return std::nullopt;
        }
    }
    wide = {};  // The memory limit is for one ring.
    const auto search = begin_search(task);
    return batch.wanted == Wanted::margins ? search->margins(positions) : search->signs(positions);
}

// Gives each game of a bundle its solution, from the answers for `positions_of`.
void hand_over(const Batch& batch, const Bundle& bundle, const std::vector<Margin>& answers,
               const Take& take) {
    auto next = answers.begin();
    // A winner comes as -1, 0 or 1, so that all winning moves are equally good.
    const auto next_answer = [&] {
        return batch.wanted == Wanted::margins ? *next++ : std::clamp<Margin>(*next++, -1, 1);
    };
    std::vector<MoveValue> values;
    for (const std::size_t index : bundle.games) {
        if (!batch.with_moves) {
            take(index, {next_answer()});
            continue;
        }
        const Position& game = batch.games[index];
        values.clear();
        for (const Move move : distinct_moves(batch.solver.rules(), game)) {
            values.push_back({move, next_answer()});
        }
        const auto [move, margin] = best_for(game.turn(), values);
        const bool is_shown = batch.wanted == Wanted::margins || lead_of(game.turn(), margin) > 0;
        take(index, is_shown ? Solution{margin, move} : Solution{margin});
    }
}

// Runs a plan's searches, which take the batch's progress from `done` on by `share`.
void run_plan(const Batch& batch, const std::vector<Bundle>& plan, const Take& take, double done,
              double share) {
    const auto search = [&](const Bundle& bundle, const SolverOptions& options,
                            TotalsSearch& wide) {
        return search_bundle(batch, bundle, options, wide);
    };
    SideBySide workers(batch.solver, plan, search);
    TotalsSearch wide;
    double all_work = 0;
    for (const Bundle& bundle : plan) all_work += bundle.work;
    for (std::size_t index = 0; index < plan.size(); ++index) {
        const Bundle& bundle = plan[index];
        const double part = share * bundle.work / all_work;
        SolverOptions options = batch.solver.options();
        options.progress = [&](double searched) {
            report(batch.solver.options(), done + searched * part);
            return true;
        };
        Answers answers = workers.wait_for(index, options);
        if (!answers) answers = search(bundle, options, wide);
        if (answers) {
            hand_over(batch, bundle, *answers, take);
        } else {
            wide = {};
            run_plan(batch, plan_searches(batch, bundle.games, Totals::apart), take, done, part);
        }
        done += part;
    }
}

Solution without_search(NimValues& nim, const Rules& rules, const Position& game, bool with_move) {
    if (game.is_over(rules)) return {game.hands().margin()};
    const Margin sign = nim.winner(game) == Winner::taro ? 1 : -1;
    if (!with_move || lead_of(game.turn(), sign) < 0) return {sign};
    return {sign, nim.winning_moves(game, 1).front()};
}

}  // namespace
}  // namespace internal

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
    std::vector<std::size_t> to_search;
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (takes_search(rules_, games[index], wanted)) {
            to_search.push_back(index);
        } else {
            take(index, internal::without_search(*nim_values_, rules_, games[index], with_moves));
        }
    }
    if (to_search.empty()) return;
    const internal::Batch batch{*this, games, wanted, with_moves};
    const auto plan = plan_searches(batch, to_search, internal::Totals::together);
    internal::run_plan(batch, plan, take, 0, 1);
    internal::report(options_, 1);
}

int Solver::totals_per_search(const Position& position) const {
    const Cost wide = internal::cost_by_totals(rules_, internal::bounds_of(position));
    if (wide.bytes > internal::bytes_for_speed(*this)) return 1;
    return internal::totals_per_sweep(rules_, position);
}

}  // namespace cardsteal
