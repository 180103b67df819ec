#pragma once

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include "os/process.hpp"

namespace cardsteal::os {

struct Close {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Close>;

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
