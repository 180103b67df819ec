#include "judge/problem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "reader/games.hpp"
#include "text/lines.hpp"

namespace cardsteal::judge {
namespace {

// In two digits of base `max_cards`, since ten legal piles can overflow 64 bits.
using Total = std::pair<Cards, Cards>;

Total total_of(std::span<const Cards> piles) {
    Total total;
    for (const Cards pile : piles) {
        total.first += (total.second + pile) / max_cards;
        total.second = (total.second + pile) % max_cards;
    }
    return total;
}

// Each game, and the first line that has it.
std::map<std::pair<Total, Piles>, std::uint64_t> read_games(reader::GameReader& file) {
    std::map<std::pair<Total, Piles>, std::uint64_t> lines;
    std::size_t games = 0;
    while (const reader::Row* row = file.next()) {
        if (!row->is_game_or_throw()) continue;
        if (++games > max_games) {
            throw LimitExceeded(text::at_line(
                row->line, fmt::format("the file may hold at most {} games", max_games)));
        }
        lines.try_emplace({total_of(row->piles), row->piles}, row->line);
    }
    return lines;
}

}  // namespace

Problem::Problem(std::optional<reader::GameReader> file, Solver solver, Format format, Posed posed)
    : rules_(solver.rules()), format_(format) {
    const Wanted wanted = format.wanted();
    if (file) {
        for (auto games = read_games(*file); !games.empty(); games.erase(games.begin())) {
            const Piles& piles = games.begin()->first.second;
            const std::uint64_t line = lines_.emplace_back(games.begin()->second);
            text::on_line(line, [&] { solver.check_limits(games_.emplace_back(piles), wanted); });
        }
    } else {
        for (Piles& piles : contest_inputs()) games_.emplace_back(std::move(piles));
    }
    const Wanted at_once =
        posed == Posed::telling && size() > telling_count ? Wanted::winners : wanted;
    for (const Margin margin : solver.solve_all(games_, at_once)) {
        if (at_once == wanted) answers_.emplace(winners_.size(), margin);
        winners_.push_back(winner_by(margin));
    }
}

void Problem::find_answers(Solver solver, std::span<const CaseId> ids) {
    std::vector<CaseId> open;
    std::vector<Position> games;
    for (const CaseId id : ids) {
        if (answers_.contains(id)) continue;
        open.push_back(id);
        games.push_back(games_[id]);
    }
    solver.solve_all(games, format_.wanted(),
                     [&](std::size_t game, Margin margin) { answers_[open[game]] = margin; });
}

std::vector<Batch> Problem::batches_of(std::span<const CaseId> ids) const {
    std::vector<Batch> batches;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (i % format_.batch.value_or(1) == 0) batches.emplace_back();
        batches.back().push_back(ids[i]);
    }
    return batches;
}

// Each game draws a lot, since the order of std::shuffle differs between platforms.
std::vector<Batch> Problem::shuffled_batches(std::vector<CaseId> ids) const {
    if (format_.batch) {
        std::vector<std::uint64_t> lots(size());
        std::ranges::generate(lots, std::mt19937_64(102));
        std::ranges::sort(ids, {}, [&](CaseId id) { return lots[id]; });
        if (std::ranges::is_sorted(ids)) std::ranges::reverse(ids);  // A few may be, by chance.
    }
    return batches_of(ids);
}

void Problem::add_extremes(std::vector<Batch>& inputs, std::span<const CaseId> ids) const {
    for (const std::size_t count :
         {std::size_t{1}, std::min(format_.batch.value_or(1), ids.size())}) {
        const auto games = count == 1 ? ids.first(1) : ids.last(count);
        const Batch input = shuffled_batches({games.begin(), games.end()}).front();
        if (std::ranges::find(inputs, input) == inputs.end()) inputs.push_back(input);
    }
}

std::vector<std::string> Problem::input_lines(const Batch& batch) const {
    std::vector<std::string> lines;
    if (format_.batch) lines.push_back(std::to_string(batch.size()));
    for (const CaseId id : batch) {
        if (format_.counts_piles) lines.push_back(std::to_string(piles(id).size()));
        lines.push_back(fmt::format("{}", fmt::join(piles(id), " ")));
    }
    return lines;
}

std::string Problem::input_text(const Batch& batch) const {
    return fmt::format("{}\n", fmt::join(input_lines(batch), "\n"));
}

std::string Problem::output_text(const Batch& batch) const {
    std::string text;
    for (const CaseId id : batch) text += answer(id) + '\n';
    return text;
}

}  // namespace cardsteal::judge
