#include <fcntl.h>
#include <io.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "os/system.hpp"
#include "os/windows/api.hpp"
// After windows.h.
#include <shellapi.h>

namespace cardsteal::os {
namespace {

HANDLE handle_of(Stream stream) {
    constexpr std::array names{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return GetStdHandle(names.at(static_cast<std::size_t>(stream)));
}

bool write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const int written = _write(descriptor, text.data(), static_cast<unsigned>(text.size()));
        if (written <= 0 && _doserrno == ERROR_NO_DATA) errno = EPIPE;
        if (written <= 0) return false;
        text.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

// A file's volume and its number there. Nothing for a pipe or a device.
std::optional<std::array<DWORD, 3>> identity_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (GetFileType(file) != FILE_TYPE_DISK) return std::nullopt;
    if (GetFileInformationByHandle(file, &facts) == 0) return std::nullopt;
    return {{facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow}};
}

// A console speaks UTF-16, whatever its code page.
std::string_view read_console() {
    static std::string line;
    std::array<wchar_t, 4096> units{};
    DWORD count = 0;
    ReadConsoleW(handle_of(Stream::input), units.data(), units.size(), &count, nullptr);
    line = units.front() == L'\x1A' ? "" : narrow({units.data(), count});
    return line;
}

std::atomic<bool> deferring{false};
std::atomic<bool> end_wanted{false};

// Windows calls this on a thread of its own. If the window is closing, a return ends the program.
BOOL WINAPI remember(DWORD event) {
    if (!deferring) return FALSE;
    end_wanted = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

// The standard library would give Windows' own messages in the legacy code page.
std::string describe(std::error_code error) {
    if (error.category() != std::system_category()) return error.message();
    std::wstring text(1024, L'\0');
    text.resize(FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                               static_cast<DWORD>(error.value()), 0, text.data(), 1024, nullptr));
    return narrow(text.substr(0, text.find_last_not_of(L" .\r\n") + 1));
}

std::vector<std::string> begin_program(int /*argc*/, char** /*argv*/) {
    for (int descriptor = 0; descriptor < 3; ++descriptor) _setmode(descriptor, _O_BINARY);
    int count = 0;
    wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(narrow(words[i]));
    LocalFree(static_cast<void*>(words));
    return arguments;
}

bool is_terminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool names_stream(const std::filesystem::path& path, Stream stream) {
    for (const wchar_t* name : {L"CON", L"CONOUT$", L"/dev/stdout"}) {
        if (_wcsicmp(path.c_str(), name) == 0) return stream == Stream::output;
    }
    const auto id = identity_of(handle_of(stream));
    const Handle file = id ? open_existing(path, 0) : nullptr;
    return file && identity_of(file.get()) == id;
}

bool can_show_colour() {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(Stream::output), &mode) != 0 &&
           SetConsoleMode(handle_of(Stream::output), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) !=
               0;
}

std::size_t terminal_columns(Stream stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (GetConsoleScreenBufferInfo(handle_of(stream), &screen) == 0) return 0;
    // One column fewer than the window has: the old console starts a new line after a full one.
    return static_cast<std::size_t>(screen.srWindow.Right - screen.srWindow.Left);
}

bool has_own_window() {
    DWORD process = 0;
    return is_terminal(Stream::input) && is_terminal(Stream::output) &&
           GetConsoleProcessList(&process, 1) == 1;
}

bool write(Stream stream, std::string_view text) {
    if (text.empty() || !is_terminal(stream)) return write_all(static_cast<int>(stream), text);
    const std::wstring wide = widen(text);
    DWORD written = 0;
    errno = EIO;
    return WriteConsoleW(handle_of(stream), wide.data(), static_cast<DWORD>(wide.size()), &written,
                         nullptr) != 0;
}

std::function<std::string_view()> open_input(const std::optional<std::filesystem::path>& path,
                                             const std::string& action,
                                             const std::function<void()>& before_waiting) {
    if (!path && is_terminal(Stream::input)) {
        return [=] {
            before_waiting();
            return read_console();
        };
    }
    const int source = path ? _wopen(path->c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT) : _dup(0);
    if (source < 0) throw_system_error(action);
    const std::shared_ptr<void> closer(nullptr, [source](void*) { _close(source); });
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C runtime gives a handle.
    auto* const handle = reinterpret_cast<HANDLE>(_get_osfhandle(source));
    if (const auto id = identity_of(handle); id && id == identity_of(handle_of(Stream::output))) {
        throw SystemError(action + input_is_output);
    }
    return [=, kept_open = closer]() -> std::string_view {
        static std::array<char, 1 << 16> bytes;
        DWORD ready = 0;  // For a file the call fails.
        if (PeekNamedPipe(handle, nullptr, 0, nullptr, &ready, nullptr) != 0 && ready == 0) {
            before_waiting();
        }
        const int count = _read(source, bytes.data(), bytes.size());
        if (count < 0) throw_system_error(action);
        return {bytes.data(), static_cast<std::size_t>(count)};
    };
}

// The handler is never removed: that would wait for it, while it waits for us to end.
DeferredSignals::DeferredSignals() {
    [[maybe_unused]] static const BOOL registered = SetConsoleCtrlHandler(remember, TRUE);
    deferring = true;
}

DeferredSignals::~DeferredSignals() { deferring = false; }

void heed_signals(const std::function<void(bool)>& /*set_paused*/) {
    if (end_wanted) throw Interrupted("interrupted");
}

void end_if_interrupted() {
    if (end_wanted) ExitProcess(STATUS_CONTROL_C_EXIT);
}

}  // namespace cardsteal::os
