// Processes come and go while /proc is read, so what cannot be read counts as gone.
#include <fmt/format.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>

#include "os/posix/family.hpp"
#include "os/process.hpp"

namespace cardsteal::os {
namespace {

bool can_see_children() {
    return access(fmt::format("/proc/{0}/task/{0}/children", getpid()).c_str(), R_OK) == 0;
}

}  // namespace

std::size_t usable_cores() {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
    return static_cast<std::size_t>(CPU_COUNT(&cores));
}

std::string_view blind_spots() {
    if (can_see_children()) return "";
    return "/proc cannot be read, so memory is judged only when a run ends, and a child that "
           "leaves its process group is not killed";
}

void prepare_for_children() {
    std::ofstream("/proc/self/clear_refs") << 5;
    if (can_see_children()) prctl(PR_SET_CHILD_SUBREAPER, 1);
}

// A plain fork would double the time of a check, and posix_spawn can make none of these settings.
// NOLINTBEGIN(bugprone-unsafe-functions, clang-analyzer-*fork)
pid_t start_family(const std::function<void()>& exec) {
    const pid_t head = vfork();
    if (head != 0) return head;
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    exec();
    _exit(127);
}
// NOLINTEND(bugprone-unsafe-functions, clang-analyzer-*fork)

std::vector<pid_t> children_of(pid_t process) {
    std::vector<pid_t> children;
    std::error_code gone;
    std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", process), gone);
    for (; thread != std::filesystem::directory_iterator(); thread.increment(gone)) {
        std::ifstream list(thread->path() / "children");
        for (pid_t child = 0; list >> child;) children.push_back(child);
    }
    return children;
}

// No rlimit would do: those that work break Java, Go, Node or the sanitizers.
std::size_t resident_bytes(pid_t process) {
    std::size_t mapped = 0;
    std::size_t resident = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> mapped >> resident;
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

bool reap(pid_t child, int& status, Exit& exit) {
    rusage theirs{};
    if (wait4(child, &status, WNOHANG, &theirs) == 0) return false;
    // A child starts as a copy of us, so only a peak above ours is surely its own.
    rusage ours{};
    getrusage(RUSAGE_SELF, &ours);
    exit.peak_bytes = static_cast<std::size_t>(theirs.ru_maxrss) * 1024;
    exit.peak_is_its_own = theirs.ru_maxrss > ours.ru_maxrss;
    return true;
}

}  // namespace cardsteal::os
