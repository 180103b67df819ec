#include "web/engine/view.hpp"

#include <concepts>
#include <initializer_list>
#include <string>
#include <utility>

#include "text/fields.hpp"
#include "text/phrases.hpp"

namespace cardsteal::web {
namespace {

using emscripten::val;
using std::to_string;

// Anything that can become a JavaScript value. A searched game's numbers all fit an int.
struct Value {
    Value(val value) : js(std::move(value)) {}
    Value(bool flag) : js(flag) {}
    Value(const char* words) : js(words) {}
    Value(const std::string& words) : js(words) {}
    Value(std::string_view words) : js(std::string(words)) {}
    Value(std::integral auto number) : js(static_cast<int>(number)) {}

    val js;
};

val object(std::initializer_list<std::pair<const char*, Value>> fields) {
    val result = val::object();
    for (const auto& [key, value] : fields) result.set(key, value.js);
    return result;
}

template <class Item, class Convert>
val array(const std::vector<Item>& items, Convert convert) {
    val result = val::array();
    for (const Item& item : items) result.call<void>("push", Value(convert(item)).js);
    return result;
}

template <class Number>
val array(const std::vector<Number>& numbers) {
    return array(numbers, [](Number number) { return number; });
}

val join(const val& items, const char* separator) {
    return items.call<val>("join", val(separator));
}

val write_amounts(const std::vector<int>& amounts) {
    if (!text::is_range(amounts)) return join(array(amounts), ",");
    return val(to_string(amounts.front()) + "-" + to_string(amounts.back()));
}

// The game as text that opens it again, in one spelling however it was typed.
val setup(const Game& game, Seats seats) {
    const Position& start = game.start();
    const auto [numerator, denominator] = game.rules().steal();
    const auto write_move = [](const Step& step) {
        return to_string(step.move.pile + 1) + ":" + to_string(step.move.take);
    };
    return object({
        {"piles", join(array(start.piles()), " ")},
        {"take", write_amounts(game.rules().amounts())},
        {"steal", to_string(numerator) + (denominator > 1 ? "/" + to_string(denominator) : "")},
        {"round", game.rules().rounding() == Rounding::up ? "up" : "down"},
        {"hands", to_string(start.hands().taro) + "," + to_string(start.hands().jiro)},
        {"turn", text::lower_case(name(start.turn()))},
        {"as", text::lower_case(seats.side ? name(*seats.side) : "both")},
        {"level", seats.level == Level::perfect ? "perfect" : "easy"},
        {"moves", join(array(game.history(), write_move), ",")},
    });
}

val position(const Position& position) {
    const Hands hands = position.hands();
    return object({{"piles", array(position.piles())},
                   {"hands", object({{"Taro", hands.taro}, {"Jiro", hands.jiro}})},
                   {"turn", name(position.turn())}});
}

val hints(Game& game) {
    const std::vector<MoveValue> moves = game.hints();
    if (moves.empty()) return val::array();
    const Margin best = best_for(game.position().turn(), moves).margin;
    return array(moves, [&](const MoveValue& hint) {
        return object({{"pile", hint.move.pile},
                       {"take", hint.move.take},
                       {"margin", hint.margin},
                       {"winner", name(winner_by(hint.margin))},
                       {"best", hint.margin == best}});
    });
}

val why(Game& game) {
    const Shortcut proof = shortcut(game.rules(), game.start());
    if (proof != Shortcut::proven) return object({{"unproven", text::why_unproven(proof)}});
    const NimSum empty_table{std::vector<int>(game.start().piles().size()), 0, std::nullopt};
    const NimSum nim = game.solver().explain(game.position()).nim.value_or(empty_table);
    return object({{"values", array(nim.values)}, {"sum", nim.sum}});
}

val ending(Game& game) {
    if (!game.is_over()) return val::null();
    return object(
        {{"score", text::final_score(game.position().hands())}, {"review", text::review(game)}});
}

}  // namespace

val view(Game& game, Seats seats) {
    const auto step = [](const Step& made) {
        return object({{"player", name(made.player)},
                       {"pile", made.move.pile},
                       {"take", made.move.take},
                       {"stolen", made.stolen},
                       {"text", text::describe(made)}});
    };
    return object({
        {"setup", setup(game, seats)},
        {"rules", text::describe(game.rules())},
        {"start", position(game.start())},
        {"now", position(game.position())},
        {"steps", array(game.history(), step)},
        {"margins", array(game.margins())},
        {"hints", hints(game)},
        {"why", why(game)},
        {"ending", ending(game)},
        {"opponentMoves", seats.opponent_moves(game)},
        {"canUndo", game.can_undo(seats.side)},
    });
}

}  // namespace cardsteal::web
