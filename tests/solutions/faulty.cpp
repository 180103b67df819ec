// Solutions that go wrong. The first argument names the fault.
#include <pthread.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>
#include <vector>

namespace {

// Touches this many MiB. The cap protects the machine from a runner that fails to stop it.
void hog(int mebibytes) {
    static std::vector<std::vector<char>> blocks;
    while (mebibytes-- > 0) blocks.emplace_back(1 << 20, 'x');
}

void misbehave(const std::string& fault, bool is_first_input) {
    if (fault == "crash") std::abort();
    if (fault == "store-link") std::exit(9009);
    if (fault == "hang") std::this_thread::sleep_for(std::chrono::seconds(100));
    while (fault == "flood") std::puts("Jiro");
    if (fault == "runaway") hog(4000);
    if (fault == "small-hog") hog(4);
    if (fault == "just-over") hog(513);
    if (fault == "roomy") hog(is_first_input ? 400 : 0);
#ifndef _WIN32
    if (fault == "two-hogs") {
        static_cast<void>(fork() == 0);
        hog(300);
        pause();
    }
    if (fault == "late-thread") {
        std::thread([] {
            hog(1000);
            pause();
        }).detach();
        pthread_exit(nullptr);
    }
#endif
}

}  // namespace

int main(int argc, char** argv) {
    const std::string fault = argc > 1 ? argv[1] : "";
    int a = 0;
    int b = 0;
    int c = 0;
    int d = 0;
    if (std::scanf("%d %d %d %d", &a, &b, &c, &d) != 4) return 1;

    bool taro = ((a ^ b ^ c ^ d) % 4) != 0;
    if (fault == "plain-xor") taro = (a ^ b ^ c ^ d) != 0;
    if (fault == "xor-mod-3") taro = ((a % 3) ^ (b % 3) ^ (c % 3) ^ (d % 3)) != 0;
    if (fault == "sum-mod-4") taro = (a + b + c + d) % 4 != 0;
    if (fault == "sum-parity") taro = (a + b + c + d) % 2 != 0;
    if (fault == "any-pile") taro = a % 4 != 0 || b % 4 != 0 || c % 4 != 0 || d % 4 != 0;
    if (fault == "last-mover-loses" && a % 4 < 2 && b % 4 < 2 && c % 4 < 2 && d % 4 < 2) {
        taro = !taro;
    }
    if (fault == "swapped-names") taro = !taro;
    if (fault == "always-taro" || fault == "always-jiro") taro = fault == "always-taro";
    if (fault == "one-slip" && a == 1 && b == 1 && c == 1 && d == 5) taro = true;
    if (fault == "nine-in-pile-2" && b == 9) taro = ((a ^ c ^ d) % 4) != 0;
    if (fault == "mod-4-then-play" && (a | b | c | d) % 4 == 0) {
        return std::puts("Draw") < 0 ? 1 : 0;
    }
    misbehave(fault, a + b + c + d == 4);
    for (int i = 2; fault == "echo" && i < argc; ++i) std::printf("%s|", argv[i]);
    std::puts(taro ? "Taro" : "Jiro");
}
