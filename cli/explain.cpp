#include <algorithm>

#include "cli/commands.hpp"
#include "cli/json.hpp"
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

std::string describe_cycle(const Rules& rules, const std::optional<NimCycle>& cycle) {
    const int largest = rules.amounts().back();
    if (largest == std::ssize(rules.amounts())) {
        return fmt::format("Here that is the remainder of its size divided by {}.", largest + 1);
    }
    if (!cycle) return fmt::format("Here the first {} values show no period.", max_nim_values);
    return fmt::format("Here the values repeat every {} cards, from a pile of {} on.",
                       cycle->period, cycle->pre_period);
}

void print_nim_table(const Position& position, const NimSum& nim) {
    const int highest = *std::max_element(nim.values.begin(), nim.values.end());
    const std::size_t bits = fmt::formatted_size("{:02b}", highest);
    const auto binary = [&](int value) { return fmt::format("{:0{}b}", value, bits); };
    Table table{{"pile", "cards", "nim value", "in binary"}};
    for (std::size_t pile = 0; pile < nim.values.size(); ++pile) {
        table.push_back({fmt::to_string(pile + 1), fmt::to_string(position.piles()[pile]),
                         fmt::to_string(nim.values[pile]), binary(nim.values[pile])});
    }
    table.push_back({"XOR", "", fmt::to_string(nim.sum), binary(nim.sum)});
    print_table(table);
}

void print_nim_proof(const Rules& rules, const Position& position, const NimSum& nim) {
    print_heading("The last move decides");
    print_text(
        "  It empties a pile, so it steals at least half of the other hand. With that and\n"
        "  the cards just taken, the last mover holds more, whatever came before.\n");

    print_heading("Who moves last");
    print(
        "  Each pile has a nim value: the least number, counting from 0, that is not the\n"
        "  value of a pile that one move can turn it into.\n  {}\n\n",
        describe_cycle(rules, nim.cycle));
    print_nim_table(position, nim);
    print_text(
        "\n  The XOR has a 1 in each binary column with an odd number of 1s. Every move\n"
        "  changes it, and if it is not 0, some move makes it 0. The empty table has 0,\n"
        "  so a player who leaves 0 each time takes the last card.\n\n");
    const Player mover = position.turn();
    if (nim.sum != 0) {
        print("  The XOR is {}, and {} is to move: he can leave 0.\n", nim.sum, name(mover));
    } else {
        print("  The XOR is 0, and {} is to move: whatever he takes, {} restores it.\n",
              name(mover), name(opponent(mover)));
    }
}

}  // namespace

void explain(const Request& request) {
    Solver solver = request.solver();
    const Position position = request.position();
    const Explanation why = solver.explain(position);
    if (request.json) {
        print_json(to_json(why));
        return;
    }

    const bool draw = why.winner == Winner::draw;
    print_line(styled(Style::bold, draw ? "Draw." : fmt::format("{} wins.", name(why.winner))));
    if (why.nim) {
        print_nim_proof(solver.rules(), position, *why.nim);
    } else {
        print_heading("Nim values prove nothing here");
        print(
            "  {}\n  The answer comes from an exact search: `cardsteal analyze` shows it played.\n",
            text::why_unproven(shortcut(solver.rules(), position)));
    }

    print_heading(fmt::format("Winning moves for {}", name(position.turn())));
    if (why.winning_moves.empty()) print_line("  None.");
    for (const Move move : why.winning_moves) {
        print("  Take {}, leaving {}.\n", text::describe(move),
              position.piles()[move.pile] - move.take);
    }
}

}  // namespace cardsteal::cli
