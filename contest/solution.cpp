// yukicoder No.102, in C++17.
//
// The last move empties a pile. A mover who holds a cards and takes k against b ends with
// a + k + ceil(b/2) against floor(b/2), and wins. So only the last move matters, as in nim.
// Taking 1 to 3 cards can lower a pile's size mod 4 to any smaller value and never keeps it,
// so that is the pile's nim value. Taro moves last exactly when their XOR is not zero.
#include <cstdio>

int main() {
    int nim_sum = 0;
    for (int pile = 0; pile < 4; ++pile) {
        int cards = 0;
        if (std::scanf("%d", &cards) != 1) return 1;
        nim_sum ^= cards % 4;
    }
    return std::puts(nim_sum != 0 ? "Taro" : "Jiro") < 0 ? 1 : 0;
}
