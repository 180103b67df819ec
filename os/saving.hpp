// The steps of saving a file through a draft. Each throws SystemError, which starts with `action`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace cardsteal::os {

/// Whether the name is one such as /dev/fd/3, or a link to one. It stands for a stream, and
/// replacing the file behind that would lose what was written there before.
bool names_descriptor(const std::filesystem::path& name);

/// Throws unless this user may write the file, which exists, and put another in its place. A rename
/// alone would not ask, and would replace even a read-only file.
void check_replaceable(const std::filesystem::path& file, const std::string& action);

enum class Owner : std::uint8_t { kept, changed };

/// Creates the draft. If `file` exists, the draft is private until it gets that file's mode and
/// access list. Where its group or its owner cannot be kept, this throws if there is an access
/// list. It also throws for a lost group with rights of its own. On Windows only the access list is
/// copied, and a new owner goes unnoticed.
///
/// With `sync` it returns only when the text is on the disk, if the disk can tell.
Owner write_draft(const std::filesystem::path& draft, const std::filesystem::path& file,
                  std::string_view text, bool sync, const std::string& action);

/// Puts the draft in the place of the file, which exists. The old file gets the name `backup` if
/// `needs_backup`, and on Windows always. It may have that name after a failure too.
void replace_file(const std::filesystem::path& file, const std::filesystem::path& draft,
                  const std::filesystem::path& backup, bool needs_backup,
                  const std::string& action);

}  // namespace cardsteal::os
