#include "os/signals.hpp"

#include <atomic>

#include "os/windows/api.hpp"

namespace cardsteal::os {
namespace {

std::atomic<bool> end_wanted{false};

// It runs on a thread of its own. If the window is closing, the program ends when this returns.
BOOL WINAPI remember(DWORD event) {
    end_wanted = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

DeferredSignals::DeferredSignals() { SetConsoleCtrlHandler(remember, TRUE); }

DeferredSignals::~DeferredSignals() { SetConsoleCtrlHandler(remember, FALSE); }

void heed_signals(const std::function<void(bool)>& /*set_paused*/) {
    if (end_wanted) throw Interrupted("interrupted");
}

void end_if_interrupted() {
    if (end_wanted) ExitProcess(STATUS_CONTROL_C_EXIT);
}

}  // namespace cardsteal::os
