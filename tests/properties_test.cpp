// All that needs RapidCheck, which not every build has.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "tests/analyses.hpp"
#include "tests/oracle.hpp"
#include "tests/read_all.hpp"

namespace cardsteal::text {
namespace {

using namespace std::string_literals;

// From `least` to `most`, with the whole range in reach from the first test case on.
template <class Number>
Number draw(Number least, Number most) {
    return *rc::gen::resize(100, rc::gen::inRange<Number>(least, most + 1));
}

Rules draw_rules() {
    std::vector<int> amounts(draw<std::size_t>(1, 4));
    for (int& amount : amounts) amount = draw(1, 7);
    if (draw(0, 1) == 1) amounts.front() = 1;
    const int denominator = draw(0, 3) == 0 ? draw(1, 100) : draw(1, 4);
    const int numerator = draw(0, 2) == 0 ? denominator - 1 : draw(0, denominator);
    return Rules(amounts, {numerator, denominator},
                 draw(0, 1) == 0 ? Rounding::up : Rounding::down);
}

// Small piles, so equal and empty ones are common.
Position draw_position() {
    std::vector<Cards> piles(draw<std::size_t>(1, 6));
    for (Cards& pile : piles) pile = draw<Cards>(0, 30 / std::ssize(piles));
    const Cards most = draw(0, 1) == 0 ? 0 : 30;
    return Position(piles, {draw<Cards>(0, most), draw<Cards>(0, most)},
                    draw(0, 1) == 0 ? Player::taro : Player::jiro);
}

RC_GTEST_PROP(Rules, GiveTheOraclesMoves, ()) {
    const Rules rules = draw_rules();
    const Position position = draw_position();
    const auto options = oracle_for(rules).options(state_of(position));
    const auto moves = position.legal_moves(rules);
    RC_ASSERT(moves.size() == options.size());
    RC_ASSERT(position.is_over(rules) == options.empty());
    for (std::size_t i = 0; i < moves.size(); ++i) {
        RC_ASSERT((moves[i] == Move{options[i].pile, options[i].take}));
        RC_ASSERT(state_of(position.after(rules, moves[i])) == options[i].after);
    }
}

RC_GTEST_PROP(Nim, ValuesAndSmallestCycleFollowTheDefinition, ()) {
    const Rules rules({1, draw(1, 14), draw(1, 14), draw(1, 14)});
    const std::vector<int> expected = oracle::nim_values(rules.amounts(), 2000);
    Solver solver(rules);
    for (Cards pile = 0; const int value : expected) RC_ASSERT(solver.nim_value(pile++) == value);

    const auto repeats = [&](Cards from, Cards period) {
        return std::equal(expected.begin() + from + period, expected.end(),
                          expected.begin() + from);
    };
    NimCycle smallest{0, 1};
    while (!repeats(1000, smallest.period)) ++smallest.period;
    while (!repeats(smallest.pre_period, smallest.period)) ++smallest.pre_period;
    RC_ASSERT(solver.nim_cycle() == smallest);
}

RC_GTEST_PROP(Search, AnalyzesAsTheOracleDoesAtEveryWidth, ()) {
    for (int repeat = 0; repeat < 3; ++repeat) {
        const Rules rules = draw_rules();
        const Position position = draw_position();
        const std::vector<Cards> expected = oracle_analysis(rules, position);
        for (const auto& analysis : by_every_kernel(rules, position)) {
            RC_ASSERT(analysis == expected);
        }
        Solver solver(rules);
        RC_ASSERT(solver.margin(position) == expected.front());
        RC_ASSERT(solver.move_values(position) == solver.analyze(position).moves);
    }
}

RC_GTEST_PROP(Search, ExplainsAsTheOracleDoesWithAndWithoutTheShortcut, ()) {
    for (int repeat = 0; repeat < 3; ++repeat) {
        const Rules rules = draw_rules();
        const Position position = draw_position();
        oracle::Game game = oracle_for(rules);
        std::vector<Move> winning;
        for (const auto& [pile, take, after] : game.options(state_of(position))) {
            if (game.winner(after) == name(position.turn())) winning.push_back({pile, take});
        }
        Solver solver(rules);
        const Explanation why = solver.explain(position);
        RC_ASSERT(name(why.winner) == game.winner(state_of(position)));
        RC_ASSERT(solver.winner(position) == why.winner);
        RC_ASSERT(why.winning_moves == winning);
    }
}

RC_GTEST_PROP(Search, AnswersManyGamesAsTheOracleDoes, ()) {
    const Rules rules = draw_rules();
    const Position corner = draw_position();
    // Games that lie close together share searches. Strangers among them may not.
    std::vector<Position> games{draw_position(), draw_position()};
    for (int game = draw(0, 60); game > 0; --game) {
        std::vector<Cards> piles = corner.piles();
        for (Cards& pile : piles) pile = draw<Cards>(0, pile);
        const Cards in_hands = corner.hands().taro + corner.hands().jiro;
        const auto taro = draw<Cards>(0, in_hands);
        games.emplace_back(piles, Hands{taro, in_hands - taro},
                           draw(0, 1) == 0 ? Player::taro : Player::jiro);
    }
    oracle::Game truth = oracle_for(rules);
    std::vector<Margin> heard(games.size(), -1000);
    Solver solver(rules);
    const auto margins = solver.solve_all(
        games, Wanted::margins, [&](std::size_t game, Margin margin) { heard[game] = margin; });
    const std::vector<Margin> signs = solver.solve_all(games, Wanted::winners);
    RC_ASSERT(heard == margins);
    for (std::size_t game = 0; game < games.size(); ++game) {
        RC_ASSERT(margins[game] == truth.margin(state_of(games[game])));
        RC_ASSERT(name(winner_by(signs[game])) == truth.winner(state_of(games[game])));
    }

    // The tightest limit that each game fits alone makes the plan part them in every way.
    double most_bytes = 0;
    for (const Position& game : games) most_bytes = std::max(most_bytes, solver.cost(game).bytes);
    const SolverOptions tight{.memory_limit = static_cast<std::uint64_t>(most_bytes)};
    if (draw(0, 1) == 0) solver = Solver(rules, tight);
    for (const Wanted wanted : {Wanted::margins, Wanted::winners}) {
        std::vector<std::optional<Solution>> found(games.size());
        solver.solve_each(games, wanted, true, [&](std::size_t game, const Solution& solution) {
            found[game] = solution;
        });
        for (std::size_t game = 0; game < games.size(); ++game) {
            const oracle::State state = state_of(games[game]);
            const auto option =
                wanted == Wanted::margins ? truth.best(state) : truth.first_win(state);
            const auto [margin, move] = found[game].value();
            RC_ASSERT(move.has_value() == option.has_value());
            if (move) RC_ASSERT((*move == Move{option->pile, option->take}));
            RC_ASSERT(name(winner_by(margin)) == truth.winner(state));
            if (wanted == Wanted::margins) RC_ASSERT(margin == truth.margin(state));
        }
    }
}

RC_GTEST_PROP(WideSweep, AnswersAsTheOracleDoesAtEveryWidth, ()) {
    const int divisor = draw(1, 4);
    const Rules rules({1, draw(1, 7), draw(1, 7)}, {divisor - 1, divisor},
                      draw(0, 1) == 0 ? Rounding::up : Rounding::down);
    const int totals = draw(0, 1) == 0 ? 16 : 8;
    const auto most_cards = draw<Cards>(16, 60);
    std::vector<Position> games;
    for (int game = draw(1, 12); game > 0; --game) {
        Cards left = most_cards - draw(0, totals - 1);
        // With five piles, 4^5 * 61 would not fit 16 bits.
        std::vector<Cards> piles(draw<std::size_t>(1, totals == 16 ? 4 : 6));
        for (Cards& pile : piles) {
            pile = draw<Cards>(0, std::min<Cards>(left, 24 / std::ssize(piles)));
            left -= pile;
        }
        const auto taro = draw<Cards>(0, left);
        games.emplace_back(piles, Hands{taro, left - taro},
                           draw(0, 1) == 0 ? Player::taro : Player::jiro);
    }
    const std::vector<Margin> expected = oracle_margins(rules, games);
    for (const auto& margins : by_wide_sweeps(rules, games, totals)) RC_ASSERT(margins == expected);
}

RC_GTEST_PROP(Game, MarginsAndReviewFollowTheOracleThroughAnyPlayAndUndo, ()) {
    const Rules rules = draw_rules();
    Game game(Solver(rules), draw_position(), draw(0U, 1000U));
    oracle::Game truth = oracle_for(rules);
    std::vector<oracle::State> states{state_of(game.start())};
    while (!game.is_over()) {
        const Level level = draw(0, 1) == 0 ? Level::perfect : Level::easy;
        const Move move = game.choose(level);
        const oracle::Option best = truth.best(states.back()).value();
        if (level == Level::perfect) RC_ASSERT((move == Move{best.pile, best.take}));
        game.play(move);
        states.push_back(state_of(game.position()));
        if (draw(0, 4) == 0) RC_ASSERT(game.margins().back() == truth.margin(states.back()));
        if (draw(0, 4) == 0 && game.undo()) states.pop_back();
        RC_ASSERT(state_of(game.position()) == states.back());
    }

    std::vector<Margin> margins;
    std::vector<std::size_t> slips;
    for (std::size_t step = 0; step < states.size(); ++step) {
        margins.push_back(truth.margin(states[step]));
        if (step > 0 && truth.winner(states[step]) != truth.winner(states[step - 1])) {
            slips.push_back(step - 1);
        }
    }
    RC_ASSERT(game.margins() == margins);
    std::vector<std::size_t> reviewed;
    for (const auto& [step, margin, better] : game.review()) {
        reviewed.push_back(step);
        const oracle::Option best = truth.best(states[step]).value();
        RC_ASSERT(margin == margins[step + 1]);
        RC_ASSERT((better == MoveValue{{best.pile, best.take}, margins[step]}));
    }
    RC_ASSERT(reviewed == slips);
}

RC_GTEST_PROP(Reader, ReadsAnyPilesInAnyStyle, ()) {
    const std::string separator = *rc::gen::element(" "s, "\t"s, "  "s, ", "s, ";"s, "\u3000"s);
    const std::string line_end = *rc::gen::element("\n"s, "\r\n"s, "\r"s, " # note\n\n"s);
    Games games(draw<std::size_t>(1, 5));
    std::string input;
    for (auto& piles : games) {
        for (int count = draw(input.empty() ? 2 : 1, 6); count > 0; --count) {
            piles.push_back(draw<Cards>(0, max_cards) >> draw(0, 60));
            input += std::to_string(piles.back()) + (count > 1 ? separator : line_end);
        }
    }
    RC_ASSERT(read_all(input, draw<std::size_t>(1, 50)).games == games);
}

RC_GTEST_PROP(Reader, TreatsPlainLinesAsAllOthers, ()) {
    const auto line = *rc::gen::container<std::string>(rc::gen::elementOf("0001234 "s));
    RC_ASSERT(read_all("1 1\n" + line) == read_all("1 1\n" + line + '#'));
}

}  // namespace
}  // namespace cardsteal::text
