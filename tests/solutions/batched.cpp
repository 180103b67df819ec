// Solutions that read many games at once. The first argument names the fault.
#include <cstdlib>
#include <iostream>
#include <map>
#include <random>
#include <string>

namespace {

bool taro_wins(const std::string& fault, int a, int b, int c, int d) {
    static std::map<int, bool> memo;
    const bool taro = (a ^ b ^ c ^ d) % 4 != 0;
    if (fault == "plain-xor") return (a ^ b ^ c ^ d) != 0;
    if (fault == "xor-mod-3") return ((a % 3) ^ (b % 3) ^ (c % 3) ^ (d % 3)) != 0;
    if (fault == "stale") return memo.try_emplace(a + b + c + d, taro).first->second;
    if (fault == "rarely-stale") return memo.try_emplace((a * 14 + b) * 14 + c, taro).first->second;
    return taro;
}

}  // namespace

int main(int argc, char** argv) {
    const std::string fault = argc > 1 ? argv[1] : "";
    const std::string padding(fault == "roomy" ? 50 : 0, ' ');
    std::random_device chance;
    int games = 0;
    std::cin >> games;
    for (int game = fault == "one-short" ? 2 : 1; game <= games; ++game) {
        int a = 0;
        int b = 0;
        int c = 0;
        int d = 0;
        std::cin >> a >> b >> c >> d;
        if (fault == "crash-on-second" && game == 2) std::abort();
        if (fault == "room-for-50" && game == 51) std::abort();
        while (fault == "hang-on-second" && game == 2) chance();

        bool taro = taro_wins(fault, a, b, c, d);
        if (fault == "all-but-last" && game < games) taro = !taro;
        if (fault == "random" && chance() % 16 == 0) taro = !taro;
        std::cout << (taro ? "Taro" : "Jiro") << padding << '\n';
    }
}
