// The program's input and output. Results are buffered, and no failed write goes unnoticed.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "text/lines.hpp"

namespace cardsteal::cli {

void print_line(std::string_view line);
void print_text(std::string_view text);

template <class... Arguments>
void print(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    print_text(fmt::format(format, std::forward<Arguments>(arguments)...));
}

/// Throws if the results cannot be written.
void flush();

/// The terminal's width, or else what COLUMNS says. With neither there is no limit.
std::size_t terminal_width();
/// The terminal's width, but no more than reads well.
std::size_t prose_width();

/// Breaks lines between words. What follows a break is indented as its line was, and by `hang`
/// more.
std::string wrap(std::string_view text, std::size_t width, std::size_t hang = 0);

/// A line on standard error, after the program's name. Any further lines are commands to paste, and
/// are never broken.
void note(std::string_view message);
void print_to_stderr(std::string_view text);

/// How wide a status line may be; 0 unless standard error is a terminal.
std::size_t status_columns();
/// Replaces the status line, which is ASCII. Any other text on the terminal takes it away first.
void show_status(std::string_view line);

/// ANSI codes.
enum class Style : std::uint8_t { bold = 1, red = 31, green = 32, yellow = 33 };
/// `text` in that style if the results go to a terminal that wants colour, and otherwise plain.
std::string styled(Style style, std::string_view text);

/// Reads the file, or standard input for none or "-". Before it waits it lets `catch_up` print, and
/// flushes, so that whoever is writing the input has the answers so far.
text::Source open_input(const std::optional<std::string>& path = std::nullopt,
                        const std::function<void()>& catch_up = nullptr);

/// Whether the input at this path comes from a person at a terminal.
bool is_typed(const std::optional<std::string>& path = std::nullopt);

}  // namespace cardsteal::cli
