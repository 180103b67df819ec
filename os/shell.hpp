// Commands for a person to paste: into sh or bash, or on Windows into cmd.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cardsteal::os {

/// As the shell reads it back. Without `printable`, it is spelt in ASCII if the shell has a way.
std::string shell_word(const std::string& word, bool printable);

/// Runs `command`, whose words are quoted already, as Process would.
std::string repeat_line(std::string_view command, std::string_view input, std::size_t stack_bytes);

struct Habits {
    std::string_view python;
    std::string_view here;      ///< Comes before a program in the current directory.
    std::string_view compiled;  ///< What a compiler writes unless it is told otherwise.
};
Habits habits();

}  // namespace cardsteal::os
