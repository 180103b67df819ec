// Runs other people's programs. None of this is for more than one thread.
#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "os/system.hpp"

namespace cardsteal::os {

/// The system refuses to run that program, as opposed to being short of something.
struct CannotStart : SystemError {
    using SystemError::SystemError;
};

inline constexpr auto short_of_room =
    "the system has run out of processes or memory, so no process can be started";

/// The file that a command's first word stands for in the shell, if there is one.
std::optional<std::filesystem::path> find_program(const std::string& name);

/// What a Slot cannot watch on this system, as a sentence for the user; empty if nothing.
std::string_view blind_spots();

struct Launch {
    std::filesystem::path program;
    std::vector<std::string> command;
};

struct Exit {
    long long status;        ///< 0 if all went well.
    std::string how;         ///< "exits with status 3", say.
    std::size_t peak_bytes;  ///< Of the run's largest process.
    double seconds;          ///< From start to end, however late we ask.
};

/// A place where a solution runs, one run at a time. Nothing that a run starts outlives it, or this
/// program. Open the slots while this program is small: on Linux a process reports at least the
/// peak of the one that it was copied from.
class Slot {
public:
    explicit Slot(const Launch& launch);
    Slot(const Slot&) = delete;
    Slot& operator=(const Slot&) = delete;
    ~Slot();

    /// The run's standard input is a regular file. This or `exit` may throw CannotStart.
    void start(std::string_view input);
    /// Ends the run, and drops what was not read.
    void stop();

    /// Returns after that time at the latest, and at once when one of their runs exits.
    static void wait_for_any(std::span<Slot* const> slots, std::chrono::milliseconds most);

    /// Appends what the run has written meanwhile, which is at most a few MiB.
    void read(std::string& output, std::string& errors);
    /// Nothing while the run's first process lives. Ask no more once an exit has come.
    std::optional<Exit> exit();
    /// Resident memory, with pages that the processes share counted once.
    [[nodiscard]] bool holds_more_than(std::size_t bytes) const;
    void set_paused(bool paused) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace cardsteal::os
