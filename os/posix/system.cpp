#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "os/posix/descriptor.hpp"
#include "os/system.hpp"

namespace cardsteal::os {
namespace {

constexpr std::array deferred{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};

std::atomic<int> ending_signal{0};
std::atomic<bool> pause_wanted{false};

void remember(int signal) {
    if (signal == SIGTSTP) {
        pause_wanted = true;
    } else {
        ending_signal = signal;
    }
}

// A signal that came to us ignored, as under nohup, stays so.
void handle_with(int signal, void (*handler)(int)) {
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler == SIG_IGN) return;
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
}

bool is_file_of(Stream stream, const struct stat& file) {
    struct stat open{};
    return fstat(static_cast<int>(stream), &open) == 0 && open.st_dev == file.st_dev &&
           open.st_ino == file.st_ino;
}

}  // namespace

std::string describe(std::error_code error) { return error.message(); }

std::vector<std::string> begin_program(int argc, char** argv) {
    // A closed pipe or a file size limit should fail the write, so that we can say so and tidy up.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv + 1, argv + argc};
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

bool names_stream(const std::filesystem::path& path, Stream stream) {
    struct stat file{};
    return stat(path.c_str(), &file) == 0 && is_file_of(stream, file);
}

bool can_show_colour() { return is_terminal(Stream::output); }

// POSIX has had tcgetwinsize only since 2024, and every system has this.
std::size_t terminal_columns(Stream stream) {
    winsize size{};
    return ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool has_own_window() { return false; }

bool write(Stream stream, std::string_view text) {
    return write_all(static_cast<int>(stream), text);
}

std::function<std::string_view()> open_input(const std::optional<std::filesystem::path>& path,
                                             const std::string& action,
                                             const std::function<void()>& before_waiting) {
    const auto file =
        std::make_shared<Descriptor>(path ? open(path->c_str(), O_RDONLY | O_CLOEXEC) : -1);
    if (path && file->get() < 0) throw_system_error(action);
    const int source = path ? file->get() : STDIN_FILENO;
    if (struct stat in{}; source != STDOUT_FILENO && fstat(source, &in) == 0 &&
                          S_ISREG(in.st_mode) && is_file_of(Stream::output, in)) {
        throw SystemError(action + input_is_output);
    }
    return [=, kept_open = file, count = ssize_t{0}]() mutable -> std::string_view {
        static std::array<char, 1 << 16> bytes;
        // Whoever has just sent a large block is streaming, and is worth a moment's patience.
        pollfd ready{source, POLLIN, 0};
        poll(&ready, 1, count >= 4096 ? 5 : 0);
        // Any other event says nothing: macOS gives POLLNVAL for a terminal.
        if ((ready.revents & (POLLIN | POLLHUP)) == 0) before_waiting();
        while (true) {
            count = read(source, bytes.data(), bytes.size());
            if (count >= 0) return {bytes.data(), static_cast<std::size_t>(count)};
            if (!wait_to_retry(source, POLLIN)) throw_system_error(action);
        }
    };
}

DeferredSignals::DeferredSignals() {
    for (const int signal : deferred) handle_with(signal, remember);
}

DeferredSignals::~DeferredSignals() {
    for (const int signal : deferred) handle_with(signal, SIG_DFL);
}

void heed_signals(const std::function<void(bool)>& set_paused) {
    if (pause_wanted.exchange(false)) {
        if (set_paused) set_paused(true);
        handle_with(SIGTSTP, SIG_DFL);
        std::raise(SIGTSTP);
        handle_with(SIGTSTP, remember);
        if (set_paused) set_paused(false);
    }
    if (ending_signal != 0) throw Interrupted("interrupted");
}

void end_if_interrupted() {
    if (ending_signal != 0) std::raise(ending_signal);
}

}  // namespace cardsteal::os
