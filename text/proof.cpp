#include "text/proof.hpp"

namespace cardsteal::text {

std::string describe_cycle(Solver& solver) {
    using std::to_string;
    const std::vector<int>& amounts = solver.rules().amounts();
    if (amounts.back() == std::ssize(amounts)) {
        const std::string period = to_string(amounts.back() + 1);
        return "Here a pile's nim value is its cards mod " + period + ", so the period is " +
               period + ".";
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
        "The XOR is " + std::to_string(sum) + ", and " + std::string(name(mover)) + " is to move: ";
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
