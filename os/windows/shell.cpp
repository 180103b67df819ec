#include "os/process.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "os/windows/api.hpp"

namespace cardsteal::os {

// Backslashes are doubled where a quote follows them.
std::string argument_word(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\n\"") == std::string::npos) return word;
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"') quoted.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        quoted += c;
    }
    return quoted.append(backslashes, '\\') + '"';
}

// cmd reads the line first. Quotes hide its signs from it, except for these, which take a caret.
std::string shell_word(const std::string& word, bool /*printable*/) {
    if (word.find_first_of("\"%!") == std::string::npos) {
        const bool has_sign = word.find_first_of("&|<>()^,;=") != std::string::npos;
        std::string plain = argument_word(word);
        if (has_sign && plain == word && !word.ends_with('\\')) return '"' + word + '"';
        if (!has_sign || plain != word) return plain;
    }
    std::string escaped;
    for (const char c : argument_word(word)) {
        if (std::string_view("\"%!&|<>()^").find(c) != std::string_view::npos) escaped += '^';
        escaped += c;
    }
    return escaped;
}

// A program's stack is fixed when it is linked. cmd would take ./a.exe for a dot and an option.
std::string repeat_line(std::string_view command, std::string_view input) {
    std::string line(command);
    const auto program_end =
        std::find(line.begin() + 1, line.end(), line.front() == '"' ? '"' : ' ');
    std::replace(line.begin(), program_end, '/', '\\');
    return fmt::format(R"(>"{2}" echo {0}& <"{2}" {1})", input, line,
                       R"(%TEMP%\cardsteal-input.txt)");
}

Conventions conventions() { return {.python = "py", .here = ".\\", .compiled = ".\\a.exe"}; }

}  // namespace cardsteal::os
