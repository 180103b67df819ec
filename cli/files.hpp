// Saves files so that no error or Ctrl-C loses one: each is written as a draft, which is then
// renamed. A file keeps its mode and its access list. If it gets a new owner there is a note, as
// the old one then has only the rights of the group or of everyone.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace cardsteal::cli {

/// For a message.
std::string named(const std::filesystem::path& path);

/// Enough of a file to tell whether it has changed.
struct Stamp {
    bool exists = false;
    std::uintmax_t size = 0;
    std::filesystem::file_time_type time{};
    friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// Where a file is to be saved.
struct Target {
    std::filesystem::path path;
    std::string action;  ///< How a message starts, with the name that the user gave.
    Stamp stamp;         ///< Of what stood there when it was checked.
};

/// Throws now if `save` could not write there, so that no work is wasted. A symbolic link stands
/// for the file that it leads to.
Target prepare_to_save(const std::filesystem::path& name);
/// Returns when the text is flushed. Throws, and changes nothing, if the file has changed since
/// `prepare_to_save`.
void save(const Target& target, std::string_view text);

struct File {
    std::filesystem::path path;
    std::string text;
};

/// Writes all the files, with their folders, or none: after an error, or a signal that
/// `os::DeferredSignals` catches, everything is as it was. Without `replace`, a file that exists is
/// such an error.
void write_all_or_none(const std::vector<File>& files, bool replace);

}  // namespace cardsteal::cli
