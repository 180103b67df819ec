#include "cli/files.hpp"

#include <fstream>
#include <random>

#include "cli/progress.hpp"
#include "os/system.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

namespace fs = std::filesystem;

fs::path beside(fs::path path, const char* kind) {
    static const std::string tag = std::to_string(std::random_device()());
    return path += kind + tag;
}

// Changes to the file system that are undone, newest first, unless they are kept.
class Changes {
public:
    Changes() = default;
    Changes(const Changes&) = delete;
    Changes& operator=(const Changes&) = delete;
    ~Changes() {
        std::error_code ignored;
        for (; !undo_.empty(); undo_.pop_back()) undo_.back()(ignored);
    }

    void keep() { undo_.clear(); }

    void make_directories(const fs::path& path) {
        std::error_code error;
        if (path.empty() || fs::is_directory(path, error)) return;
        if (path.has_relative_path()) make_directories(path.parent_path());
        if (fs::create_directory(path, error)) remove_on_failure(path);
        if (error) os::throw_system_error("cannot create " + named(path), error);
    }

    void write_draft(const File& file) {
        const fs::path draft = beside(file.path, ".new-");
        remove_on_failure(draft);
        std::ofstream stream(draft, std::ios::binary);
        std::error_code error;  // Before the text goes in, as the old file may be private.
        if (const fs::file_status old = fs::status(file.path, error); fs::exists(old)) {
            fs::permissions(draft, old.permissions(), error);
        }
        if (stream << file.text) stream.close();
        if (!stream) os::throw_system_error("cannot write " + named(file.path));
    }

    void move(const fs::path& from, const fs::path& to) {
        std::error_code error;
        fs::rename(from, to, error);
        if (error) os::throw_system_error("cannot move " + named(from), error);
        undo_.emplace_back([=](std::error_code& ignored) { fs::rename(to, from, ignored); });
    }

private:
    void remove_on_failure(const fs::path& path) {
        undo_.emplace_back([=](std::error_code& ignored) { fs::remove(path, ignored); });
    }

    std::vector<std::function<void(std::error_code&)>> undo_;
};

}  // namespace

std::string named(const fs::path& path) { return text::quote(os::to_text(path), 200); }

void write_all_or_none(const std::vector<File>& files, bool replace) {
    Progress progress("Writing", 2 * files.size());
    std::error_code ignored;  // Whatever hides a file will fail the write too.
    std::vector<fs::path> old_files;
    for (const auto& [path, text] : files) {
        // Of the name itself, so that a dangling link counts as a file that exists.
        const fs::file_status status = fs::symlink_status(path, ignored);
        if (!fs::exists(status)) continue;
        if (fs::is_directory(status)) throw InvalidInput(named(path) + " is a directory");
        if (fs::is_other(status)) throw InvalidInput(named(path) + " is no regular file");
        if (!replace) throw InvalidInput(named(path) + " exists already; --force replaces it");
        // Nothing can fail after the last rename, so that one replaces its file in one step.
        if (path != files.back().path) old_files.push_back(path);
    }

    const os::DeferredSignals deferred;
    Changes changes;
    for (const File& file : files) {
        os::heed_signals();
        changes.make_directories(file.path.parent_path());
        changes.write_draft(file);
        progress.advance();
    }
    for (const fs::path& path : old_files) changes.move(path, beside(path, ".old-"));
    for (const File& file : files) {
        os::heed_signals();
        changes.move(beside(file.path, ".new-"), file.path);
        progress.advance();
    }
    changes.keep();
    for (const fs::path& path : old_files) fs::remove(beside(path, ".old-"), ignored);
}

}  // namespace cardsteal::cli
