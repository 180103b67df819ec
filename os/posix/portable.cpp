// For macOS and every other system with POSIX alone, where a family is its process group.
#include <sys/types.h>

#include <cstddef>
#include <string_view>
#include <vector>

#include "os/posix/family.hpp"
#include "os/process.hpp"

namespace cardsteal::os {

std::string_view blind_spots() {
    return "on this system memory is judged only when a run ends, by its largest process, and a "
           "child that leaves its process group is not killed";
}

void adopt_orphans() {}
std::vector<pid_t> children_of(pid_t /*process*/) { return {}; }
std::size_t resident_bytes(pid_t /*process*/) { return 0; }
std::size_t proportional_bytes(pid_t /*process*/) { return 0; }
bool shares_memory(pid_t /*parent*/, pid_t /*child*/) { return false; }

}  // namespace cardsteal::os
