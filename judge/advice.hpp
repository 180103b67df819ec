// Why a solution may not start, and the command to try instead.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cardsteal::judge {

using Command = std::vector<std::string>;

/// Quoted, so that it can be pasted, and safe for a terminal.
std::string for_shell(const Command& command);

/// What keeps the command from starting, and a command to try; nothing if no known cause fits.
/// Without `refused`, which says that the system would not start it, only a bad #! line counts.
std::optional<std::string> obstacle_to(const Command& command, bool refused);

}  // namespace cardsteal::judge
