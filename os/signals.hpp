// Ctrl-C, Ctrl-Z and their like, for work that must tidy up first.
#pragma once

#include <functional>
#include <stdexcept>

namespace cardsteal::os {

struct Interrupted : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// While this lives, a request to end or to pause the program waits for `heed_signals`.
class DeferredSignals {
public:
    DeferredSignals();
    DeferredSignals(const DeferredSignals&) = delete;
    DeferredSignals& operator=(const DeferredSignals&) = delete;
    ~DeferredSignals();
};

/// Throws Interrupted after a request to end. After one to pause it does so, between a call of
/// `set_paused` with true and one with false.
void heed_signals(const std::function<void(bool)>& set_paused = nullptr);

/// If a request to end has come, ends the program as that would have, so that a shell stops too.
void end_if_interrupted();

}  // namespace cardsteal::os
