#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "src/search/probes.hpp"
#include "src/search/ranking.hpp"
#include "src/search/search.hpp"
#include "tests/analyses.hpp"
#include "tests/oracle.hpp"

namespace cardsteal {
namespace {

using testing::AllOf;
using testing::Each;
using testing::HasSubstr;
using testing::SizeIs;
using testing::ThrowsMessage;

TEST(Search, AgreesWithTheOracleOnEveryInput) {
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

TEST(Search, LanesHoldTenThousandCardsWithSharesNearZeroAndOne) {
    for (const Share share : {Share{0, 1}, Share{1, 100}, Share{99, 100}, Share{1, 1}}) {
        for (const Rounding rounding : {Rounding::up, Rounding::down}) {
            for (const Cards taro : {0, 4'993, 9'985}) {
                const Rules rules({1, 2, 3}, share, rounding);
                const Position position({2, 6, 7}, {taro, 9'985 - taro});
                EXPECT_THAT(by_every_kernel(rules, position),
                            Each(oracle_analysis(rules, position)));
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

TEST(Search, BothKernelsAgreeOnGamesTooLargeForTheOracle) {
    const std::vector<std::pair<Rules, Position>> games{
        {Rules(), Position({37, 48, 49, 50}, {3, 90}, Player::jiro)},
        {Rules({1}, {0, 1}), Position({70, 71, 90})},
        {Rules({1, 2}, {2, 3}, Rounding::down), Position({9, 17, 17, 20, 33}, {40, 7})},
        {Rules({1, 3}, {99, 100}), Position({900, 1'500})},
        {Rules({1, 4, 10}, {3, 4}), Position({61, 62, 130})},
        {Rules({1, 2, 3, 9, 64}, {1, 2}, Rounding::down), Position({80, 100, 140})},
        {Rules(), Position(std::vector<Cards>(9, 9))}};
    for (const auto& [rules, position] : games) {
        const auto analyses = by_every_kernel(rules, position);
        EXPECT_THAT(analyses, AllOf(SizeIs(4), Each(analyses.front())));
        EXPECT_EQ(Solver(rules).margin(position), analyses.front().front());
    }
}

TEST(Search, IsRightOnBothSidesOfWhereAHandicapStopsFitting) {
    // Divisor^piles * (cards + 1) passes 2^31 - 1 with one card more than these.
    struct Edge {
        int divisor;
        std::size_t piles;
        Cards cards;
    };
    for (const auto [divisor, piles, cards] :
         {Edge{2, 18, 8'190}, {100, 3, 2'146}, {3, 12, 4'039}}) {
        for (const Rounding rounding : {Rounding::up, Rounding::down}) {
            for (const Cards extra : {0, 1}) {
                const Rules rules({1, 2, 3}, {divisor - 1, divisor}, rounding);
                std::vector<Cards> sizes(piles, 1);
                sizes.back() = 5;
                const Cards in_hands = cards + extra - std::ssize(sizes) - 4;
                const Position position(sizes, {in_hands - 7, 7});
                EXPECT_EQ(handicaps_apply(rules, internal::bounds_of(position)), extra == 0);
                EXPECT_EQ(flatten(Solver(rules).analyze(position)),
                          oracle_analysis(rules, position));
            }
        }
    }
}

// By two other exact methods, which agree.
TEST(Search, GivesKnownLargeMargins) {
    EXPECT_EQ(Solver().margin(Position({97, 98, 99, 100})), -134);
    EXPECT_EQ(Solver().margin(Position({200, 200, 200, 200})), -520);
}

TEST(Search, SharesOneSweepAtEveryWidthThoughItsBoundsHoldMoreCards) {
    using namespace internal;
    std::vector<Position> games;
    Bounds bounds{48};
    for (Cards a = 0; a <= 24; ++a) {
        for (Cards b = 0; b <= 24; b += 5) {
            bounds.include(games.emplace_back(std::vector<Cards>{a, b, 48 - a - b}));
        }
    }
    const Rules rules;
    const std::vector<Margin> expected = oracle_margins(rules, games);
    const SolverOptions options;
    for (const Simd simd : {Simd::narrow, widest_simd()}) {
        const Task task{rules, options, bounds, Scope::results, simd};
        EXPECT_EQ(search_by_handicaps(task)->margins(each_of(games)), expected);
        EXPECT_EQ(search_by_needs(task)->margins(each_of(games)), expected);
    }
}

TEST(Search, SharesOneSearchBesideAGameOfAnotherShapeWithTheSameCards) {
    std::vector<Position> games;
    for (Cards a = 10; a < 20; ++a) games.emplace_back(std::vector<Cards>{a, 30 - a, 15, 15});
    games.emplace_back(std::vector<Cards>(60, 1));
    // Each search begins with one report, and these are too short for a second.
    int reports = 0;
    Solver solver({}, {.progress = [&](double done) { return done >= 1 || ++reports > 0; }});
    const std::vector<Margin> margins = solver.solve_all(games);
    EXPECT_EQ(reports, 2);
    oracle::Game truth;
    for (std::size_t game = 0; game < games.size(); ++game) {
        EXPECT_EQ(margins[game], truth.margin(state_of(games[game])));
    }
}

TEST(Search, TakesGamesOneByOneIfOnlyThatFitsAndRefusesBeforeAnyAnswer) {
    std::vector<Position> games(50, Position({20, 20, 20}));
    games.emplace_back(std::vector<Cards>{1, 19, 40});
    Solver tight({}, {.memory_limit = static_cast<std::uint64_t>(Solver().cost(games[0]).bytes)});
    EXPECT_EQ(tight.solve_all(games).back(), oracle::Game().margin({{1, 19, 40}}));
    games.emplace_back(std::vector<Cards>{21, 21, 21});
    EXPECT_THROW(tight.solve_all(games, Wanted::margins, [](std::size_t, Margin) { FAIL(); }),
                 LimitExceeded);
    EXPECT_THAT(tight.solve_all({}), SizeIs(0));
}

TEST(Search, CostsWhatTheMethodThatRunsTakes) {
    // Slab d of two equal piles has d + 1 positions and a spare cell.
    const Position position({9, 9});
    const Cost one_sweep = Solver().cost(position);
    EXPECT_EQ(one_sweep.bytes, 4 * (8 + 9 + 10 + 11));
    EXPECT_EQ(one_sweep.analysis_bytes, 4 * (55 + 10));
    const Cost by_targets = Solver(Rules({1, 2, 3}, {1, 3})).cost(position);
    EXPECT_EQ(by_targets.bytes, 32 * (9 + 10 + 11));
    EXPECT_EQ(by_targets.analysis_bytes, by_targets.bytes + 4 * (55 + 10));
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
    EXPECT_NO_THROW(tight.check_limits(position));
    EXPECT_THROW(tight.check_limits(Position({20, 20, 21})), LimitExceeded);
}

}  // namespace
}  // namespace cardsteal
