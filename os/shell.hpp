// Writes commands for a person to paste into sh, or on Windows into cmd.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/unicode.hpp"

namespace cardsteal::os {

/// As the shell reads it back. Without `printable`, it is spelt in ASCII if the shell has a way.
std::string shell_word(const std::string& word, bool printable);

/// Pipes these lines of digits into `command`, whose words are quoted already.
std::string repeat_line(std::string_view command, const std::vector<std::string>& lines);

/// Quoted, so that it can be pasted, and safe for a terminal.
inline std::string for_shell(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        if (!line.empty()) line += ' ';
        line += shell_word(word, text::escape(word) == word);
    }
    return text::escape(line);
}

}  // namespace cardsteal::os
