#pragma once

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "os/process.hpp"

namespace cardsteal::os {

struct Close {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Close>;

inline std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// Null, with the last error set, if it cannot be opened so. It keeps no other program out.
inline Handle open_existing(const std::filesystem::path& path, DWORD access) {
    constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = CreateFileW(path.c_str(), access, shared, nullptr, OPEN_EXISTING, 0, nullptr);
    return Handle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

// Both put U+FFFD for what is not Unicode. A code unit takes at most three bytes.
// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): each call has the size.
inline std::wstring widen(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const auto size = static_cast<int>(text.size());
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

inline std::string narrow(std::wstring_view wide) {
    std::string text(3 * wide.size(), '\0');
    const auto size = static_cast<int>(wide.size());
    text.resize(static_cast<std::size_t>(WideCharToMultiByte(
        CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr, nullptr)));
    return text;
}
// NOLINTEND(bugprone-suspicious-stringview-data-usage)

/// What starts this program; for a batch file, through cmd.
std::wstring command_line(const Launch& launch);

}  // namespace cardsteal::os
