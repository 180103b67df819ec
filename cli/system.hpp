// Thin owners for the operating system's resources.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace cardsteal::cli {

/// Throws `action` and the system's reason: "cannot read x: No such file or directory".
[[noreturn]] inline void throw_system_error(const std::string& action, int code = errno) {
    throw std::system_error(code, std::generic_category(), action);
}

/// False, with errno set, if not all of `text` could be written.
inline bool write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = write(descriptor, text.data(), text.size());
        if (written < 0) return false;
        text.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    ~Descriptor() { close(); }

    [[nodiscard]] int get() const { return number_; }
    bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

/// Holds back the signals that end a program while there is something to undo. One that came in
/// the meantime ends it when this object goes.
class DeferredSignals {
public:
    DeferredSignals() {
        sigemptyset(&deferred_);
        for (const int signal : {SIGINT, SIGTERM}) sigaddset(&deferred_, signal);
        pthread_sigmask(SIG_BLOCK, &deferred_, &before_);
    }
    DeferredSignals(const DeferredSignals&) = delete;
    DeferredSignals& operator=(const DeferredSignals&) = delete;
    ~DeferredSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

    void throw_if_pending() const {
        sigset_t pending;
        sigpending(&pending);
        sigandset(&pending, &pending, &deferred_);
        if (sigisemptyset(&pending) == 0) throw std::runtime_error("interrupted");
    }

private:
    sigset_t deferred_{};
    sigset_t before_{};
};

}  // namespace cardsteal::cli
