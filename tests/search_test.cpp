#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <thread>

#include "src/search.hpp"
#include "tests/random_games.hpp"

namespace cardsteal {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

Analysis analyze_with(Kernel kernel, const Rules& rules, const Position& position) {
    NimValues nim_values(rules);
    return Search(rules, position, {}, nim_values, Search::Scope::values_and_line, kernel)
        .analyze();
}

// Everything in an analysis, as plain numbers that a failed test can print.
std::vector<long> flatten(const Analysis& analysis) {
    std::vector<long> numbers{analysis.margin};
    for (const MoveValue& value : analysis.moves) numbers.push_back(value.margin);
    for (const Step& step : analysis.line) {
        numbers.insert(numbers.end(), {static_cast<long>(step.move.pile), step.move.take});
    }
    numbers.insert(numbers.end(), {analysis.final_hands.taro, analysis.final_hands.jiro});
    return numbers;
}

std::vector<long> oracle_analysis(const Rules& rules, const Position& position) {
    oracle::Game game = oracle_for(rules);
    oracle::State state = state_of(position);
    std::vector<long> numbers{game.margin(state)};
    for (const auto& option : game.options(state)) numbers.push_back(game.margin(option.after));
    while (const auto option = game.best(state)) {
        numbers.insert(numbers.end(), {static_cast<long>(option->pile), option->take});
        state = option->after;
    }
    numbers.insert(numbers.end(), {state.hands[0], state.hands[1]});
    return numbers;
}

TEST(Search, AgreesWithTheOracleOnEveryContestInput) {
    oracle::Game game;
    Solver solver;
    int taro_wins = 0;
    for (const auto& piles : oracle::all_inputs()) {
        const Position position(piles);
        ASSERT_EQ(name(solver.winner(position)), game.winner({piles}));
        ASSERT_EQ(solver.margin(position), game.margin({piles}));
        taro_wins += game.winner({piles}) == "Taro" ? 1 : 0;
    }
    EXPECT_EQ(taro_wins, 21'420);
}

RC_GTEST_PROP(Search, AnalyzesAsTheOracleDoesAtEveryWidth, ()) {
    for (int repeat = 0; repeat < 3; ++repeat) {
        const Rules rules = draw_rules();
        const Position position = draw_position();
        const std::vector<long> expected = oracle_analysis(rules, position);
        for (const Kernel kernel : kernels()) {
            RC_ASSERT(flatten(analyze_with(kernel, rules, position)) == expected);
        }
        RC_ASSERT(Solver(rules).margin(position) == expected.front());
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

TEST(Search, LanesHoldTenThousandCardsWithSharesNearZeroAndOne) {
    for (const Share share : {Share{0, 1}, Share{1, 100}, Share{99, 100}, Share{1, 1}}) {
        for (const Rounding rounding : {Rounding::up, Rounding::down}) {
            for (const Cards taro : {0, 4'993, 9'985}) {
                const Rules rules({1, 2, 3}, share, rounding);
                const Position position({2, 6, 7}, {taro, 9'985 - taro});
                for (const Kernel kernel : kernels()) {
                    EXPECT_EQ(flatten(analyze_with(kernel, rules, position)),
                              oracle_analysis(rules, position));
                }
            }
        }
    }
}

TEST(Search, TakesWideAmounts) {
    const Rules rules({5, 31, 64}, {1, 3});
    const Position position({64, 129, 131});
    EXPECT_EQ(flatten(Solver(rules).analyze(position)), oracle_analysis(rules, position));
}

TEST(Search, TakesTheLongestPile) {
    // With one amount there is no choice: 5,000 cards each, and then Jiro steals half.
    EXPECT_EQ(Solver(Rules({1})).analyze(Position({10'000})).final_hands, (Hands{2'500, 7'500}));
}

TEST(Search, GivesTheSameOnAnyNumberOfThreads) {
    const std::vector<std::pair<Rules, Position>> games{
        {Rules(), Position({47, 48, 49, 50})},
        {Rules({1}, {1, 3}), Position({120, 121, 122})},
        {Rules({2, 7}, {2, 3}), Position({9, 20, 20, 30, 60}, {3, 8})},
        {Rules({1, 2}), Position(std::vector<Cards>(9, 12))}};
    for (const auto& game : games) {
        const auto on = [&](unsigned threads) {
            return flatten(Solver(game.first, {.threads = threads}).analyze(game.second));
        };
        const std::vector<long> alone = on(1);
        EXPECT_EQ(on(2), alone);
        EXPECT_EQ(on(5), alone);
    }
}

TEST(Search, CostsOnlyThePositionsThatThereAre) {
    const Solver solver;
    EXPECT_EQ(solver.cost(Position({13, 13, 13, 13})).positions, 2'380);  // 17 choose 4.
    EXPECT_EQ(solver.cost(Position({1, 9'000, 1, 1})).positions, 4 * 9'000 + 1);
    EXPECT_LT(solver.cost(Position({1, 9'000, 1, 1})).bytes, 1'000);
    EXPECT_GT(solver.cost(Position(std::vector<Cards>(1000, 10))).positions, 1e23);
}

TEST(Search, TakesAThousandSmallPiles) {
    oracle::State state;
    for (int move = 0; move < 1000; ++move) {  // Every move is forced.
        state.piles = {1};
        state = oracle::Game().options(state).front().after;
    }
    EXPECT_EQ(Solver().margin(Position(std::vector<Cards>(1000, 1))),
              state.hands[0] - state.hands[1]);
}

TEST(Search, RefusesWithTheLimitAndTheNeed) {
    EXPECT_THAT([] { return Solver().margin(Position({9'999, 1}, {1, 0})); },
                ThrowsMessage<LimitExceeded>(AllOf(HasSubstr("10000"), HasSubstr("10001"))));
    EXPECT_THAT([] { return Solver().margin(Position(std::vector<Cards>(1000, max_cards))); },
                ThrowsMessage<LimitExceeded>(HasSubstr("1e+21")));
    EXPECT_THAT([] { return Solver().margin(Position(std::vector<Cards>(1000, 10))); },
                ThrowsMessage<LimitExceeded>(AllOf(HasSubstr("2.9e+23"), HasSubstr("2048 MiB"))));

    const Position position({20, 20, 20});
    const auto exactly = static_cast<std::uint64_t>(Solver().cost(position).bytes);
    Solver tight({}, {.memory_limit = exactly});
    EXPECT_EQ(tight.margin(position), oracle::Game().margin({{20, 20, 20}}));
    EXPECT_THROW((void)tight.analyze(position), LimitExceeded);
}

TEST(Search, ReportsRisingProgressOnTheCallersThread) {
    std::vector<double> reports;
    const auto progress = [&, caller = std::this_thread::get_id()](double done) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        reports.push_back(done);
        return true;
    };
    (void)Solver({}, {.threads = 3, .progress = progress}).analyze(Position({50, 51, 52, 53}));
    ASSERT_GT(reports.size(), 4U);
    EXPECT_EQ(reports.front(), 0);
    EXPECT_EQ(reports.back(), 1);
    EXPECT_TRUE(std::is_sorted(reports.begin(), reports.end()));
}

TEST(Search, CanBeCancelledAndAskedAgain) {
    Solver solver({},
                  {.threads = 3, .progress = [](double done) { return done == 0 || done == 1; }});
    EXPECT_THROW((void)solver.margin(Position({60, 60, 60, 60})), Cancelled);
    EXPECT_EQ(solver.margin(Position({1, 2, 3, 2})), 4);
}

}  // namespace
}  // namespace cardsteal
