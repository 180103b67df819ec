#include "os/shell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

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

std::string repeat_line(std::string_view command, const std::vector<std::string>& lines) {
    if (lines.size() == 1) return fmt::format("echo {} | {}", lines.front(), command);
    return fmt::format(R"(printf '{}\n' | {})", fmt::join(lines, "\\n"), command);
}

}  // namespace cardsteal::os
