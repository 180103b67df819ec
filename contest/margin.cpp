// The sequel to yukicoder No.102, in C++17: Taro's final hand minus Jiro's, under perfect play.
//
// Minimax tries every split of the hands too, but it need not. Each pile that is left brings one
// steal, which halves a hand. So with j piles left, a mover who holds h cards ends with
// floor((h + credit) / 2^j), where the credit depends on the piles alone. The opponent gets the
// other cards, so the best move is the one that leaves him the least credit.
//
// In a game of N cards, call 2^j (N + 1) - 2 credit the mover's handicap. Then j drops out:
//
//     handicap(empty table) = N + 1
//     handicap(piles) = 2 (cards in hands + 1) - the greatest handicap that a move leaves,
//
// where a move that empties a pile leaves twice the handicap. docs/search.md has the proof.
#include <algorithm>
#include <array>
#include <climits>
#include <cstddef>
#include <cstdio>
#include <vector>

int main() {
    // A position's index has a digit for each pile, and a card of pile i is worth stride[i].
    std::array<int, 4> start{};
    std::array<std::ptrdiff_t, 5> stride{1};
    int cards = 0;
    int scale = 1;  // 2^j
    for (std::size_t i = 0; i < 4; ++i) {
        if (std::scanf("%d", &start[i]) != 1) return 1;
        stride[i + 1] = stride[i] * (start[i] + 1);
        cards += start[i];
        if (start[i] > 0) scale *= 2;
    }

    std::vector<int> handicaps(static_cast<std::size_t>(stride[4]), cards + 1);
    std::array<int, 4> piles{};
    for (auto handicap = handicaps.begin() + 1; handicap != handicaps.end(); ++handicap) {
        for (std::size_t i = 0; ++piles[i] > start[i]; ++i) piles[i] = 0;  // Count up by one.
        int in_hands = cards;
        int greatest = INT_MIN;
        for (std::size_t i = 0; i < 4; ++i) {
            in_hands -= piles[i];
            for (int take = 1; take <= 3 && take <= piles[i]; ++take) {
                const int child = *(handicap - take * stride[i]);
                greatest = std::max(greatest, take == piles[i] ? 2 * child : child);
            }
        }
        *handicap = 2 * (in_hands + 1) - greatest;
    }

    const int credit = (scale * (cards + 1) - handicaps.back()) / 2;
    const int taro = credit / scale;
    return std::printf("%d\n", taro - (cards - taro)) < 0 ? 1 : 0;
}
