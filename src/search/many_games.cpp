// A sweep's cells depend on the cards in the game, but not on its start or on how the hands are
// split. So one search can answer all the games that have the same number of cards.
#include <algorithm>
#include <map>
#include <utility>

#include "src/search/search.hpp"

namespace cardsteal {
namespace {

// The games that one search answers, by their index.
struct Batch {
    internal::Bounds bounds;
    std::vector<std::size_t> games;
    double work = 0;    // Roughly, in the time of one handicap.
    bool fits = false;  // In the memory limit.
};

struct Plan {
    const Solver& solver;
    std::span<const Position> games;
    Wanted wanted;
    std::vector<Batch> batches{};

    [[nodiscard]] Batch batch_of(int cards, std::vector<std::size_t> indices) const {
        Batch batch{{cards}, std::move(indices)};
        for (const std::size_t game : batch.games) batch.bounds.include(games[game]);
        const Cost cost = cost_of(solver.rules(), batch.bounds);
        batch.fits = cost.bytes <= static_cast<double>(solver.options().memory_limit);
        batch.work = cost.positions;
        if (!handicaps_apply(solver.rules(), batch.bounds)) {
            // A search by targets takes four times as long for a position. One sweep gives the
            // winners. One margin takes about three, and every two different margins one more.
            const double margins = std::min(static_cast<double>(batch.games.size()), cards / 2.0);
            batch.work *= 4 * (wanted == Wanted::margins ? 3 + margins / 2 : 1);
        }
        batch.work += 2'000;  // To set a search up.
        return batch;
    }

    // One batch for these games, unless a search for each is less work or alone fits the memory.
    void add(int cards, std::vector<std::size_t> indices) {
        Batch shared = batch_of(cards, std::move(indices));
        std::vector<Batch> singles;
        double work = 0;
        for (const std::size_t game : shared.games) {
            work +=
                singles.emplace_back(shared.games.size() == 1 ? shared : batch_of(cards, {game}))
                    .work;
            if (shared.fits && work >= shared.work) {
                batches.push_back(std::move(shared));
                return;
            }
        }
        for (Batch& single : singles) {
            solver.check_limits(games[single.games.front()]);
            batches.push_back(std::move(single));
        }
    }
};

}  // namespace

std::vector<Margin> Solver::solve_all(std::span<const Position> games, Wanted wanted,
                                      const std::function<void(std::size_t, Margin)>& on_answer) {
    std::vector<Margin> answers(games.size());
    const auto take = [&](std::size_t game, Margin answer) {
        answers[game] = answer;
        if (on_answer) on_answer(game, answer);
    };
    std::map<int, std::vector<std::size_t>> by_cards;
    for (std::size_t game = 0; game < games.size(); ++game) {
        if (takes_search(rules_, games[game], wanted)) {
            by_cards[internal::count_cards(games[game])].push_back(game);
        } else if (games[game].is_over(rules_)) {
            take(game, games[game].hands().margin());
        } else {
            take(game, winner(games[game]) == Winner::taro ? 1 : -1);
        }
    }
    Plan plan{*this, games, wanted};
    for (auto& [cards, indices] : by_cards) plan.add(cards, std::move(indices));

    // So that a caller who prints the answers in order can begin at once.
    std::sort(plan.batches.begin(), plan.batches.end(),
              [](const Batch& a, const Batch& b) { return a.games.front() < b.games.front(); });

    double all_work = 0;
    for (const Batch& batch : plan.batches) all_work += batch.work;
    double work_done = 0;
    for (const Batch& batch : plan.batches) {
        SolverOptions options = options_;
        options.progress = [&](double done) {
            internal::report(options_, (work_done + done * batch.work) / all_work);
            return true;
        };
        std::vector<Position> positions;
        positions.reserve(batch.games.size());
        for (const std::size_t game : batch.games) positions.push_back(games[game]);
        const auto search = internal::begin_search({rules_, options, batch.bounds});
        const std::vector<Margin> found =
            wanted == Wanted::margins ? search->margins(positions) : search->signs(positions);
        for (std::size_t i = 0; i < found.size(); ++i) take(batch.games[i], found[i]);
        work_done += batch.work;
    }
    if (!plan.batches.empty()) internal::report(options_, 1);
    return answers;
}

}  // namespace cardsteal
