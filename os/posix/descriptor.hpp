#pragma once

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <string_view>
#include <utility>

namespace cardsteal::os {

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    ~Descriptor() { close(); }

    [[nodiscard]] int get() const { return number_; }
    /// False, with errno set, if what was written has failed only now, as on a network's disk.
    bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

/// After a failed read or write: whether it only came too early. If so, waits until it is worth
/// another try. Whoever started us may have left a stream non-blocking.
inline bool wait_to_retry(int descriptor, short event) {
    if (errno != EAGAIN && errno != EINTR) return false;
    pollfd ready{descriptor, event, 0};
    poll(&ready, 1, -1);
    return true;
}

/// False, with errno set, if not all of `text` could be written.
inline bool write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written < 0 && !wait_to_retry(descriptor, POLLOUT)) return false;
        if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

}  // namespace cardsteal::os
