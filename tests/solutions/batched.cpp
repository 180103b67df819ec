// Solutions that read many games at once. The first argument names the fault, and a second is
// what stands between the answers.
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <thread>

namespace {

bool taro_wins(const std::string& fault, int a, int b, int c, int d) {
    static std::map<int, bool> memo;
    const bool taro = (a ^ b ^ c ^ d) % 4 != 0;
    if (fault == "plain-xor") return (a ^ b ^ c ^ d) != 0;
    if (fault == "xor-mod-3") return ((a % 3) ^ (b % 3) ^ (c % 3) ^ (d % 3)) != 0;
    if (fault == "stale") return memo.try_emplace(a + b + c + d, taro).first->second;
    if (fault == "rarely-stale") return memo.try_emplace((a * 14 + b) * 14 + c, taro).first->second;
    if (static int sum = 0; fault == "kept-xor") return (sum ^= (a ^ b ^ c ^ d) % 4) != 0;
    if (fault == "crash-and-slip" && a == 13) return !taro;
    return taro;
}

void hang() { std::this_thread::sleep_for(std::chrono::seconds(1000)); }

void misbehave(const std::string& fault, int game, int a, int b, int c, int d) {
    static int large_games = 0;
    const bool is_sevens = a == 7 && b == 7 && c == 7 && d == 7;
    if (fault == "crash-on-second" && game == 2) std::abort();
    if (fault == "room-for-50" && game == 51) std::abort();
    if (fault == "crash-on-sevens" && is_sevens) std::abort();
    if (fault == "crash-and-slip" && a + b + c + d == 4) std::abort();
    if (fault == "hang-on-second" && game == 2) hang();
    if (fault == "hang-on-sevens" && is_sevens) hang();
    if (fault == "slow-on-large" && a + b + c + d > 45 && ++large_games == 50) hang();
}

}  // namespace

int main(int argc, char** argv) {
    const std::string fault = argc > 1 ? argv[1] : "";
    const std::string after_each = argc > 2 ? argv[2] : "\n";
    std::string text;
    std::getline(std::cin, text, '\0');
    std::istringstream input(fault == "reads-8-KiB" ? text.substr(0, 8192) : text);
    std::random_device chance;
    int games = 0;
    input >> games;
    if (fault == "crash-on-one" && games == 1) std::abort();
    for (int game = fault == "one-short" ? 2 : 1; game <= games; ++game) {
        int a = 0;
        int b = 0;
        int c = 0;
        int d = 0;
        input >> a >> b >> c >> d;
        misbehave(fault, game, a, b, c, d);
        bool taro = taro_wins(fault, a, b, c, d);
        if (fault == "all-but-last" && game < games) taro = !taro;
        if (fault == "random" && chance() % 16 == 0) taro = !taro;
        std::cout << (taro ? "Taro" : "Jiro") << (game < games ? after_each : "\n");
    }
}
