#include "web/engine/setup.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "text/game_reader.hpp"
#include "text/phrases.hpp"
#include "text/values.hpp"

namespace cardsteal::web {
namespace {

using std::to_string;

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

val join(const val& items, const char* separator) {
    return items.call<val>("join", val(separator));
}

val write_amounts(const std::vector<int>& amounts) {
    if (!text::is_range(amounts)) return join(array(amounts), ",");
    return val(to_string(amounts.front()) + "-" + to_string(amounts.back()));
}

}  // namespace

SolverOptions page_options() { return {.memory_limit = std::uint64_t{512} << 20, .threads = 1}; }

Setup::Setup(const val& text) {
    const auto field = [&](const char* key) { return text[key].as<std::string>(); };
    side = text::parse_side(field("as"));
    level = text::parse_level(field("level"));
    const text::GameOptions options{field("take"), field("steal"), field("round"), field("hands"),
                                    field("turn")};
    rules = options.rules();
    start = options.position(text::parse_piles(field("piles")));
    Solver solver(rules, page_options());
    if (field("piles").empty()) {
        const auto dealt = deal(solver, side, std::random_device()(), start.hands(), start.turn());
        if (!dealt) throw InvalidInput(text::no_deal(side));
        start = *dealt;
    }
    if (start.piles().empty()) throw InvalidInput("a game needs at least one pile");
    refuse_if_slow(solver, start);
    solver.check_limits(start);

    now = start;
    if (field("moves").empty()) return;
    for (const auto& move :
         emscripten::vecFromJSArray<std::string>(text["moves"].call<val>("split", val(",")))) {
        try {
            steps.push_back(now.play(rules, text::parse_move(move)));
        } catch (const InvalidInput& error) {
            throw InvalidInput("move " + to_string(steps.size() + 1) + ": " + error.what());
        }
    }
}

val Setup::to_text() const {
    const auto [numerator, denominator] = rules.steal();
    const auto write_move = [](const Step& step) {
        return to_string(step.move.pile + 1) + ":" + to_string(step.move.take);
    };
    return object({
        {"piles", join(array(start.piles()), " ")},
        {"take", write_amounts(rules.amounts())},
        {"steal", to_string(numerator) + (denominator > 1 ? "/" + to_string(denominator) : "")},
        {"round", rules.rounding() == Rounding::up ? "up" : "down"},
        {"hands", to_string(start.hands().taro) + "," + to_string(start.hands().jiro)},
        {"turn", text::lower_case(name(start.turn()))},
        {"as", text::lower_case(side ? name(*side) : "both")},
        {"level", level == Level::perfect ? "perfect" : "easy"},
        {"moves", join(array(steps, write_move), ",")},
    });
}

}  // namespace cardsteal::web
