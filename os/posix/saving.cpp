#include "os/saving.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "os/posix/access_list.hpp"
#include "os/posix/descriptor.hpp"
#include "os/system.hpp"

namespace cardsteal::os {
namespace {

// In a folder such as /tmp, only the owner of a file or of the folder may rename the file.
bool is_stuck(const std::filesystem::path& file, const struct stat& facts) {
    struct stat folder{};
    if (stat((file.parent_path() / ".").c_str(), &folder) != 0) return false;
    const uid_t user = geteuid();
    return (folder.st_mode & S_ISVTX) != 0 && user != 0 && user != facts.st_uid &&
           user != folder.st_uid;
}

// The group comes first, as the mode and the access list would open the draft to the wrong one.
void copy_access(const std::filesystem::path& file, const struct stat& old, int draft,
                 const std::string& action) {
    // Only root may give a file away, and any other user only to a group of their own. A disk
    // without owners or modes may refuse such changes, so none is asked for without need.
    struct stat made{};
    if (fstat(draft, &made) != 0) throw_system_error(action);
    if (made.st_gid != old.st_gid && fchown(draft, made.st_uid, old.st_gid) != 0) {
        throw SystemError(action + ": its group cannot be kept (" +
                          describe({errno, std::generic_category()}) +
                          "). Save under another name");
    }
    if (made.st_uid != old.st_uid && fchown(draft, old.st_uid, old.st_gid) != 0 && errno != EPERM &&
        errno != EINVAL) {
        throw_system_error(action);
    }
    if (!copy_access_list(file, draft)) throw_system_error(action);
    if (made.st_mode != old.st_mode && fchmod(draft, old.st_mode & 07777) != 0) {
        throw_system_error(action);
    }
}

}  // namespace

void check_replaceable(const std::filesystem::path& file, const std::string& action) {
    struct stat facts{};
    if (stat(file.c_str(), &facts) != 0 || access(file.c_str(), W_OK) != 0) {
        throw_system_error(action);
    }
    // The system lets root write any file, but one that nobody may write is meant to stay.
    if ((facts.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) {
        throw_system_error(action, std::make_error_code(std::errc::permission_denied));
    }
    if (is_stuck(file, facts)) {
        throw_system_error(action, std::make_error_code(std::errc::operation_not_permitted));
    }
}

void write_draft(const std::filesystem::path& draft, const std::filesystem::path& file,
                 std::string_view text, bool sync, const std::string& action) {
    struct stat old{};
    const bool has_old = stat(file.c_str(), &old) == 0 && S_ISREG(old.st_mode);
    Descriptor out(
        open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_old ? 0600 : 0666));
    if (out.get() < 0) {
        const std::error_code error(errno, std::generic_category());
        throw_system_error(action + " into its folder", error);
    }
    if (!write_all(out.get(), text)) throw_system_error(action);
    if (has_old) copy_access(file, old, out.get(), action);
    if ((sync && fsync(out.get()) != 0) || !out.close()) throw_system_error(action);
}

void replace_file(const std::filesystem::path& file, const std::filesystem::path& draft,
                  const std::filesystem::path& backup, bool needs_backup,
                  const std::string& action) {
    if (needs_backup && std::rename(file.c_str(), backup.c_str()) != 0) throw_system_error(action);
    if (std::rename(draft.c_str(), file.c_str()) != 0) throw_system_error(action);
}

}  // namespace cardsteal::os
