#include "cli/judge/runner.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds weighing_interval{10};

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

Pipe open_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("cannot open a pipe");
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// Keeps one byte more than the limit, to show that it was passed. False if nothing was waiting.
bool read_some(const Pipe& pipe, std::string& text) {
    static std::array<char, 1 << 16> bytes;
    const ssize_t count = read(pipe.reader.get(), bytes.data(), bytes.size());
    if (count <= 0) return false;
    const std::size_t room = max_output_bytes + 1 - text.size();
    text.append(bytes.data(), std::min(static_cast<std::size_t>(count), room));
    return room > 0;
}

// Processes come and go meanwhile, so what cannot be read counts as gone.
std::vector<pid_t> descendants() {
    std::vector<pid_t> family{getpid()};
    for (std::size_t i = 0; i < family.size(); ++i) {
        std::error_code gone;
        std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", family[i]), gone);
        for (; thread != std::filesystem::directory_iterator(); thread.increment(gone)) {
            std::ifstream children(thread->path() / "children");
            for (pid_t child = 0; children >> child;) family.push_back(child);
        }
    }
    return {family.begin() + 1, family.end()};
}

// No rlimit would do: those that work break Java, Go, Node or the sanitizers.
std::size_t resident_bytes() {
    std::size_t pages = 0;
    for (const pid_t process : descendants()) {
        std::size_t mapped = 0;
        std::size_t resident = 0;
        std::ifstream(fmt::format("/proc/{}/statm", process)) >> mapped >> resident;
        pages += resident;
    }
    return pages * static_cast<std::size_t>(getpagesize());
}

// The solution's process, and all that it starts. None of them outlives this object.
class Family {
public:
    Family(std::vector<std::string> command, const std::array<int, 3>& streams) {
        std::vector<char*> argv(command.size() + 1);
        std::ranges::transform(command, argv.begin(),
                               [](std::string& word) { return word.data(); });

        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        for (int target = 0; const int stream : streams) {
            posix_spawn_file_actions_adddup2(&actions, stream, target++);
        }
        // A process group of its own, and none of our blocked or ignored signals.
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        sigset_t all;
        sigfillset(&all);
        posix_spawnattr_setsigdefault(&attributes, &all);
        posix_spawnattr_setflags(
            &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
        const int error =
            posix_spawnp(&head_, argv[0], &actions, &attributes, argv.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        if (error != 0) throw_system_error("cannot run " + text::quote(command[0], 200), error);
    }
    Family(const Family&) = delete;
    Family& operator=(const Family&) = delete;

    ~Family() {
        kill(-head_, SIGKILL);
        // Most runs leave nothing, and then the first wait fails without a look into /proc.
        for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
            if (reaped > 0) continue;
            const std::vector<pid_t> living = descendants();
            const auto killed = [](pid_t process) { return kill(process, SIGKILL) == 0; };
            if (std::ranges::count_if(living, killed) == 0) return;
            waitpid(-1, nullptr, 0);
        }
    }

    // Whether the solution's own process has exited. If so, records how.
    bool has_ended(Run& run) const {
        rusage usage{};
        if (wait4(head_, &run.wait_status, WNOHANG, &usage) == 0) return false;
        if (run.wait_status != 0) run.verdict = Verdict::runtime_error;
        // The peak catches what came and went between two weighings.
        if (static_cast<std::size_t>(usage.ru_maxrss) * 1024 > max_resident_bytes) {
            run.verdict = Verdict::memory_limit;
        }
        return true;
    }

private:
    pid_t head_ = 0;
};

int open_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGCHLD, SIGINT, SIGTERM}) sigaddset(&signals, signal);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    return signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

}  // namespace

Runner::Runner(Solution solution) : solution_(std::move(solution)), signals_(open_signals()) {
    if (signals_.get() < 0 || prctl(PR_SET_CHILD_SUBREAPER, 1) != 0) {
        throw_system_error("cannot watch over child processes");
    }
}

Run Runner::run(std::string_view input) {
    // The input waits in its pipe before the start, so a solution need not read it.
    Pipe in = open_pipe();
    write_all(in.writer.get(), input);
    in.writer.close();
    const Pipe out = open_pipe();
    const Pipe err = open_pipe();

    Run run;
    {
        const Family family(solution_.command,
                            {in.reader.get(), out.writer.get(), err.writer.get()});
        const auto started = Clock::now();
        auto weighed = started;
        while (run.verdict == Verdict::accepted && run.output.size() <= max_output_bytes) {
            std::array<pollfd, 3> events{{{out.reader.get(), POLLIN, 0},
                                          {err.reader.get(), POLLIN, 0},
                                          {signals_.get(), POLLIN, 0}}};
            poll(events.data(), events.size(), weighing_interval.count());
            if (events[0].revents != 0) read_some(out, run.output);
            if (events[1].revents != 0) read_some(err, run.errors);
            if (events[2].revents != 0) take_signals();
            if (events[2].revents != 0 && family.has_ended(run)) break;

            const auto now = Clock::now();
            if (now - started > solution_.timeout) run.verdict = Verdict::time_limit;
            if (now - weighed < weighing_interval) continue;
            weighed = now;
            if (resident_bytes() > max_resident_bytes) run.verdict = Verdict::memory_limit;
        }
    }
    while (read_some(out, run.output) || read_some(err, run.errors)) {
    }
    if (run.output.size() > max_output_bytes) run.verdict = Verdict::output_limit;
    return run;
}

void Runner::take_signals() {
    signalfd_siginfo signal{};
    while (read(signals_.get(), &signal, sizeof signal) > 0) {
        if (signal.ssi_signo != SIGCHLD) throw std::runtime_error("interrupted");
    }
}

}  // namespace cardsteal::cli
