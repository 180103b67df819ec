// Writes files so that no error or interruption loses one.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace cardsteal::cli {

struct File {
    std::filesystem::path path;
    std::string text;
};

/// For a message.
std::string named(const std::filesystem::path& path);

/// Writes all the files, with their directories, or none: after an error or an interruption,
/// everything is as it was. Without `replace`, a file that exists is such an error.
/// With it, the file keeps its permissions.
void write_all_or_none(const std::vector<File>& files, bool replace);

}  // namespace cardsteal::cli
