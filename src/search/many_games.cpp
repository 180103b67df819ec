// A sweep's cells depend on the cards in the game, but not on its start or on how the hands are
// split. So one search can answer all the games that have the same number of cards.
#include <algorithm>
#include <map>
#include <utility>

#include "src/search/search.hpp"

namespace cardsteal::internal {
namespace {

// The games that one search answers, by their index.
struct Batch {
    Bounds bounds;
    std::vector<std::size_t> games;
    double work = 0;  // Roughly, in the time of one handicap.
};

Batch batch_of(const Question& question, int cards, std::vector<std::size_t> games) {
    Batch batch{{cards}, std::move(games)};
    for (const std::size_t game : batch.games) batch.bounds.include(question.games[game]);
    batch.work = cost_of(question.rules, batch.bounds).positions;
    if (!handicaps_apply(question.rules, batch.bounds)) {
        // A need takes four times as long, and each different margin wants targets of its own.
        const double margins = std::min(static_cast<double>(batch.games.size()), cards / 2.0);
        batch.work *= 4 * (question.exact ? 3 + margins / 2 : 1);
    }
    batch.work += 2'000;  // To set a search up.
    return batch;
}

// One batch for these games, unless a search for each is less work or alone fits the memory.
void plan(const Question& question, int cards, std::vector<std::size_t> games,
          std::vector<Batch>& batches) {
    Batch shared = batch_of(question, cards, std::move(games));
    const double bytes = cost_of(question.rules, shared.bounds).bytes;
    const bool fits = bytes <= static_cast<double>(question.options.memory_limit);
    std::vector<Batch> singles;
    double work = 0;
    for (const std::size_t game : shared.games) {
        work += singles.emplace_back(batch_of(question, cards, {game})).work;
        if (fits && work >= shared.work) {
            batches.push_back(std::move(shared));
            return;
        }
    }
    for (Batch& single : singles) {
        check_memory({question.rules, question.options, single.bounds});
        batches.push_back(std::move(single));
    }
}

}  // namespace

void answer(const Question& question, std::span<const std::size_t> wanted,
            const std::function<void(std::size_t game, Margin)>& take) {
    std::map<int, std::vector<std::size_t>> by_cards;
    for (const std::size_t game : wanted)
        by_cards[count_cards(question.games[game])].push_back(game);
    std::vector<Batch> batches;
    for (auto& [cards, games] : by_cards) plan(question, cards, std::move(games), batches);

    double all_work = 0;
    for (const Batch& batch : batches) all_work += batch.work;
    double work_done = 0;
    for (const Batch& batch : batches) {
        SolverOptions options = question.options;
        options.progress = [&](double done) {
            report(question.options, (work_done + done * batch.work) / all_work);
            return true;
        };
        std::vector<Position> games;
        games.reserve(batch.games.size());
        for (const std::size_t game : batch.games) games.push_back(question.games[game]);
        const auto search = begin_search({question.rules, options, batch.bounds});
        const std::vector<Margin> answers =
            question.exact ? search->margins(games) : search->signs(games);
        for (std::size_t i = 0; i < games.size(); ++i) take(batch.games[i], answers[i]);
        work_done += batch.work;
    }
    if (!batches.empty()) report(question.options, 1);
}

}  // namespace cardsteal::internal
