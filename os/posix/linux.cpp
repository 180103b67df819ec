// What Linux adds to POSIX. Processes come and go while /proc is read, so what cannot be read
// counts as gone.
#include <fmt/format.h>
#include <linux/kcmp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/types.h>
#include <unistd.h>

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "os/posix/family.hpp"
#include "os/process.hpp"

namespace cardsteal::os {
namespace {

// The /proc directories of a process's threads. The first may have ended while the others go on.
std::vector<std::string> threads_of(pid_t process) {
    std::vector<std::string> threads;
    std::error_code gone;
    std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", process), gone);
    for (; thread != end(thread); thread.increment(gone)) threads.push_back(thread->path());
    return threads;
}

}  // namespace

std::string_view blind_spots() {
    if (access(fmt::format("/proc/{0}/task/{0}/children", getpid()).c_str(), R_OK) == 0) return "";
    return "/proc cannot be read, so memory is judged only when a run ends, and a child that "
           "leaves its process group is not killed";
}

// Under another name a keeper survives `killall -9 cardsteal`, and can still end its run.
void adopt_orphans() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "run-keeper");
}

std::vector<pid_t> children_of(pid_t process) {
    std::vector<pid_t> children;
    for (const std::string& thread : threads_of(process)) {
        std::ifstream list(thread + "/children");
        for (pid_t child = 0; list >> child;) children.push_back(child);
    }
    return children;
}

// No rlimit would do: those that work break Java, Go, Node or the sanitizers.
std::size_t resident_bytes(pid_t process) {
    std::size_t mapped = 0;
    std::size_t resident = 0;
    for (const std::string& thread : threads_of(process)) {
        if (resident == 0) std::ifstream(thread + "/statm") >> mapped >> resident;
    }
    return resident * static_cast<std::size_t>(getpagesize());
}

std::size_t proportional_bytes(pid_t process) {
    std::ifstream summary(fmt::format("/proc/{}/smaps_rollup", process));
    std::size_t kibibytes = 0;
    for (std::string word; summary >> word;) {
        if (word == "Pss:" && summary >> kibibytes) return kibibytes * 1024;
    }
    return resident_bytes(process);
}

// A container may forbid kcmp. Then equal sizes tell, as a true fork has fewer pages mapped.
bool shares_memory(pid_t parent, pid_t child) {
    const long order = syscall(SYS_kcmp, parent, child, KCMP_VM, 0, 0);
    return order == 0 || (order < 0 && resident_bytes(child) == resident_bytes(parent));
}

}  // namespace cardsteal::os
