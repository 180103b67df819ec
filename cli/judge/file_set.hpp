#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace cardsteal::cli {

struct File {
    std::filesystem::path path;
    std::string text;
};

/// Writes all the files, with their directories, or none: after an error, Ctrl-C or SIGTERM,
/// everything is as it was. Without `replace`, a file that exists is such an error.
void write_all_or_none(const std::vector<File>& files, bool replace);

}  // namespace cardsteal::cli
