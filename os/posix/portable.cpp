// For macOS and every other system with POSIX alone, where a family is its process group.
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "os/posix/family.hpp"
#include "os/process.hpp"

namespace cardsteal::os {

std::size_t usable_cores() { return std::max(1U, std::thread::hardware_concurrency()); }

std::string_view blind_spots() {
    return "on this system memory is not watched, so there is no MLE, and a child that leaves its "
           "process group is not killed";
}

void prepare_for_children() {}

pid_t start_family(const std::function<void()>& exec) {
    const pid_t head = fork();
    if (head == 0) exec();
    return head;
}

std::vector<pid_t> children_of(pid_t /*process*/) { return {}; }
std::size_t resident_bytes(pid_t /*process*/) { return 0; }
std::size_t proportional_bytes(pid_t /*process*/) { return 0; }

bool reap(pid_t child, int& status, Exit& /*exit*/) {
    return waitpid(child, &status, WNOHANG) != 0;
}

}  // namespace cardsteal::os
