#include "text/phrases.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"

namespace cardsteal::text {
namespace {

using std::to_string;

std::string describe_amounts(const std::vector<int>& amounts) {
    if (is_range(amounts)) return to_string(amounts.front()) + " to " + to_string(amounts.back());
    std::string list;
    for (const int amount : amounts) {
        if (!list.empty()) list += amount == amounts.back() ? " or " : ", ";
        list += to_string(amount);
    }
    return list;
}

std::string describe_steal(const Rules& rules) {
    const auto [numerator, denominator] = rules.steal();
    if (denominator == 1) return numerator == 0 ? "nothing" : "all of the other player's hand";
    return (denominator == 2 ? "half" : to_string(numerator) + "/" + to_string(denominator)) +
           " of the other player's hand, rounded " +
           (rules.rounding() == Rounding::up ? "up" : "down");
}

std::string describe_start(Margin margin) {
    return "With perfect play from the start: " + outcome(margin) + ".";
}

std::string describe_in(const Game& game, const Slip& slip) {
    const Step& step = game.history()[slip.step];
    return "Move " + to_string(slip.step + 1) + ": " + std::string(name(step.player)) + " took " +
           describe(step.move) + " and " + describe(slip);
}

// The costliest of the moves that changed the margin but not the winner. Empty if none did.
std::string describe_costs(const Game& game, const std::vector<Margin>& margins) {
    std::multimap<Margin, std::size_t, std::greater<>> moves_by_cost;
    for (std::size_t move = 1; move < margins.size(); ++move) {
        const Margin cost = std::abs(margins[move] - margins[move - 1]);
        const bool slip = winner_by(margins[move]) != winner_by(margins[move - 1]);
        if (cost > 0 && !slip) moves_by_cost.emplace(cost, move);
    }
    const std::string opening =
        "\n" + counted(moves_by_cost.size(), "move") + " changed only the size of the win: move ";
    std::string text;
    std::size_t named = 0;
    for (const auto& [cost, move] : moves_by_cost) {
        if (const std::size_t rest = moves_by_cost.size() - named; named >= 3 && rest > 1) {
            return text + ", and " + to_string(rest) + " more cost " + to_string(cost) +
                   " or less.";
        }
        text += (named++ == 0 ? opening : ", move ") + to_string(move) + " cost " +
                std::string(name(game.history()[move - 1].player)) + " " + to_string(cost);
    }
    return text.empty() ? text : text + ".";
}

}  // namespace

bool is_range(const std::vector<int>& amounts) {
    return amounts.size() > 2 && amounts.back() - amounts.front() + 1 == std::ssize(amounts);
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string signed_margin(Margin margin) {
    return std::string(margin > 0 ? "+" : "").append(to_string(margin));
}

std::string outcome(Margin margin) {
    if (margin == 0) return "a draw";
    return std::string(name(winner_by(margin))) + " by " + to_string(std::max(margin, -margin));
}

std::string final_score(Hands hands) {
    const Winner winner = winner_by(hands.margin());
    return std::string(name(winner)) + (winner == Winner::draw ? " " : " wins ") +
           to_string(std::max(hands.taro, hands.jiro)) + "-" +
           to_string(std::min(hands.taro, hands.jiro));
}

std::string describe(Move move) {
    return to_string(move.take) + " from pile " + to_string(move.pile + 1);
}

std::string describe(const Step& step) {
    return std::string(name(step.player)) + " takes " + describe(step.move) +
           (step.stolen > 0 ? " and steals " + to_string(step.stolen) : "");
}

std::string describe(const Rules& rules) {
    return "Take " + describe_amounts(rules.amounts()) +
           (rules.amounts().back() == 1 ? " card" : " cards") +
           " from one pile into your hand. Emptying a pile steals " + describe_steal(rules) +
           ". When no move is left, the hand with more cards wins.";
}

std::string describe(const Slip& slip) {
    return std::string("gave the ") + (slip.better.margin == 0 ? "draw" : "win") + " away (" +
           outcome(slip.margin) + "). Taking " + describe(slip.better.move) +
           " would have kept it (" + outcome(slip.better.margin) + ").";
}

std::string review(Game& game) {
    const std::vector<Margin> margins = game.margins();
    std::string text = describe_start(margins.front());
    const std::vector<Slip> slips = game.review();
    for (const Slip& slip : slips) text.append("\n").append(describe_in(game, slip));
    if (slips.empty()) text += "\nNo move changed who wins.";
    return text + describe_costs(game, margins);
}

std::string short_review(Game& game) {
    const std::vector<Slip> slips = game.review();
    if (slips.empty()) return review(game);
    const std::string all = slips.size() == 2 ? "both" : "all " + to_string(slips.size());
    return describe_start(game.margins().front()) + "\nThis slip decided it. " +
           describe_in(game, slips.back()) +
           (slips.size() > 1 ? "\nThe list of moves has " + all + " slips." : "");
}

std::string no_deal(std::optional<Player> side) {
    return "these rules allow no deal that " + std::string(side ? name(*side) : "either player") +
           " can win, as deals have at most 13 cards per pile; to play anyway, choose the piles "
           "yourself";
}

std::string describe_cycle(Solver& solver) {
    const std::vector<int>& amounts = solver.rules().amounts();
    if (amounts.back() == std::ssize(amounts)) {
        const std::string period = to_string(amounts.back() + 1);
        return "Here a pile's nim value is its cards mod " + period +
               ", so the nim values repeat with a period of " + period + ".";
    }
    const std::optional<NimCycle> cycle = solver.nim_cycle();
    if (!cycle) {
        return "Here the first " + to_string(max_nim_values) + " nim values show no period.";
    }
    return "Here the nim values repeat with a period of " + to_string(cycle->period) +
           ", from a pile of " + to_string(cycle->pre_period) + " on.";
}

std::string describe_xor(int sum, Player mover) {
    const std::string facts =
        "The XOR is " + to_string(sum) + ", and " + std::string(name(mover)) + " is to move: ";
    if (sum != 0) return facts + "he wins if he makes it 0, now and on each of his turns.";
    return facts + "whatever he takes, " + std::string(name(opponent(mover))) +
           " can make it 0 again.";
}

std::string why_unproven(const Rules& rules, const Position& position) {
    const std::string not_nim =
        "Unlike in plain nim, here the larger hand wins, not the last move. ";
    switch (shortcut(rules, position)) {
        case Shortcut::proven: break;
        case Shortcut::empty_table: return "No card is on the table, so there is no last move.";
        case Shortcut::stranded_cards:
            return not_nim + "No move takes a single card, so the last move need not empty a pile.";
        case Shortcut::small_steal:
            return not_nim +
                   (rules.steal().numerator == 0 ? "Nothing is stolen"
                                                 : "A steal can take less than half of a hand") +
                   ", so the last mover need not hold more.";
    }
    return "";
}

}  // namespace cardsteal::text
