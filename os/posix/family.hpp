// What POSIX has no words for: who started whom, and how much memory they hold. linux.cpp asks
// /proc, and portable.cpp does without.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <vector>

namespace cardsteal::os {

/// From now on, orphans below this process become its children.
void adopt_orphans();
std::vector<pid_t> children_of(pid_t process);

std::size_t resident_bytes(pid_t process);
/// Resident bytes, with each page divided among the processes that share it. Much slower.
std::size_t proportional_bytes(pid_t process);
/// Whether both have one address space, as after `system` or `posix_spawn` until the child's exec.
bool shares_memory(pid_t parent, pid_t child);

}  // namespace cardsteal::os
