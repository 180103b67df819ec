// The baseline for the search's speed: minimax with a hash table over sorted piles and the mover's
// hand, under the contest's rules. It prints the margin. A state must fit in 64 bits.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

struct Minimax {
    int cards = 0;
    unsigned pile_bits = 0;
    std::unordered_map<std::uint64_t, std::int16_t> known;

    // By how much the mover ends ahead.
    int lead(std::vector<int> piles, int mover, int other) {
        if (mover + other == cards) return mover - other;
        std::sort(piles.begin(), piles.end());
        auto state = static_cast<std::uint64_t>(mover);
        for (const int pile : piles) state = state << pile_bits | static_cast<unsigned>(pile);
        if (const auto found = known.find(state); found != known.end()) return found->second;

        int most = -cards;
        int previous = 0;
        for (int& pile : piles) {
            const int size = pile;
            for (int take = 1; take <= 3 && take <= size && size != previous; ++take) {
                pile = size - take;
                const int loot = pile == 0 ? other - other / 2 : 0;
                most = std::max(most, -lead(piles, other - loot, mover + take + loot));
            }
            pile = previous = size;
        }
        known.emplace(state, most);
        return most;
    }
};

}  // namespace

int main(int argc, char** argv) {
    Minimax minimax;
    std::vector<int> piles;
    for (const std::string& word : std::vector<std::string>(argv + 1, argv + argc)) {
        piles.push_back(std::stoi(word));
        minimax.cards += piles.back();
        const auto size = static_cast<unsigned>(piles.back());
        while (size >> minimax.pile_bits != 0) ++minimax.pile_bits;
    }
    std::printf("%d\n", minimax.lead(piles, 0, 0));
    std::_Exit(std::fflush(stdout));  // Taking the table apart would flatter the comparison.
}
