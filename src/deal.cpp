#include <set>
#include <utility>

#include "cardsteal/game.hpp"
#include "src/random.hpp"

namespace cardsteal {

std::vector<std::vector<Cards>> contest_inputs() {
    constexpr Cards most = contest_pile_size;
    std::vector<std::vector<Cards>> inputs;
    for (Cards total = 4; total <= 4 * most; ++total) {
        for (Cards a = 1; a <= most; ++a) {
            for (Cards b = 1; b <= most; ++b) {
                for (Cards c = 1; c <= most; ++c) {
                    const Cards d = total - a - b - c;
                    if (d >= 1 && d <= most) inputs.push_back({a, b, c, d});
                }
            }
        }
    }
    return inputs;
}

std::optional<Position> deal(Solver& solver, std::optional<Player> winner, std::uint64_t seed,
                             Hands hands, Player turn) {
    std::mt19937_64 random(seed);
    std::set<std::multiset<Cards>> tried;  // The piles' order makes no difference.
    for (auto inputs = contest_inputs(); !inputs.empty(); inputs.pop_back()) {
        std::swap(inputs[internal::draw_below(inputs.size(), random)], inputs.back());
        if (!tried.emplace(inputs.back().begin(), inputs.back().end()).second) continue;
        Position position(inputs.back(), hands, turn);
        const Winner outcome = solver.winner(position);
        if (winner ? outcome == win_for(*winner) : outcome != Winner::draw) return position;
    }
    return std::nullopt;
}

}  // namespace cardsteal
