#include "os/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <numeric>
#include <set>
#include <sstream>

#include "os/posix/descriptor.hpp"
#include "os/posix/family.hpp"

namespace cardsteal::os {
namespace {

// A copy that no solution inherits, and that is no standard stream even if one of ours is closed.
Descriptor make_private(const Descriptor& original) {
    Descriptor copy(fcntl(original.get(), F_DUPFD_CLOEXEC, 3));
    if (copy.get() < 0) throw_system_error("cannot open another file");
    return copy;
}

Pipe open_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw_system_error("cannot open a pipe");
    const Pipe plain{Descriptor(ends[0]), Descriptor(ends[1])};
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return {make_private(plain.reader), make_private(plain.writer)};
}

// Takes no more than a pipe can hold, so that a flood cannot hold up the other runs.
void drain(Descriptor& reader, std::string& text) {
    static std::array<char, 1 << 16> bytes;
    for (const std::size_t most = text.size() + (1 << 20);
         text.size() < most && reader.get() >= 0;) {
        const ssize_t count = read(reader.get(), bytes.data(), bytes.size());
        if (count == 0) reader.close();
        if (count <= 0) return;
        text.append(bytes.data(), static_cast<std::size_t>(count));
    }
}

Descriptor nameless_file(std::string_view text) {
    const char* const directory = std::getenv("TMPDIR");
    std::string name = directory != nullptr && *directory != '\0' ? directory : "/tmp";
    name += "/cardsteal-XXXXXX";
    const Descriptor file(mkstemp(name.data()));
    if (file.get() < 0 || unlink(name.c_str()) != 0 || !write_all(file.get(), text)) {
        throw_system_error("cannot write an input to the temporary directory (TMPDIR or /tmp)");
    }
    lseek(file.get(), 0, SEEK_SET);
    return make_private(file);
}

// Hears of every child's exit, and ends the orphans of finished runs. The first run sets it up.
struct ChildWatch {
    Pipe exits = open_pipe();  // A byte for each SIGCHLD, so that `poll` can wait for those too.
    std::set<pid_t> spared;    // Our children that are no orphans of a finished run.

    static ChildWatch& get() {
        static ChildWatch watch;
        return watch;
    }

    ChildWatch() {
        static const int bell = exits.writer.get();
        fcntl(bell, F_SETFL, O_NONBLOCK);
        struct sigaction action{};
        action.sa_flags = SA_RESTART;
        action.sa_handler = [](int) {
            const int saved = errno;
            [[maybe_unused]] const ssize_t ignored = ::write(bell, "!", 1);
            errno = saved;
        };
        sigaction(SIGCHLD, &action, nullptr);
        for (const pid_t inherited : children_of(getpid())) spared.insert(inherited);
        prepare_for_children();
    }

    // Each that dies leaves its own children to us.
    void kill_orphans() const {
        for (bool found = true; std::exchange(found, false);) {
            for (const pid_t child : children_of(getpid())) {
                if (spared.contains(child) || kill(child, SIGKILL) != 0) continue;
                waitpid(child, nullptr, 0);
                found = true;
            }
        }
    }
};

std::vector<pid_t> family_of(pid_t head) {
    std::vector<pid_t> family{head};
    for (std::size_t i = 0; i < family.size(); ++i) {
        for (const pid_t child : children_of(family[i])) family.push_back(child);
    }
    return family;
}

// glibc reserves a stack of this size for each thread too, which would use up a limited address
// space. With no limit on the stack it reserves only a little.
void grant_stack() {
    const auto limit_of = [](auto resource) {
        rlimit limit{};
        getrlimit(resource, &limit);
        return limit;
    };
    rlimit stack = limit_of(RLIMIT_STACK);
    if (limit_of(RLIMIT_AS).rlim_cur == RLIM_INFINITY &&
        limit_of(RLIMIT_DATA).rlim_cur == RLIM_INFINITY) {
        stack.rlim_cur = std::min<rlim_t>(stack.rlim_max, stack_bytes);
    } else if (stack.rlim_max == RLIM_INFINITY) {
        stack.rlim_cur = RLIM_INFINITY;
    }
    setrlimit(RLIMIT_STACK, &stack);
}

// In the child. It gets a process group of its own, and none of our blocked or ignored signals.
[[noreturn]] void become(const Launch& launch, char* const* argv, const std::array<int, 3>& streams,
                         int failure) {
    setpgid(0, 0);
    for (int signal = 1; signal < 32; ++signal) std::signal(signal, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    grant_stack();
    for (int target = 0; const int stream : streams) dup2(stream, target++);
    execv(launch.program.c_str(), argv);  // Unlike execvp, it never falls back on a shell.
    const auto cause = static_cast<char>(errno);
    write_all(failure, {&cause, 1});
    _exit(127);
}

}  // namespace

std::optional<std::filesystem::path> find_program(const std::string& name) {
    std::error_code ignored;
    if (name.find('/') != std::string::npos) {
        if (std::filesystem::exists(name, ignored)) return name;
        return std::nullopt;
    }
    const char* const path = std::getenv("PATH");
    std::istringstream directories((path != nullptr ? path : "/bin:/usr/bin") + std::string(":"));
    for (std::string directory; std::getline(directories, directory, ':');) {
        auto file = std::filesystem::path(directory.empty() ? "." : directory) / name;
        if (std::filesystem::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0) {
            return file;
        }
    }
    return std::nullopt;
}

struct Process::State {
    Pipe output = open_pipe();
    Pipe errors = open_pipe();
    Pipe failure = open_pipe();  // Gets errno if the exec fails.
    pid_t head = 0;
    bool reaped = false;
};

Process::Process(const Launch& launch, std::string_view input) : state_(std::make_unique<State>()) {
    ChildWatch& watch = ChildWatch::get();
    const Descriptor file = nameless_file(input);
    std::vector<std::string> words = launch.command;
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });

    State& state = *state_;
    const std::array streams{file.get(), state.output.writer.get(), state.errors.writer.get()};
    const pid_t head = state.head =
        start_family([&] { become(launch, argv.data(), streams, state.failure.writer.get()); });
    if (head < 0) throw_system_error("cannot start a process");
    setpgid(head, head);  // Whichever of us is first.
    watch.spared.insert(head);
    for (Pipe* pipe : {&state.output, &state.errors, &state.failure}) pipe->writer.close();
}

Process::~Process() {
    const pid_t head = state_->head;
    kill(-head, SIGKILL);
    if (!state_->reaped && kill(head, SIGKILL) == 0) waitpid(head, nullptr, 0);
    ChildWatch::get().spared.erase(head);
    ChildWatch::get().kill_orphans();
}

void Process::wait_for_any(std::span<Process* const> processes, std::chrono::milliseconds most) {
    Descriptor& exits = ChildWatch::get().exits.reader;
    std::vector<pollfd> events{{exits.get(), POLLIN, 0}};
    for (const Process* process : processes) {
        events.push_back({process->state_->output.reader.get(), POLLIN, 0});
        events.push_back({process->state_->errors.reader.get(), POLLIN, 0});
    }
    poll(events.data(), static_cast<nfds_t>(events.size()), static_cast<int>(most.count()));
    std::string rings;
    drain(exits, rings);
}

void Process::read(std::string& output, std::string& errors) {
    drain(state_->output.reader, output);
    drain(state_->errors.reader, errors);
}

std::optional<Exit> Process::exit() {
    int status = 0;
    Exit exit{};
    state_->reaped = reap(state_->head, status, exit);
    if (!state_->reaped) return std::nullopt;
    std::string cause;
    if (status != 0) drain(state_->failure.reader, cause);
    if (!cause.empty()) throw CannotStart(std::strerror(cause.front() & 0xFF));
    const int signal = WTERMSIG(status);
    exit.status = WIFEXITED(status) ? WEXITSTATUS(status) : -signal;
    exit.how = WIFEXITED(status) ? fmt::format("exits with status {}", exit.status)
                                 : fmt::format("dies of signal {} ({})", signal, strsignal(signal));
    return exit;
}

bool Process::holds_more_than(std::size_t bytes) const {
    const std::vector<pid_t> family = family_of(state_->head);
    const auto total = [&](auto weigh) {
        return std::transform_reduce(family.begin(), family.end(), std::size_t{0}, std::plus(),
                                     weigh);
    };
    return total(resident_bytes) > bytes && total(proportional_bytes) > bytes;
}

void Process::set_paused(bool paused) const {
    const int signal = paused ? SIGSTOP : SIGCONT;
    kill(-state_->head, signal);
    for (const pid_t member : family_of(state_->head)) kill(member, signal);
}

}  // namespace cardsteal::os
