// race ROUNDS INPUT COMMAND... times whole processes, each with INPUT on its standard input, and
// prints a line for each command: the milliseconds of its fastest round, and its peak MiB. A busy
// machine only ever adds time, and adds most to a command that uses every core. The commands take
// turns, so that a quiet spell serves all of them. No shell blurs the start-up.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <iterator>
#include <limits>
#include <ratio>
#include <sstream>
#include <string>
#include <vector>

namespace {

struct Racer {
    std::vector<std::string> words;
    double fastest_ms = std::numeric_limits<double>::infinity();
    long peak_kib = 0;

    bool run(const posix_spawn_file_actions_t& streams) {
        std::vector<char*> argv(words.size() + 1);
        std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
        pid_t child = 0;
        int status = 0;
        rusage usage{};
        const auto start = std::chrono::steady_clock::now();
        if (posix_spawn(&child, argv[0], &streams, nullptr, argv.data(), environ) != 0) {
            return false;
        }
        wait4(child, &status, 0, &usage);
        const auto time = std::chrono::steady_clock::now() - start;
        fastest_ms = std::min(fastest_ms, std::chrono::duration<double, std::milli>(time).count());
        peak_kib = std::max(peak_kib, usage.ru_maxrss);
        return status == 0;
    }
};

}  // namespace

int main(int argc, char** argv) {
    std::vector<Racer> racers;
    for (int i = 3; i < argc; ++i) {
        std::istringstream command(argv[i]);
        racers.emplace_back().words.assign(std::istream_iterator<std::string>(command), {});
    }
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, argv[2], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    for (int round = std::stoi(argv[1]); round > 0; --round) {
        for (Racer& racer : racers) {
            if (racer.run(streams)) continue;
            std::cerr << "race: " << racer.words.front() << " failed\n";
            return 2;
        }
    }
    for (const Racer& racer : racers) {
        std::cout << racer.fastest_ms << ' ' << static_cast<double>(racer.peak_kib) / 1024 << '\n';
    }
}
