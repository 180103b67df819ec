#include "os/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>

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

}  // namespace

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
