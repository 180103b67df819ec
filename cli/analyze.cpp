#include <algorithm>

#include "cli/commands.hpp"
#include "cli/json.hpp"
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
    const Cards largest = *std::max_element(position.piles().begin(), position.piles().end());
    const std::size_t digits = fmt::formatted_size("{}", largest);
    Table table{{"move", "player", "pile", "take", "stolen", "piles", "Taro", "Jiro"}};
    const auto add_row = [&](std::vector<std::string> row) {
        row.push_back(fmt::format("{:>{}}", fmt::join(position.piles(), " "), digits));
        row.push_back(fmt::to_string(position.hands().taro));
        row.push_back(fmt::to_string(position.hands().jiro));
        table.push_back(std::move(row));
    };
    add_row({"", "", "", "", ""});
    for (const auto& [player, move, stolen] : line) {
        position.play(rules, move);
        add_row({fmt::to_string(table.size() - 1), std::string(name(player)),
                 fmt::to_string(move.pile + 1), fmt::to_string(move.take),
                 stolen > 0 ? fmt::to_string(stolen) : ""});
    }
    print_heading("One game of perfect play");
    print_table(table);
}

}  // namespace

void analyze(const Request& request) {
    Solver solver = request.solver();
    const Position position = request.position();
    const Analysis analysis = solver.analyze(position);
    if (request.json) {
        print_json(to_json(analysis));
        return;
    }
    print_line(styled(Style::bold,
                      fmt::format("{}, a margin of {}.", text::final_score(analysis.final_hands),
                                  text::signed_margin(analysis.margin))));
    if (analysis.moves.empty()) {
        print_line("No move is left.");
        return;
    }
    print_move_values(position.turn(), analysis.moves);
    print_game(solver.rules(), position, analysis.line);
}

}  // namespace cardsteal::cli
