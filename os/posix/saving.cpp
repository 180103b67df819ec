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

// Whether the group's members may do just what everyone else may.
bool group_is_like_others(mode_t mode) { return (mode & S_IRWXG) >> 3 == (mode & S_IRWXO); }

// The group comes first, as the mode and the access list would open the draft to the wrong one.
Owner copy_access(const std::filesystem::path& file, const struct stat& old, int draft,
                  const std::string& action) {
    // Only root may give a file away, and any other user only to a group of their own. A disk
    // without owners or modes may refuse such changes, so none is asked for without need.
    struct stat made{};
    if (fstat(draft, &made) != 0) throw_system_error(action);
    constexpr auto same_owner = static_cast<uid_t>(-1);
    constexpr auto same_group = static_cast<gid_t>(-1);
    const bool keeps_group =
        made.st_gid == old.st_gid || fchown(draft, same_owner, old.st_gid) == 0;
    if (!keeps_group && (has_access_list(file) || !group_is_like_others(old.st_mode))) {
        throw SystemError(action +
                          ": its group has rights of its own, and you cannot give a file to that "
                          "group. Save under another name");
    }
    const bool keeps_owner =
        made.st_uid == old.st_uid || fchown(draft, old.st_uid, same_group) == 0;
    if (!keeps_owner && has_access_list(file)) {  // The list need not name the owner.
        throw SystemError(action +
                          ": it would become yours, and its access list could then lock its owner "
                          "out. Save under another name");
    }
    // The list comes before the mode, which alone may give the group more. But on NFSv4 a new mode
    // rewrites the list, so then it comes again.
    const auto copy_list = [&] {
        if (!copy_access_list(file, draft)) throw_system_error(action + " with its access list");
    };
    copy_list();
    if (fstat(draft, &made) != 0) throw_system_error(action);
    if (made.st_mode != old.st_mode) {
        if (fchmod(draft, old.st_mode & 07777) != 0) throw_system_error(action);
        copy_list();
    }
    return keeps_owner ? Owner::kept : Owner::changed;
}

// A disk that cannot flush is no error.
bool flush_to_disk(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

void rename_file(const std::filesystem::path& from, const std::filesystem::path& to,
                 const std::string& action) {
    if (std::rename(from.c_str(), to.c_str()) == 0) return;
    if (errno != EBUSY) throw_system_error(action);
    throw SystemError(
        action +
        ": it is busy, so it cannot be replaced. If a program has it open, perhaps on "
        "another computer, close it there. If it is mounted by itself, as with "
        "Docker's -v, mount its folder instead. Or save under another name");
}

}  // namespace

// Each link is followed by itself, because Linux's /proc/1234/fd/3 leads on to the file.
bool names_descriptor(const std::filesystem::path& name) {
    constexpr int most_links = 40;  // As Linux has it. They may form a loop.
    std::error_code error;
    std::filesystem::path path = std::filesystem::absolute(name, error);
    for (int links = 0; links < most_links && !error; ++links) {
        const std::filesystem::path folder = std::filesystem::canonical(path.parent_path(), error);
        if (folder == "/dev/fd" ||
            (folder.native().starts_with("/proc/") && folder.filename() == "fd")) {
            return true;
        }
        path = folder / std::filesystem::read_symlink(path, error);
    }
    return false;
}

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

Owner write_draft(const std::filesystem::path& draft, const std::filesystem::path& file,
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
    const Owner owner = has_old ? copy_access(file, old, out.get(), action) : Owner::kept;
    if ((sync && !flush_to_disk(out.get())) || !out.close()) throw_system_error(action);
    return owner;
}

void replace_file(const std::filesystem::path& file, const std::filesystem::path& draft,
                  const std::filesystem::path& backup, bool needs_backup,
                  const std::string& action) {
    if (needs_backup) rename_file(file, backup, action);
    rename_file(draft, file, action);
}

}  // namespace cardsteal::os
