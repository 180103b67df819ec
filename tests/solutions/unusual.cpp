// Right solutions, written as contestants write them. The first argument names the habit. With a
// second, it prints that for an answer.
#include <sched.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

namespace {

[[gnu::noinline]] void fill_large_local_array() {
    std::array<volatile char, 16 << 20> table;
    for (std::size_t i = table.size(); i > 0; i -= 4096) table[i - 1] = 1;
}

std::string mapped_input() {
    struct stat file{};
    if (fstat(0, &file) != 0 || file.st_size == 0) std::abort();
    const auto size = static_cast<std::size_t>(file.st_size);
    return {static_cast<char*>(mmap(nullptr, size, PROT_READ, MAP_PRIVATE, 0, 0)), size};
}

void sleep_ms(int milliseconds) {
    std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
}

}  // namespace

int main(int argc, char** argv) {
    const std::string habit = argc > 1 ? argv[1] : "";
    std::string input;
    if (habit == "mapped-input") {
        input = mapped_input();
    } else {
        std::getline(std::cin, input);
    }
    if (habit == "large-stack") fill_large_local_array();
    if (habit == "shared-pages" && input == "1 1 1 1") {
        const std::vector<char> table(180 << 20, 'x');
        for (int child = 0; child < 2; ++child) {
            if (fork() == 0) pause();
        }
        sleep_ms(300);
        std::cerr << table[input.size()];
    }
    if (habit == "helpers") {  // Each helper shares this process's memory until it has started.
        const std::vector<char> table(40 << 20, 'x');
        for (int helper = 0; helper < 5; ++helper) {
            const auto dawdle = [](void*) { return usleep(40'000); };
            std::vector<char> stack(1 << 16);
            waitpid(clone(dawdle, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD,
                          nullptr),
                    nullptr, 0);
        }
        for (int helper = 0; helper < 30; ++helper) std::cerr << std::system("true");
        std::cerr << table[input.size()];
    }
    if (habit == "scratch-file") {
        std::ofstream("in.tmp") << input;
        sleep_ms(20);
        std::getline(std::ifstream("in.tmp"), input);
    }
    std::vector<std::thread> threads;
    while (habit == "threads" && threads.size() < 4) threads.emplace_back(sleep_ms, 1);
    for (std::thread& thread : threads) thread.join();

    int nim_sum = 0;
    std::istringstream piles(input);
    for (long pile = 0; piles >> pile;) nim_sum ^= static_cast<int>(pile % 4);
    const char* const winner = nim_sum != 0 ? "Taro" : "Jiro";
    std::cout << (argc > 2 ? argv[2] : winner) << (habit == "no-newline" ? "" : "\n");
}
