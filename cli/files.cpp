#include "cli/files.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <random>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "cardsteal/error.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "os/saving.hpp"
#include "os/system.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

namespace fs = std::filesystem;

// A new name in the file's folder. It owes nothing to the file's own, which may be as long as any.
fs::path beside(const fs::path& file, std::string_view ending) {
    static const unsigned tag = std::random_device()();
    static std::size_t count = 0;
    return file.parent_path() / fmt::format(".cardsteal-{:08x}-{}.{}", tag, ++count, ending);
}

// A link that leads nowhere exists too.
Stamp stamp_of(const fs::path& path) {
    std::error_code ignored;
    if (!fs::exists(fs::symlink_status(path, ignored))) return {};
    return {true, fs::file_size(path, ignored), fs::last_write_time(path, ignored)};
}

Target checked_target(const fs::path& path, const std::string& action) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    if (status.type() == fs::file_type::not_found) return {path, action, {}};
    if (error) os::throw_system_error(action, error);
    if (fs::is_directory(status)) {
        os::throw_system_error(action, std::make_error_code(std::errc::is_a_directory));
    }
    if (fs::is_other(status)) throw InvalidInput(action + ": it is not a regular file");
    if (fs::is_regular_file(status)) os::check_replaceable(path, action);
    return {path, action, stamp_of(path)};
}

std::string on_new_owner(const std::vector<fs::path>& files) {
    const std::string others =
        files.size() == 1 ? " is"
                          : " and " + text::counted(files.size() - 1, "other file") + " are";
    return named(files.front()) + others +
           " now yours, because you cannot give a file to another user";
}

// The file that a symbolic link leads to, or else the name itself.
fs::path behind_link(const fs::path& name, const std::string& action) {
    std::error_code error;
    if (!fs::is_symlink(name, error)) return name;
    fs::path file = fs::canonical(name, error);
    if (error == std::errc::no_such_file_or_directory) {
        throw InvalidInput(action + ": it is a link to " + named(fs::read_symlink(name, error)) +
                           ", which leads to no file. Delete the link, or save under another name");
    }
    if (error) os::throw_system_error(action, error);
    return file;
}

// Changes to the file system that are undone, newest first, unless they are kept. Until then,
// Ctrl-C waits for `os::heed_signals`.
class Changes {
public:
    Changes() = default;
    Changes(const Changes&) = delete;
    Changes& operator=(const Changes&) = delete;
    ~Changes() {
        std::error_code ignored;
        for (; !undo_.empty(); undo_.pop_back()) undo_.back()(ignored);
    }

    void keep() {
        undo_.clear();
        std::error_code ignored;
        for (const fs::path& backup : backups_) fs::remove(backup, ignored);
        if (!taken_over_.empty()) note(on_new_owner(taken_over_));
    }

    void make_directories(const fs::path& path) {
        std::error_code error;
        if (path.empty() || fs::is_directory(path, error)) return;
        if (path.has_relative_path()) make_directories(path.parent_path());
        if (fs::create_directory(path, error)) remove_on_failure(path);
        if (error) os::throw_system_error("cannot create " + named(path), error);
    }

    fs::path write_draft(const Target& target, std::string_view text, bool sync) {
        os::heed_signals();
        const fs::path draft = beside(target.path, "new");
        remove_on_failure(draft);
        const os::Owner owner = os::write_draft(draft, target.path, text, sync, target.action);
        if (owner == os::Owner::changed) taken_over_.push_back(target.path);
        return draft;
    }

    // Nothing can fail after the last file, so that one needs no backup.
    void put_in_place(const fs::path& draft, const Target& target, bool is_last) {
        os::heed_signals();
        const fs::path& file = target.path;
        if (stamp_of(file) != target.stamp) {
            throw InvalidInput(target.action +
                               ": it changed while cardsteal was working. Run the command again");
        }
        if (target.stamp.exists) {
            const fs::path backup = backups_.emplace_back(beside(file, "old"));
            undo_.emplace_back(
                [=](std::error_code& ignored) { fs::rename(backup, file, ignored); });
            os::replace_file(file, draft, backup, !is_last, target.action);
        } else {
            std::error_code error;
            fs::rename(draft, file, error);
            if (error) os::throw_system_error(target.action, error);
            remove_on_failure(file);
        }
    }

private:
    void remove_on_failure(const fs::path& path) {
        undo_.emplace_back([=](std::error_code& ignored) { fs::remove(path, ignored); });
    }

    os::DeferredSignals deferred_;
    std::vector<std::function<void(std::error_code&)>> undo_;
    std::vector<fs::path> backups_;
    std::vector<fs::path> taken_over_;  // From another owner.
};

}  // namespace

std::string named(const fs::path& path) { return text::quote(os::to_text(path), 300); }

Target prepare_to_save(const fs::path& name) {
    const std::string action = "cannot write " + named(name);
    if (os::names_descriptor(name)) {
        throw InvalidInput(action +
                           ": it stands for a file descriptor, and only a file can be replaced. "
                           "Name the file, or leave out --output and redirect standard output");
    }
    Target target = checked_target(behind_link(name, action), action);
    Changes().write_draft(target, "", false);  // A trial, which is undone at once.
    os::heed_signals();
    return target;
}

void save(const Target& target, std::string_view text) {
    Changes changes;
    changes.put_in_place(changes.write_draft(target, text, true), target, true);
    changes.keep();
}

void write_all_or_none(const std::vector<File>& files, bool replace) {
    Progress progress("Writing", 2 * files.size());
    std::vector<Target> targets;
    for (const File& file : files) {
        if (!replace && stamp_of(file.path).exists) {
            throw InvalidInput(named(file.path) + " already exists; --force replaces it");
        }
        targets.push_back(checked_target(file.path, "cannot write " + named(file.path)));
    }

    Changes changes;
    std::vector<fs::path> drafts;
    for (std::size_t i = 0; i < files.size(); ++i) {
        changes.make_directories(files[i].path.parent_path());
        // Cases can be made again, and waiting for the disk would take far longer than that.
        drafts.push_back(changes.write_draft(targets[i], files[i].text, false));
        progress.advance();
    }
    for (std::size_t i = 0; i < files.size(); ++i) {
        changes.put_in_place(drafts[i], targets[i], i + 1 == files.size());
        progress.advance();
    }
    changes.keep();
}

}  // namespace cardsteal::cli
