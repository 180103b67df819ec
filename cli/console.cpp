#include "cli/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "os/system.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

using os::Stream;

constexpr std::size_t buffer_bytes = std::size_t{64} * 1024;
constexpr std::size_t default_width = 80;

fmt::memory_buffer unwritten;
std::size_t status_width = 0;

const char* environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::size_t columns_of(Stream stream) {
    std::size_t columns = os::terminal_columns(stream);
    if (columns == 0) columns = std::strtoul(environment("COLUMNS"), nullptr, 10);
    if (columns > 0) return std::max<std::size_t>(columns, 20);
    return os::is_terminal(stream) ? default_width : std::numeric_limits<std::size_t>::max();
}

// The columns that this takes on a terminal: two for kanji and kana, and none for ANSI styles.
std::size_t width_of(std::string_view line) {
    std::size_t width = 0;
    for (bool in_style = false; !line.empty();) {
        const char32_t code = text::pop_character(line).code;
        const bool wide = (code >= 0x2E80 && code <= 0xD7FF) || (code >= 0xFF00 && code <= 0xFF60);
        in_style = in_style || code == '\033';
        if (!in_style) width += wide ? 2 : 1;
        in_style = in_style && code != 'm';
    }
    return width;
}

std::string wrap_line(std::string_view line, std::size_t width, std::size_t hang) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    std::string wrapped;
    for (std::size_t column = 0; !line.empty();) {
        // A word, with the spaces before it.
        const std::size_t gap = std::min(line.find_first_not_of(' '), line.size());
        std::string_view word = line.substr(0, line.find(' ', gap));
        line.remove_prefix(word.size());
        if (column > 0 && column + width_of(word) > width) {
            column = indent + hang;
            wrapped.append("\n").append(column, ' ');
            word.remove_prefix(gap);
        }
        wrapped += word;
        column += width_of(word);
    }
    return wrapped;
}

}  // namespace

std::string wrap(std::string_view text, std::size_t width, std::size_t hang) {
    std::string wrapped;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
         text.remove_prefix(end + 1)) {
        wrapped += wrap_line(text.substr(0, end), width, hang) + '\n';
    }
    return wrapped + wrap_line(text, width, hang);
}

void print_text(std::string_view text) {
    unwritten.append(text);
    if (unwritten.size() >= buffer_bytes) flush();
}

void print_line(std::string_view line) {
    // Answers are a few bytes each, which a loop copies sooner than a call would.
    const std::size_t start = unwritten.size();
    unwritten.resize(start + line.size() + 1);
    char* out = unwritten.data() + start;
    for (const char c : line) *out++ = c;
    *out = '\n';
    if (unwritten.size() >= buffer_bytes) flush();
}

void flush() {
    if (unwritten.size() == 0) return;
    if (status_width > 0 && os::is_terminal(Stream::output)) show_status("");
    const bool written = os::write(Stream::output, {unwritten.data(), unwritten.size()});
    unwritten.clear();
    if (written) return;
    if (errno == EPIPE) throw os::SystemError("");  // `head` has had enough: no word is needed.
    os::throw_system_error("cannot write the output");
}

std::size_t terminal_width() { return columns_of(Stream::output); }

std::size_t prose_width() { return std::min(terminal_width(), default_width); }

// In a log or a pipe a message stays on one line, where a search can find it.
void note(std::string_view message) {
    const std::size_t end = std::min(message.find('\n'), message.size());
    std::string sentence = fmt::format("cardsteal: {}", message.substr(0, end));
    if (os::is_terminal(Stream::errors)) sentence = wrap(sentence, columns_of(Stream::errors));
    print_to_stderr(fmt::format("{}{}\n", sentence, message.substr(end)));
}

// If standard error fails there is nowhere left to say so.
void print_to_stderr(std::string_view text) {
    show_status("");
    os::write(Stream::errors, text);
}

// The last column stays free, as a terminal may start a new line after it.
std::size_t status_columns() {
    return os::is_terminal(Stream::errors) ? columns_of(Stream::errors) - 1 : 0;
}

void show_status(std::string_view line) {
    if (line.empty() && status_width == 0) return;
    const std::size_t old_width =
        std::min(std::exchange(status_width, line.size()), status_columns());
    os::write(Stream::errors, fmt::format("\r{:<{}}{}", line, std::max<std::size_t>(old_width, 1),
                                          line.empty() ? "\r" : ""));
}

std::string styled(Style style, std::string_view text) {
    static const bool colour = *environment("NO_COLOR") == '\0' &&
                               environment("TERM") != std::string_view("dumb") &&
                               os::can_show_colour();
    if (!colour) return std::string(text);
    return fmt::format("\033[{}m{}\033[0m", static_cast<int>(style), text);
}

text::Source open_input(const std::optional<std::string>& path,
                        const std::function<void()>& catch_up) {
    const auto before_waiting = [=] {
        if (catch_up) catch_up();
        flush();
    };
    if (!path || *path == "-") return os::open_input({}, "cannot read the input", before_waiting);
    return os::open_input(os::to_path(*path), "cannot read " + text::quote(*path, 200),
                          before_waiting);
}

bool is_typed(const std::optional<std::string>& path) {
    return path.value_or("-") == "-" && os::is_terminal(Stream::input);
}

}  // namespace cardsteal::cli
