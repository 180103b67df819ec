// Each slot has a keeper: a small copy of this program, which starts the slot's runs and ends all
// that they leave. Its socket closes if this program is killed, so it does that even then.
#include "os/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/types.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <functional>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "os/posix/descriptor.hpp"
#include "os/posix/family.hpp"
#include "os/system.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not all systems declare it.

namespace cardsteal::os {
namespace {

constexpr rlim_t judges_stack = rlim_t{512} << 20;
#ifdef __APPLE__
constexpr std::size_t peak_unit = 1;  // The bytes in one unit of `ru_maxrss`.
#else
constexpr std::size_t peak_unit = 1024;
#endif

// A copy that no solution inherits, and that is no standard stream even if one of ours is closed.
Descriptor make_private(const Descriptor& original) {
    Descriptor copy(fcntl(original.get(), F_DUPFD_CLOEXEC, 3));
    if (copy.get() < 0) throw_system_error("cannot open another file");
    return copy;
}

// A socket's two ends, or a pipe's. Only the reader does not wait.
Pipe open_pipe(bool is_socket = false) {
    std::array<int, 2> ends{};
    if ((is_socket ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) : pipe(ends.data())) != 0) {
        throw_system_error("cannot open a pipe");
    }
    const Pipe plain{Descriptor(ends[0]), Descriptor(ends[1])};
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return {make_private(plain.reader), make_private(plain.writer)};
}

// Takes no more than a pipe can hold, so that a flood cannot hold up the other runs.
void drain(const Descriptor& reader, std::string& text) {
    static std::array<char, 1 << 16> bytes;
    for (const std::size_t most = text.size() + (1 << 20); text.size() < most;) {
        const ssize_t count = read(reader.get(), bytes.data(), bytes.size());
        if (count <= 0) return;
        text.append(bytes.data(), static_cast<std::size_t>(count));
    }
}

constexpr auto no_input_file = "cannot write an input to the temporary directory (TMPDIR or /tmp)";

Descriptor nameless_file() {
    const char* const directory = std::getenv("TMPDIR");
    std::string name = directory != nullptr && *directory != '\0' ? directory : "/tmp";
    name += "/cardsteal-XXXXXX";
    const Descriptor file(mkstemp(name.data()));
    if (file.get() < 0 || unlink(name.c_str()) != 0) throw_system_error(no_input_file);
    return make_private(file);
}

std::vector<pid_t> descendants_of(pid_t process, bool once_an_address_space = false) {
    std::vector<pid_t> family = children_of(process);
    for (std::size_t i = 0; i < family.size(); ++i) {
        for (const pid_t child : children_of(family[i])) {
            if (!once_an_address_space || !shares_memory(family[i], child)) family.push_back(child);
        }
    }
    return family;
}

// glibc reserves a stack of this size for each thread too, which would use up a limited address
// space. With no limit on the stack it reserves only a little.
rlim_t grant_stack() {
    const auto limit_of = [](auto resource) {
        rlimit limit{};
        getrlimit(resource, &limit);
        return limit;
    };
    rlimit stack = limit_of(RLIMIT_STACK);
    if (limit_of(RLIMIT_AS).rlim_cur == RLIM_INFINITY &&
        limit_of(RLIMIT_DATA).rlim_cur == RLIM_INFINITY) {
        stack.rlim_cur = std::min<rlim_t>(stack.rlim_max, judges_stack);
    } else if (stack.rlim_max == RLIM_INFINITY) {
        stack.rlim_cur = RLIM_INFINITY;
    }
    setrlimit(RLIMIT_STACK, &stack);
    return stack.rlim_cur;
}

// What a keeper answers to each run. Its orders are bytes: 0 to start one, or a signal for it.
struct Ending {
    int start_error = 0;
    int status = 0;
    std::size_t peak_bytes = 0;
    double seconds = 0;
    rlim_t stack_bytes = 0;
};

class Keeper {
public:
    Keeper(Launch launch, int socket) : launch_(std::move(launch)), socket_(socket) {
        setpgid(0, 0);  // What is sent to the program's group, such as Ctrl-C, is not for us.
        adopt_orphans();
        static const int bell = exits_.writer.get();
        fcntl(bell, F_SETFL, O_NONBLOCK);
        std::signal(SIGCHLD, [](int) { write_all(bell, "!"); });
        sigset_t signals;
        sigfillset(&signals);
        posix_spawnattr_init(&fresh_);
        posix_spawnattr_setflags(
            &fresh_, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
        posix_spawnattr_setsigdefault(&fresh_, &signals);
        sigdelset(&signals, SIGCHLD);
        sigprocmask(SIG_SETMASK, &signals, nullptr);
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&fresh_, &signals);
    }

    [[noreturn]] void serve() {
        std::vector<char*> argv(launch_.command.size() + 1);
        std::ranges::transform(launch_.command, argv.begin(),
                               [](auto& word) { return word.data(); });
        const rlim_t stack = grant_stack();
        for (char order = 0; read(socket_, &order, 1) == 1;) {
            if (order != 0) continue;  // A signal that comes after its run has ended is dropped.
            for (const int stream : {0, 1, 2}) fcntl(stream, F_SETFL, 0);  // Node changes them.
            const auto start = std::chrono::steady_clock::now();
            ending_ = {.stack_bytes = stack};
            ending_.start_error = posix_spawn(&first_, launch_.program.c_str(), nullptr, &fresh_,
                                              argv.data(), environ);
            if (ending_.start_error == 0) watch();
            ending_.seconds =
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            kill_the_rest();
            write_all(socket_, {reinterpret_cast<const char*>(&ending_), sizeof ending_});
        }
        _exit(0);
    }

private:
    // Passes signals on until the run's first process has ended.
    void watch() {
        for (pid_t ended = 0; (ended = reap(-1, WNOHANG)) != first_;) {
            if (ended > 0) continue;
            std::array<pollfd, 2> events{{{socket_, POLLIN, 0}, {exits_.reader.get(), POLLIN, 0}}};
            poll(events.data(), events.size(), -1);
            std::string rings;
            drain(exits_.reader, rings);
            if (events[0].revents == 0) continue;
            char order = 0;
            const bool is_closed = read(socket_, &order, 1) != 1;
            std::vector<pid_t> family = descendants_of(getpid());
            family.insert(family.end(), {first_, -first_});
            for (const pid_t member : family) kill(member, is_closed ? SIGKILL : order);
        }
        kill(-first_, SIGKILL);
    }

    // Each process that dies leaves its own children to us.
    void kill_the_rest() {
        for (bool killed = true; std::exchange(killed, false) && reap(-1, WNOHANG) >= 0;) {
            for (const pid_t child : children_of(getpid())) {
                if (kill(child, SIGKILL) == 0) killed = reap(child, 0) > 0;
            }
        }
    }

    pid_t reap(pid_t child, int options) {
        int status = 0;
        rusage usage{};
        const pid_t ended = wait4(child, &status, options, &usage);
        if (ended == first_) ending_.status = status;
        ending_.peak_bytes =
            std::max(ending_.peak_bytes, peak_unit * static_cast<std::size_t>(usage.ru_maxrss));
        return ended;
    }

    Launch launch_;
    int socket_;
    Pipe exits_ = open_pipe();   // A byte for each SIGCHLD, so that `poll` can wait for those too.
    posix_spawnattr_t fresh_{};  // A group of its own, and no signal blocked or ignored.
    pid_t first_ = 0;
    Ending ending_;
};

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

struct Slot::State {
    Descriptor input = nameless_file();
    Pipe output = open_pipe();
    Pipe errors = open_pipe();
    Pipe socket = open_pipe(true);  // Its reader is our end.
    pid_t keeper = 0;
    bool is_running = false;

    void order(char what) const { write_all(socket.reader.get(), {&what, 1}); }
};

Slot::Slot(const Launch& launch) : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.keeper = fork();
    if (state.keeper < 0) throw_system_error(short_of_room);
    if (state.keeper == 0) {
        const std::array streams{state.input.get(), state.output.writer.get(),
                                 state.errors.writer.get()};
        for (int target = 0; const int stream : streams) dup2(stream, target++);
        for (Pipe* pipe : {&state.output, &state.errors, &state.socket}) pipe->reader.close();
        // An exception must end the keeper, or it would go on as a second `check`.
        [&]() noexcept { Keeper(launch, state.socket.writer.get()).serve(); }();
    }
    for (Pipe* pipe : {&state.output, &state.errors, &state.socket}) pipe->writer.close();
}

Slot::~Slot() {
    shutdown(state_->socket.reader.get(), SHUT_RDWR);
    waitpid(state_->keeper, nullptr, 0);
}

void Slot::start(std::string_view input) {
    const int file = state_->input.get();
    if (lseek(file, 0, SEEK_SET) != 0 || !write_all(file, input) ||
        ftruncate(file, std::ssize(input)) != 0) {
        throw_system_error(no_input_file);
    }
    lseek(file, 0, SEEK_SET);
    state_->order(0);
    state_->is_running = true;
}

void Slot::stop() {
    if (std::exchange(state_->is_running, false)) {
        state_->order(SIGKILL);
        const int socket = state_->socket.reader.get();
        for (Ending unwanted;
             ::read(socket, &unwanted, sizeof unwanted) < 0 && wait_to_retry(socket, POLLIN);) {
        }
    }
    std::string unread;
    read(unread, unread);
}

void Slot::wait_for_any(std::span<Slot* const> slots, std::chrono::milliseconds most) {
    std::vector<pollfd> events;
    for (const Slot* slot : slots) {
        for (const Pipe* pipe :
             {&slot->state_->socket, &slot->state_->output, &slot->state_->errors}) {
            events.push_back({pipe->reader.get(), POLLIN, 0});
        }
    }
    poll(events.data(), static_cast<nfds_t>(events.size()), static_cast<int>(most.count()));
}

void Slot::read(std::string& output, std::string& errors) {
    drain(state_->output.reader, output);
    drain(state_->errors.reader, errors);
}

std::optional<Exit> Slot::exit() {
    Ending ending;
    const ssize_t count = ::read(state_->socket.reader.get(), &ending, sizeof ending);
    if (count < 0 && errno == EAGAIN) return std::nullopt;
    state_->is_running = false;
    if (count != sizeof ending) throw SystemError("the process that watched a run was killed");
    errno = ending.start_error;
    if (errno == EAGAIN || errno == ENOMEM || errno == ENFILE) throw_system_error(short_of_room);
    if (errno != 0) throw CannotStart(std::strerror(errno));
    Exit exit{WEXITSTATUS(ending.status), "", ending.peak_bytes, ending.seconds};
    exit.how = fmt::format("exits with status {}", exit.status);
    if (WIFSIGNALED(ending.status)) {
        const int signal = WTERMSIG(ending.status);
        exit.status = -signal;
        exit.how = fmt::format("is killed by signal {} ({})", signal, strsignal(signal));
    }
    // A wrapper script passes the signal on as a status.
    if ((exit.status == -SIGSEGV || exit.status == 128 + SIGSEGV) &&
        ending.stack_bytes < judges_stack) {
        exit.how += fmt::format(
            ", with its stack limited to {} MiB (see ulimit -s), where a judge allows {}",
            ending.stack_bytes >> 20, judges_stack >> 20);
    }
    return exit;
}

bool Slot::holds_more_than(std::size_t bytes) const {
    const std::vector<pid_t> family = descendants_of(state_->keeper, true);
    const auto total = [&](auto measure) {
        return std::transform_reduce(family.begin(), family.end(), std::size_t{0}, std::plus(),
                                     measure);
    };
    return total(resident_bytes) > bytes && total(proportional_bytes) > bytes;
}

void Slot::set_paused(bool paused) const { state_->order(paused ? SIGSTOP : SIGCONT); }

}  // namespace cardsteal::os
