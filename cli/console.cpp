#include "cli/console.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "os/files.hpp"
#include "os/streams.hpp"
#include "text/unicode.hpp"
#include "text/wrap.hpp"

namespace cardsteal::cli {
namespace {

using os::Stream;

constexpr std::size_t buffer_bytes = std::size_t{64} * 1024;
constexpr std::size_t usual_width = 80;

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
    return os::is_terminal(stream) ? usual_width : std::numeric_limits<std::size_t>::max();
}

}  // namespace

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
    if (!written) os::throw_system_error("cannot write the output");
}

std::size_t room() { return columns_of(Stream::output); }

std::size_t prose_width() { return std::min(room(), usual_width); }

// In a log or a pipe a message stays on one line, where a search can find it.
void note(std::string_view message) {
    const std::string line = fmt::format("cardsteal: {}", message);
    remark((os::is_terminal(Stream::errors) ? text::wrap(line, columns_of(Stream::errors)) : line) +
           '\n');
}

// If standard error fails there is nowhere left to say so.
void remark(std::string_view text) {
    show_status("");
    os::write(Stream::errors, text);
}

// The last column stays free, as a terminal may start a new line after it.
std::size_t status_room() {
    return os::is_terminal(Stream::errors) ? columns_of(Stream::errors) - 1 : 0;
}

void show_status(std::string_view line) {
    if (line.empty() && status_width == 0) return;
    const std::size_t old_width = std::min(std::exchange(status_width, line.size()), status_room());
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

text::Source open_input(const std::optional<std::string>& path) {
    const std::string name = path.value_or("-");
    const auto read =
        name == "-" ? os::open_input(std::nullopt, "cannot read the input")
                    : os::open_input(os::to_path(name), "cannot read " + text::quote(name, 200));
    return [read] {
        flush();
        return read();
    };
}

bool is_typed(const std::optional<std::string>& path) {
    return path.value_or("-") == "-" && os::is_terminal(Stream::input);
}

}  // namespace cardsteal::cli
