#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace cardsteal::judge {

struct File {
    std::filesystem::path path;
    std::string text;
};

/// Writes all the files, with their directories, or none: after an error or an interruption,
/// everything is as it was. Without `replace`, a file that exists is such an error. `advanced` is
/// called twice for each file.
void write_all_or_none(const std::vector<File>& files, bool replace,
                       const std::function<void()>& advanced);

}  // namespace cardsteal::judge
