#include "cli/judge/file_set.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <functional>

#include "cardsteal/error.hpp"
#include "cli/system.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

namespace fs = std::filesystem;

std::string named(const fs::path& path) { return text::quote(path.native(), 200); }

// Of the name itself, so that a dangling link counts as a file that exists.
fs::file_status status_of(const fs::path& path) {
    std::error_code ignored;  // Whatever hides the file will fail the write too.
    return fs::symlink_status(path, ignored);
}

fs::path beside(const fs::path& path, std::string_view kind) {
    return fmt::format("{}.{}-{}", path.native(), kind, getpid());
}

// Changes to the file system that are undone, newest first, unless they are kept.
class Changes {
public:
    Changes() = default;
    Changes(const Changes&) = delete;
    Changes& operator=(const Changes&) = delete;
    ~Changes() {
        for (; !undo_.empty(); undo_.pop_back()) undo_.back()();
    }

    void keep() { undo_.clear(); }

    void make_directories(const fs::path& path) {
        std::error_code ignored;
        if (path.empty() || fs::is_directory(path, ignored)) return;
        make_directories(path.parent_path());
        if (fs::is_directory(path, ignored)) return;  // It ended in a dot or two.
        if (mkdir(path.c_str(), 0777) != 0) throw_system_error("cannot create " + named(path));
        undo_.emplace_back([=] { rmdir(path.c_str()); });
    }

    void write_draft(const File& file) {
        const fs::path draft = beside(file.path, "new");
        const std::string action = "cannot write " + named(file.path);
        Descriptor out(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        if (out.get() < 0) throw_system_error(action);
        undo_.emplace_back([=] { unlink(draft.c_str()); });
        if (!write_all(out.get(), file.text) || !out.close()) throw_system_error(action);
    }

    void move(const fs::path& from, const fs::path& to) {
        if (rename(from.c_str(), to.c_str()) != 0) throw_system_error("cannot move " + named(from));
        undo_.emplace_back([=] { rename(to.c_str(), from.c_str()); });
    }

private:
    std::vector<std::function<void()>> undo_;
};

}  // namespace

void write_all_or_none(const std::vector<File>& files, bool replace) {
    std::vector<fs::path> old_files;
    for (const auto& [path, text] : files) {
        const fs::file_status status = status_of(path);
        if (!fs::exists(status)) continue;
        if (fs::is_directory(status)) throw InvalidInput(named(path) + " is a directory");
        if (!replace) throw InvalidInput(named(path) + " exists already; --force replaces it");
        old_files.push_back(path);
    }

    const DeferredSignals signals;
    Changes changes;
    for (const File& file : files) {
        signals.throw_if_pending();
        changes.make_directories(file.path.parent_path());
        changes.write_draft(file);
    }
    for (const fs::path& path : old_files) changes.move(path, beside(path, "old"));
    for (const File& file : files) changes.move(beside(file.path, "new"), file.path);
    changes.keep();
    for (const fs::path& path : old_files) unlink(beside(path, "old").c_str());
}

}  // namespace cardsteal::cli
