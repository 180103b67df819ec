// Other people's programs: running them, and writing their commands for a person to paste into sh,
// or on Windows into cmd. None of this is for more than one thread.
#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "os/system.hpp"

namespace cardsteal::os {

/// The system refuses to run that program, as opposed to being short of something.
struct CannotStart : SystemError {
    using SystemError::SystemError;
};

/// The file that a command's first word stands for in the shell, if there is one.
std::optional<std::filesystem::path> find_program(const std::string& name);

/// The cores that this program may use.
std::size_t usable_cores();

/// What Process cannot watch on this system, as a sentence for the user; empty if nothing.
std::string_view blind_spots();

/// A judge's stack, which a process gets as far as the system allows.
inline constexpr std::size_t stack_bytes = std::size_t{512} << 20;

struct Launch {
    std::filesystem::path program;
    std::vector<std::string> command;
};

struct Exit {
    long long status;  ///< 0 if all went well.
    std::string how;   ///< "exits with status 3", say.
    std::size_t peak_bytes;
    bool peak_is_its_own = true;  ///< Or else it is this program's, and its own is no higher.
};

/// A process, and all that it starts. None of them outlives this object.
class Process {
public:
    /// Its standard input is a regular file. This or `exit` may throw CannotStart.
    Process(const Launch& launch, std::string_view input);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Returns after that time at the latest, and at once when one of them exits.
    static void wait_for_any(std::span<Process* const> processes, std::chrono::milliseconds most);

    /// Appends what it has written meanwhile, which is at most a few MiB.
    void read(std::string& output, std::string& errors);
    /// Nothing while the first process runs. Ask no more once it has an answer.
    std::optional<Exit> exit();
    /// Resident memory, with pages that the processes share counted once.
    [[nodiscard]] bool holds_more_than(std::size_t bytes) const;
    void set_paused(bool paused) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// As the shell reads it back. Without `printable`, it is spelt in ASCII if the shell has a way.
std::string shell_word(const std::string& word, bool printable);

/// Pipes these lines of digits into `command`, whose words are quoted already.
std::string repeat_line(std::string_view command, const std::vector<std::string>& lines);

}  // namespace cardsteal::os
