#pragma once

#include <cerrno>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace cardsteal::os {

/// Throws `action` and the system's reason: "cannot read x: No such file or directory".
[[noreturn]] inline void throw_system_error(const std::string& action, int code = errno) {
    throw std::system_error(code, std::generic_category(), action);
}

// Windows would take a plain string for its legacy code page.
inline std::filesystem::path to_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

inline std::string to_text(const std::filesystem::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

/// Writes a file that must not exist yet. After a failure it leaves none, and throws `action`.
void create_file(const std::filesystem::path& path, std::string_view text,
                 const std::string& action);

}  // namespace cardsteal::os
