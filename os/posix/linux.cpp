// What Linux adds to POSIX. Processes come and go while /proc is read, so what cannot be read
// counts as gone.
#include <fmt/format.h>
#include <linux/kcmp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/types.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "os/posix/access_list.hpp"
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

constexpr auto access_list = "system.posix_acl_access";

// From what a call that asks for a list's size has just returned.
bool found_no_list(ssize_t size) { return size < 0 && (errno == ENODATA || errno == ENOTSUP); }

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

bool has_access_list(const std::filesystem::path& file) {
    return !found_no_list(getxattr(file.c_str(), access_list, nullptr, 0));
}

// A new file may have got a list from its folder, which must go if the model has none. Only the
// owner may remove a list, even one that is not there, and on some disks root owns every file.
bool copy_access_list(const std::filesystem::path& model, int descriptor) {
    const ssize_t size = getxattr(model.c_str(), access_list, nullptr, 0);
    if (found_no_list(size)) {
        return found_no_list(fgetxattr(descriptor, access_list, nullptr, 0)) ||
               fremovexattr(descriptor, access_list) == 0;
    }
    if (size < 0) return false;
    std::vector<char> list(static_cast<std::size_t>(size));
    return getxattr(model.c_str(), access_list, list.data(), list.size()) >= 0 &&
           fsetxattr(descriptor, access_list, list.data(), list.size(), 0) == 0;
}

}  // namespace cardsteal::os
