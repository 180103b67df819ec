// All that the page can draw without a search: the `Table` of protocol.ts.
#include <emscripten/bind.h>

#include "text/phrases.hpp"
#include "web/engine/setup.hpp"

namespace cardsteal::web {
namespace {

val write_position(const Position& position) {
    const Hands hands = position.hands();
    return object({{"piles", array(position.piles())},
                   {"hands", object({{"Taro", hands.taro}, {"Jiro", hands.jiro}})},
                   {"turn", name(position.turn())}});
}

val write_step(const Step& step) {
    return object({{"player", name(step.player)},
                   {"pile", step.move.pile},
                   {"take", step.move.take},
                   {"stolen", step.stolen},
                   {"text", text::describe(step)}});
}

val why(const Setup& game) {
    const std::string unproven = text::why_unproven(game.rules, game.start);
    if (!unproven.empty()) {
        return object({{"unproven", "Nim values prove nothing here. " + unproven}});
    }

    // Finding a long period on every move would be felt.
    static Solver solver;
    if (solver.rules() != game.rules) solver = Solver(game.rules);
    const int sum = solver.nim_sum(game.now);
    const std::string last_mover(name(opponent(game.now.turn())));
    return object({
        {"values", array(game.now.piles(), [](Cards pile) { return solver.nim_value(pile); })},
        {"sum", sum},
        {"conclusion", game.now.is_over(game.rules)
                           ? "The table is empty, with XOR 0. " + last_mover + " moved last."
                           : text::describe_xor(sum, game.now.turn())},
        {"pattern", text::describe_cycle(solver)},
        {"primer", array(std::vector{text::last_move_decides, text::what_a_nim_value_is,
                                     text::how_the_xor_works})},
    });
}

val lay(const val& setup) {
    return or_refusal([&] {
        const Setup game(setup);
        const bool over = game.now.is_over(game.rules);
        const auto write_move = [](Move move) {
            return object({{"pile", move.pile}, {"take", move.take}});
        };
        return object({
            {"setup", game.to_text()},
            {"rules", text::describe(game.rules)},
            {"start", write_position(game.start)},
            {"now", write_position(game.now)},
            {"steps", array(game.steps, write_step)},
            {"moves", array(game.now.legal_moves(game.rules), write_move)},
            {"why", why(game)},
            {"score", over ? text::final_score(game.now.hands()) : ""},
            {"opponentMoves", game.side && game.now.turn() != *game.side && !over},
        });
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(table) { emscripten::function("lay", &lay); }

}  // namespace cardsteal::web
