// This program's own files, streams and signals. All text is UTF-8, and no byte is translated.
#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace cardsteal::os {

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif
inline constexpr std::string_view python = is_windows ? "py" : "python3";
inline constexpr std::string_view compiled_program = is_windows ? "a.exe" : "./a.out";
inline constexpr std::string_view end_of_input_keys = is_windows ? "Ctrl-Z and Enter" : "Ctrl-D";

struct SystemError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The system's words for it, as in "No such file or directory".
std::string describe(std::error_code error);

[[noreturn]] inline void throw_system_error(const std::string& action,
                                            std::error_code error = {errno,
                                                                     std::generic_category()}) {
    throw SystemError(action + ": " + describe(error));
}

// Windows would take a plain string for its legacy code page.
inline std::filesystem::path to_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

inline std::string to_text(const std::filesystem::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

/// Makes the streams ready, and gives the arguments after the program's name.
std::vector<std::string> begin_program(int argc, char** argv);

enum class Stream : std::uint8_t { input, output, errors };

bool is_terminal(Stream stream);
/// Whether the path is a name for the stream, as /dev/stdout is, or for the file that it goes to.
bool names_stream(const std::filesystem::path& path, Stream stream);
/// Whether standard output is a terminal that understands ANSI codes.
bool can_show_colour();
/// 0 unless it is a terminal that knows its width.
std::size_t terminal_columns(Stream stream);
/// Whether the terminal's window will close when this program ends, as after a double click.
bool has_own_window();

/// Waits until all is written. False, with errno set, if it cannot be.
bool write(Stream stream, std::string_view text);

inline constexpr auto input_is_output =
    ": the output goes to the same file. To save a sheet over its input, use solve --csv --output "
    "FILE";

/// Each call waits for the next bytes of the file, or of standard input, and gives none at the
/// end. They stay valid until the next call. If none have come yet, it first calls
/// `before_waiting`. A failure throws SystemError with `action`, and so does a file that is
/// standard output too.
std::function<std::string_view()> open_input(const std::optional<std::filesystem::path>& path,
                                             const std::string& action,
                                             const std::function<void()>& before_waiting);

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
