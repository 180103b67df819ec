#include <fmt/format.h>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/views.hpp"
#include "text/phrases.hpp"

namespace cardsteal::cli {
namespace {

Json to_json(const Explanation& why) {
    Json json{{"winner", name(why.winner)}, {"method", why.nim ? "nim-sum" : "search"}};
    if (why.nim) {
        const auto& [values, sum, cycle] = *why.nim;
        json["nim_values"] = values;
        json["nim_sum"] = sum;
        json["nim_period"] = cycle ? Json(cycle->period) : Json();
        json["nim_pre_period"] = cycle ? Json(cycle->pre_period) : Json();
    }
    json["winning_moves"] = Json::array();
    for (const Move move : why.winning_moves) json["winning_moves"].push_back(cli::to_json(move));
    return json;
}

void print_explanation(Solver& solver, const Position& position, const Explanation& why) {
    const bool draw = why.winner == Winner::draw;
    print_line(styled(Style::bold, draw ? "Draw." : fmt::format("{} wins.", name(why.winner))));
    if (why.nim) {
        print_heading("The last move decides");
        print_prose(fmt::format("  {}", text::last_move_decides));
        print_heading("Who moves last");
        print_prose(fmt::format("  {} {}\n\n  {}\n", text::what_a_nim_value_is,
                                text::describe_cycle(solver), text::how_the_xor_works));
        print_nim_sum(solver, position);
    } else {
        print_heading("Nim values prove nothing here");
        print_prose(fmt::format(
            "  {} The answer comes from an exact search: `cardsteal analyze` shows it played.",
            text::why_unproven(solver.rules(), position)));
    }

    print_heading(fmt::format("Winning moves for {}", name(position.turn())));
    if (why.winning_moves.empty()) print_line("  None.");
    for (const Move move : why.winning_moves) {
        const Cards size = position.piles()[move.pile];
        print_prose(fmt::format("  Take {}: it goes from {} to {}.", text::describe(move), size,
                                size - move.take),
                    2);
    }
}

Status explain(const Arguments& arguments) {
    OneGame game(arguments);
    const Explanation why = game.solver.explain(game.position);
    if (game.json) {
        print_json(to_json(why));
    } else {
        print_explanation(game.solver, game.position, why);
    }
    return Status::done;
}

}  // namespace

const Command explain_command{.name = "explain",
                              .summary = "Say why, and list the winning moves",
                              .usage = "PILE...",
                              .operand = pile_operand,
                              .examples = {"1 2 3 2", "--round down --json 1 1"},
                              .run = explain};

}  // namespace cardsteal::cli
