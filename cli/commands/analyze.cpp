#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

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

Json outcome_json(Margin margin) {
    return {{"winner", name(winner_by(margin))}, {"margin", margin}};
}

Json to_json(const Analysis& analysis) {
    Json json = outcome_json(analysis.margin);
    json["final_hands"] = {{"taro", analysis.final_hands.taro},
                           {"jiro", analysis.final_hands.jiro}};
    json["moves"] = Json::array();
    json["line"] = Json::array();
    for (const auto& [move, margin] : analysis.moves) {
        Json& entry = json["moves"].emplace_back(cli::to_json(move));
        entry.update(outcome_json(margin));
    }
    for (const Step& step : analysis.line) {
        Json& entry = json["line"].emplace_back(Json{{"player", name(step.player)}});
        entry.update(cli::to_json(step.move));
        entry["stolen"] = step.stolen;
    }
    return json;
}

void print_game(const Rules& rules, Position position, const std::vector<Step>& line) {
    const std::size_t digits = fmt::formatted_size("{}", std::ranges::max(position.piles()));
    std::vector<TextTable::Texts> rows;
    const auto add_row = [&](TextTable::Texts row) {
        row.push_back(fmt::format("{:>{}}", fmt::join(position.piles(), " "), digits));
        row.push_back(fmt::to_string(position.hands().taro));
        row.push_back(fmt::to_string(position.hands().jiro));
        rows.push_back(std::move(row));
    };
    add_row({"", "", "", "", ""});
    for (const auto& [player, move, stolen] : line) {
        position.play(rules, move);
        add_row({fmt::to_string(rows.size()), std::string(name(player)),
                 fmt::to_string(move.pile + 1), fmt::to_string(move.take),
                 stolen > 0 ? fmt::to_string(stolen) : ""});
    }
    print_heading("One game of perfect play");
    const TextTable columns({"move", "player", "pile", "take", "stolen", "piles", "Taro", "Jiro"},
                            rows);
    columns.print_names();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (columns.fit()) {
            columns.print_row(rows[i]);
            continue;
        }
        if (i > 0) print_prose(fmt::format("  {}. {}.", i, text::describe(line[i - 1])), 3);
        print_prose(fmt::format("     {} | Taro {}, Jiro {}", rows[i][5], rows[i][6], rows[i][7]));
    }
}

void print_analysis(const Rules& rules, const Position& position, const Analysis& analysis) {
    const std::string lead =
        analysis.margin == 0 ? "" : fmt::format(", by {}", std::abs(analysis.margin));
    print_line(styled(Style::bold, text::final_score(analysis.final_hands) + lead + "."));
    if (analysis.moves.empty()) {
        print_line("No move is left.");
        return;
    }
    print_move_values(position.turn(), analysis.moves);
    print_game(rules, position, analysis.line);
}

Status analyze(const Arguments& arguments) {
    OneGame game(arguments);
    const Analysis analysis = game.solver.analyze(game.position);
    if (game.json) {
        print_json(to_json(analysis));
    } else {
        print_analysis(game.solver.rules(), game.position, analysis);
    }
    return Status::done;
}

}  // namespace

const Command analyze_command{.name = "analyze",
                              .summary = "Show every move's value and a perfect game",
                              .usage = "PILE...",
                              .operand = pile_operand,
                              .examples = {"1 2 3 2", "--hands 2,1 --turn jiro 6 9"},
                              .run = analyze};

}  // namespace cardsteal::cli
