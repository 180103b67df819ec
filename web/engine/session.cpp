// The game that the page shows, and the requests of protocol.ts that change it.
#include <emscripten/bind.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <string>
#include <utility>

#include "text/game_reader.hpp"
#include "text/values.hpp"
#include "web/engine/view.hpp"

namespace cardsteal::web {
namespace {

using emscripten::val;

std::string figure(double number) {
    const bool exact = number < 1e15;
    return (exact ? val(number).call<val>("toLocaleString", val("en"))
                  : val(number).call<val>("toPrecision", 2))
        .as<std::string>();
}

// The budget is about a second on a desktop. An estimate and not a clock decides, so that a link
// opens on every device or on none. People keep links, so the budget may rise but never fall.
void refuse_if_slow(const Solver& solver, const Position& start) {
    constexpr double budget = 1e8;
    constexpr std::size_t fewest_moves = 8;  // A position costs this much even with no move.
    const std::size_t moves = std::max(start.legal_moves(solver.rules()).size(), fewest_moves);
    const double most = std::floor(budget / static_cast<double>(moves));
    const double positions = solver.cost(start).positions;
    if (positions <= most) return;
    throw LimitExceeded("this game is too large to solve within a second: it has " +
                        figure(positions) + " positions, and the page's limit for it is " +
                        figure(most) + ". The cardsteal program goes further");
}

Seats read_seats(const val& setup) {
    return {text::parse_side(setup["as"].as<std::string>()),
            text::parse_level(setup["level"].as<std::string>())};
}

Game read_game(const val& setup, Seats seats) {
    const auto field = [&](const char* key) { return setup[key].as<std::string>(); };
    const text::GameOptions options{field("take"), field("steal"), field("round"), field("hands"),
                                    field("turn")};
    Solver solver(options.rules(), {.memory_limit = std::uint64_t{512} << 20, .threads = 1});
    const std::uint64_t seed = std::random_device()();
    Position start = options.position({});
    if (field("piles").empty()) {
        start = options.dealt(solver, seats.side, seed);
    } else {
        start.set_piles(text::parse_piles(field("piles")));
        if (start.piles().empty()) throw InvalidInput("a game needs at least one pile");
    }
    refuse_if_slow(solver, start);

    Game game(std::move(solver), start, seed);
    if (field("moves").empty()) return game;
    const val moves = setup["moves"].call<val>("split", val(","));
    for (const std::string& move : emscripten::vecFromJSArray<std::string>(moves)) {
        try {
            game.play(text::parse_move(move));
        } catch (const InvalidInput& error) {
            throw InvalidInput("move " + std::to_string(game.history().size() + 1) + ": " +
                               error.what());
        }
    }
    return game;
}

class Session {
public:
    // A request that fails changes nothing. JavaScript would see an exception as a bare number.
    val ask(const val& request) {
        try {
            act(request["action"].as<std::string>(), request);
            return view(game_, seats_);
        } catch (const std::exception& error) {
            val refusal = val::object();
            refusal.set("error", std::string(error.what()));
            return refusal;
        }
    }

private:
    void act(const std::string& action, const val& request) {
        if (action == "open") {
            const Seats seats = read_seats(request["setup"]);
            game_ = read_game(request["setup"], seats);
            seats_ = seats;
        } else if (action == "seat") {
            seats_ = read_seats(request);
        } else if (action == "undo") {
            game_.undo(seats_.side);
        } else if (action == "play" && !seats_.opponent_moves(game_)) {
            game_.play({request["pile"].as<std::size_t>(), request["take"].as<int>()});
        } else if (action == "reply" && seats_.opponent_moves(game_)) {
            game_.play(game_.choose(seats_.level));
        }
    }

    Game game_{Solver(), Position({})};
    Seats seats_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(cardsteal) {
    emscripten::class_<Session>("Session").constructor().function("ask", &Session::ask);
}

}  // namespace cardsteal::web
