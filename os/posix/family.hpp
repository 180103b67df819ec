// What POSIX has no words for: who started whom, and how much memory they hold. linux.cpp asks
// /proc, and portable.cpp does without.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <functional>
#include <vector>

#include "os/process.hpp"

namespace cardsteal::os {

/// From now on, orphans below this process become its children, if `children_of` can see them.
/// Its peak of memory so far is forgotten, or each child would inherit it.
void prepare_for_children();
/// Starts a child that calls `exec`, which must not return, and may change no memory. The child
/// keeps its family's orphans while it lives, which tells them from those of other runs, and it
/// dies with its parent. Negative, with errno set, on failure.
pid_t start_family(const std::function<void()>& exec);

std::vector<pid_t> children_of(pid_t process);

std::size_t resident_bytes(pid_t process);
/// The same with each page divided among those that share it. It is much slower.
std::size_t proportional_bytes(pid_t process);

/// Whether that child has exited. If so, it is gone, and this sets its status and its peak.
bool reap(pid_t child, int& status, Exit& exit);

}  // namespace cardsteal::os
