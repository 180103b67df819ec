// POSIX has no words for access lists. Linux and macOS each have their own.
#pragma once

#include <filesystem>

namespace cardsteal::os {

/// Also true if that cannot be told. NFSv4's list does not count, as every file there has one.
bool has_access_list(const std::filesystem::path& file);

/// Gives an open file the access list of `model`, or none if that has none. False, with errno set,
/// if it cannot.
bool copy_access_list(const std::filesystem::path& model, int descriptor);

}  // namespace cardsteal::os
