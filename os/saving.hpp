// The steps of saving a file through a draft. Each throws SystemError, which starts with `action`.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace cardsteal::os {

/// Throws unless this user may write the file, which exists, and put another in its place. A rename
/// alone would not ask, and would replace even a read-only file.
void check_replaceable(const std::filesystem::path& file, const std::string& action);

/// Creates the draft. If `file` exists, the draft is at no time open to more people than that is,
/// and in the end to the same ones. With `sync` it returns only when the text is on the disk.
void write_draft(const std::filesystem::path& draft, const std::filesystem::path& file,
                 std::string_view text, bool sync, const std::string& action);

/// Puts the draft in the place of the file, which exists. The old file gets the name `backup` if
/// `needs_backup`, and on Windows always. It may have that name after a failure too.
void replace_file(const std::filesystem::path& file, const std::filesystem::path& draft,
                  const std::filesystem::path& backup, bool needs_backup,
                  const std::string& action);

}  // namespace cardsteal::os
