#include "os/process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace cardsteal::os {

std::string shell_word(const std::string& word, bool printable) {
    const auto is_plain = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
               std::string_view("+,-./:@_").find(c) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
    std::string quoted = printable ? "'" : "$'";
    for (const char c : word) {
        if (printable) {
            quoted += c == '\'' ? R"('\'')" : std::string(1, c);
        } else {
            const bool literal = c >= ' ' && c <= '~' && c != '\'' && c != '\\';
            quoted += literal ? std::string(1, c) : fmt::format("\\{:03o}", c & 0xFF);
        }
    }
    return quoted + "'";
}

// A pipe would fail a solution that asks for its input's size. `exec` passes over the builtins.
std::string repeat_line(std::string_view command, std::string_view input) {
    return fmt::format(
        R"((f=$(mktemp); echo {} >"$f"; exec <"$f"; rm "$f"; ulimit -s {}; exec {}))", input,
        stack_bytes / 1024, command);
}

Conventions conventions() { return {.python = "python3", .here = "./", .compiled = "./a.out"}; }

}  // namespace cardsteal::os
