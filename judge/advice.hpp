// What is wrong with a solution's command.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace cardsteal::judge {

using CommandLine = std::vector<std::string>;

/// Why the system would not start this program, with a hint; nothing if no known cause fits.
std::optional<std::string> obstacle_to(const std::string& program);
/// The cause, if a program did start but its exit status says that its interpreter is missing.
std::optional<std::string> missing_interpreter(const std::string& program, long long status);

/// For a solution that exceeded this limit, if its language is known to do so needlessly.
std::optional<std::string> memory_advice(const CommandLine& command, std::size_t limit_bytes);

}  // namespace cardsteal::judge
