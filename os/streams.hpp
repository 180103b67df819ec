// The arguments and the standard streams. All text is UTF-8, and no byte is translated.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cardsteal::os {

/// Makes the streams ready, and gives the arguments after the program's name.
std::vector<std::string> begin_program(int argc, char** argv);

enum class Stream : std::uint8_t { input, output, errors };

bool is_terminal(Stream stream);
/// Whether standard output is a terminal that understands ANSI codes.
bool can_show_colour();
/// 0 unless it is a terminal that knows its width.
std::size_t terminal_columns(Stream stream);
/// What a person presses to end the input.
std::string_view end_of_input_keys();

/// Waits until all is written. False, with errno set, if it cannot be.
bool write(Stream stream, std::string_view text);

/// Each call waits for the next bytes of the file, or of standard input, and gives none at the
/// end. They stay valid until the next call. A failure throws std::system_error with `action`.
std::function<std::string_view()> open_input(const std::optional<std::filesystem::path>& path,
                                             const std::string& action);

}  // namespace cardsteal::os
