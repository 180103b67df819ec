#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <thread>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "tests/analyses.hpp"

namespace cardsteal {
namespace {

TEST(Threads, GiveTheSameInAnyNumber) {
    const std::vector<std::pair<Rules, Position>> games{
        {Rules(), Position({47, 48, 49, 50})},
        {Rules({1}, {1, 3}), Position({120, 121, 122})},
        {Rules({2, 7}, {2, 3}), Position({9, 20, 20, 30, 60}, {3, 8})},
        {Rules({1, 4, 10}), Position({110, 121, 122})},
        {Rules({1, 2}), Position(std::vector<Cards>(9, 12))}};
    for (const auto& game : games) {
        const auto on = [&](unsigned threads) {
            return flatten(Solver(game.first, {.threads = threads}).analyze(game.second));
        };
        const std::vector<Cards> alone = on(1);
        EXPECT_EQ(on(2), alone);
        EXPECT_EQ(on(5), alone);
        EXPECT_EQ(Solver(game.first, {.threads = 3}).margin(game.second), alone.front());
    }
}

TEST(Threads, ShareASweepAmongManyGames) {
    std::vector<Position> games;
    for (Cards a = 0; a <= 90; a += 15) {
        for (Cards b = 0; b <= 90; b += 18) {
            games.emplace_back(std::vector<Cards>{a, b, 100 - a, 90 - b + a / 15});
        }
    }
    for (const Rules& rules : {Rules(), Rules({1, 4}, {1, 3})}) {
        std::vector<double> reports;
        const auto progress = [&](double done) {
            reports.push_back(done);
            return true;
        };
        const std::vector<Margin> margins =
            Solver(rules, {.threads = 4, .progress = progress}).solve_all(games);
        for (std::size_t game = 0; game < games.size(); game += 7) {
            EXPECT_EQ(margins[game], Solver(rules, {.threads = 1}).margin(games[game]));
        }
        EXPECT_TRUE(std::is_sorted(reports.begin(), reports.end()));
        EXPECT_EQ(reports.back(), 1);
    }
}

// Of two piles, so that no sweep has threads of its own, and with many totals.
std::vector<Position> many_searches() {
    std::vector<Position> games;
    for (Cards pile = 300; pile < 900; pile += 4) games.push_back(Position({pile, 500}));
    return games;
}

TEST(Threads, RunSearchesSideBySideAndAnswerOnTheCallersThread) {
    const std::vector<Position> games = many_searches();
    for (const Rules& rules : {Rules(), Rules({9, 14}, {1, 3})}) {
        std::vector<double> reports;
        const std::thread::id caller = std::this_thread::get_id();
        const auto progress = [&](double done) {
            EXPECT_EQ(std::this_thread::get_id(), caller);
            reports.push_back(done);
            return true;
        };
        const auto hear = [&](std::size_t, Margin) {
            EXPECT_EQ(std::this_thread::get_id(), caller);
        };
        Solver solver(rules, {.threads = 3, .progress = progress});
        EXPECT_EQ(solver.solve_all(games, Wanted::margins, hear),
                  Solver(rules, {.threads = 1}).solve_all(games));
        EXPECT_TRUE(std::is_sorted(reports.begin(), reports.end()));
    }
}

TEST(Threads, SideBySideStopIfTheCallerDoes) {
    const std::vector<Position> games = many_searches();
    Solver cancelled({}, {.threads = 3, .progress = [](double done) { return done < 0.3; }});
    EXPECT_THROW(cancelled.solve_all(games), Cancelled);
    const auto refuse = [](std::size_t, Margin) { throw InvalidInput("enough"); };
    EXPECT_THROW(Solver({}, {.threads = 3}).solve_all(games, Wanted::margins, refuse),
                 InvalidInput);
}

// Here and below, the game lasts long enough for the caller's thread to get its turn.
TEST(Threads, ReportRisingProgressOnTheCallersThread) {
    std::vector<double> reports;
    const auto progress = [&, caller = std::this_thread::get_id()](double done) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        reports.push_back(done);
        return true;
    };
    (void)Solver({}, {.threads = 3, .progress = progress}).analyze(Position({140, 141, 142, 143}));
    ASSERT_GT(reports.size(), 4U);
    EXPECT_EQ(reports.front(), 0);
    EXPECT_EQ(reports.back(), 1);
    EXPECT_TRUE(std::is_sorted(reports.begin(), reports.end()));
}

TEST(Threads, CanBeCancelledAndAskedAgain) {
    Solver solver({},
                  {.threads = 3, .progress = [](double done) { return done == 0 || done == 1; }});
    EXPECT_THROW((void)solver.margin(Position({300, 300, 300, 300})), Cancelled);
    std::vector<Position> neighbours;
    for (Cards last = 150; last < 166; ++last) {
        neighbours.push_back(Position({150, 150, 150, last}));
    }
    EXPECT_THROW(solver.solve_all(neighbours), Cancelled);
    EXPECT_EQ(solver.margin(Position({1, 2, 3, 2})), 4);
}

#ifdef __linux__
TEST(Threads, ReallyStart) {
    const std::filesystem::path tasks = "/proc/self/task";
    const auto running = [&] {
        return std::distance(std::filesystem::directory_iterator(tasks), {});
    };
    const auto started_by = [&](const Rules& rules, unsigned threads) {
        const auto before = running();
        auto during = before;
        Solver solver(rules, {.threads = threads, .progress = [&](double done) {
                                  during = running();
                                  return done == 0;
                              }});
        EXPECT_THROW((void)solver.margin(Position({200, 200, 200, 200})), Cancelled);
        return during - before;
    };
    for (const Rules& rules : {Rules(), Rules({1, 2, 3}, {1, 3})}) {
        EXPECT_LE(started_by(rules, 1), 0);
        // A thread that was joined may linger in the list for a moment, and TSan adds its own.
        EXPECT_GE(started_by(rules, 8), 4);
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}
#endif

}  // namespace
}  // namespace cardsteal
