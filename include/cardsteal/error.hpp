#pragma once

#include <stdexcept>

namespace cardsteal {

/// The base of every exception below. `what()` names the cause in words fit to show a user.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Rules, a position or a move that the game does not have.
struct InvalidInput : Error {
    using Error::Error;
};

/// A valid question that is too large to answer.
struct LimitExceeded : Error {
    using Error::Error;
};

/// The progress callback asked a search to stop.
struct Cancelled : Error {
    Cancelled() : Error("the search was cancelled") {}
};

}  // namespace cardsteal
