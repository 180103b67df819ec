#include "cli/console.hpp"

#include <fcntl.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "cli/system.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

constexpr std::size_t buffer_bytes = std::size_t{64} * 1024;

std::string unwritten;

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

void print_text(std::string_view text) {
    unwritten += text;
    if (unwritten.size() >= buffer_bytes) flush();
}

void print_line(std::string_view line) {
    print_text(line);
    unwritten += '\n';
}

void flush() {
    const bool written = write_all(STDOUT_FILENO, unwritten);
    unwritten.clear();
    if (!written) throw_system_error("cannot write the output");
}

void note(std::string_view message) { remark(fmt::format("cardsteal: {}\n", message)); }

// If standard error fails there is nowhere left to say so.
void remark(std::string_view text) { write_all(STDERR_FILENO, text); }

std::string styled(Style style, std::string_view text) {
    static const bool colour = isatty(STDOUT_FILENO) == 1 && environment("NO_COLOR").empty() &&
                               environment("TERM") != "dumb";
    if (!colour) return std::string(text);
    return fmt::format("\033[{}m{}\033[0m", static_cast<int>(style), text);
}

text::Source open_input(const std::optional<std::string>& path) {
    const bool named = path && *path != "-";
    const std::string action = "cannot read " + (named ? text::quote(*path, 200) : "the input");
    const auto file =
        std::make_shared<Descriptor>(named ? open(path->c_str(), O_RDONLY | O_CLOEXEC) : -1);
    if (named && file->get() < 0) throw_system_error(action);
    return [=]() -> std::string_view {
        static std::array<char, buffer_bytes> bytes;
        flush();
        const ssize_t count = read(named ? file->get() : STDIN_FILENO, bytes.data(), bytes.size());
        if (count < 0) throw_system_error(action);
        return {bytes.data(), static_cast<std::size_t>(count)};
    };
}

bool input_is_terminal() { return isatty(STDIN_FILENO) == 1; }

}  // namespace cardsteal::cli
