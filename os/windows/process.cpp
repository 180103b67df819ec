// A job object holds each solution and all that it starts.
#include "os/process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "os/system.hpp"
#include "os/windows/api.hpp"
// After windows.h.
#include <psapi.h>

namespace cardsteal::os {
namespace {

[[noreturn]] void throw_last_error(const char* action) {
    const std::error_code error = last_error();
    throw_system_error(action, error);
}

SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};

// Nothing can wait for such a pipe, so it is large enough to be emptied only now and then. This
// gives the end that a solution writes to.
Handle open_pipe(Handle& reader) {
    HANDLE ours = nullptr;
    HANDLE theirs = nullptr;
    if (CreatePipe(&ours, &theirs, &inherited, 1 << 21) == 0) {
        throw_last_error("cannot open a pipe");
    }
    SetHandleInformation(ours, HANDLE_FLAG_INHERIT, 0);
    reader.reset(ours);
    return Handle(theirs);
}

void drain(const Handle& reader, std::string& text) {
    DWORD count = 0;
    if (PeekNamedPipe(reader.get(), nullptr, 0, nullptr, &count, nullptr) == 0 || count == 0) {
        return;
    }
    std::string bytes(count, '\0');
    if (ReadFile(reader.get(), bytes.data(), count, &count, nullptr) == 0) return;
    text.append(bytes, 0, count);
}

Handle temporary_file(std::string_view text) {
    static std::size_t made = 0;
    std::error_code ignored;  // The current folder will do then.
    const auto path = std::filesystem::temp_directory_path(ignored) /
                      fmt::format("cardsteal-{}-{}", GetCurrentProcessId(), ++made);
    Handle file(CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE,
                            FILE_SHARE_READ | FILE_SHARE_DELETE, &inherited, CREATE_NEW,
                            FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    DWORD written = 0;
    if (file.get() == INVALID_HANDLE_VALUE ||
        WriteFile(file.get(), text.data(), static_cast<DWORD>(text.size()), &written, nullptr) ==
            0) {
        throw_last_error("cannot write an input to the temporary directory");
    }
    SetFilePointer(file.get(), 0, nullptr, FILE_BEGIN);
    return file;
}

Handle open_job() {
    Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // The second keeps a crash from waiting in a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!job || SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                        sizeof limits) == 0) {
        throw_last_error("cannot create a job object");
    }
    return job;
}

}  // namespace

std::string_view blind_spots() { return ""; }

struct Slot::State {
    Launch launch;
    Handle output{};
    Handle errors{};
    Handle head{};
    Handle job{};
    std::size_t peak_bytes = 0;

    // What is both resident and private to a process is at most the lesser of the two.
    std::size_t measure(const Handle& process) {
        PROCESS_MEMORY_COUNTERS memory{};
        GetProcessMemoryInfo(process.get(), &memory, sizeof memory);
        peak_bytes =
            std::max(peak_bytes, std::min(memory.PeakWorkingSetSize, memory.PeakPagefileUsage));
        return std::min(memory.WorkingSetSize, memory.PagefileUsage);
    }
};

Slot::Slot(const Launch& launch) : state_(std::make_unique<State>(State{launch})) {}

Slot::~Slot() = default;

void Slot::start(std::string_view input) {
    state_->job = open_job();
    state_->peak_bytes = 0;
    const std::array streams{temporary_file(input), open_pipe(state_->output),
                             open_pipe(state_->errors)};
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = streams[0].get();
    startup.hStdOutput = streams[1].get();
    startup.hStdError = streams[2].get();
    std::wstring line = command_line(state_->launch);
    // The solution inherits this, so a missing DLL ends it and does not wait in a dialog.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);

    // The solution must join the job before it starts a child. Its own group misses our Ctrl-C.
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &startup,
                       &started) == 0) {
        const std::error_code error = last_error();
        if (error == std::errc::not_enough_memory) throw_system_error(short_of_room, error);
        throw CannotStart(describe(error));
    }
    state_->head.reset(started.hProcess);
    const Handle thread(started.hThread);
    if (AssignProcessToJobObject(state_->job.get(), started.hProcess) == 0) {
        TerminateProcess(started.hProcess, 1);
        throw_last_error("cannot monitor the solution");
    }
    ResumeThread(thread.get());
}

// The wait lets the next run find this one's files closed.
void Slot::stop() {
    TerminateJobObject(state_->job.get(), 1);
    WaitForSingleObject(state_->head.get(), 1000);
}

void Slot::wait_for_any(std::span<Slot* const> slots, std::chrono::milliseconds most) {
    std::vector<HANDLE> heads;
    for (const Slot* slot : slots) heads.push_back(slot->state_->head.get());
    const auto count =
        static_cast<DWORD>(std::min<std::size_t>(heads.size(), MAXIMUM_WAIT_OBJECTS));
    WaitForMultipleObjects(count, heads.data(), FALSE, static_cast<DWORD>(most.count()));
}

void Slot::read(std::string& output, std::string& errors) {
    drain(state_->output, output);
    drain(state_->errors, errors);
}

std::optional<Exit> Slot::exit() {
    if (WaitForSingleObject(state_->head.get(), 0) == WAIT_TIMEOUT) return std::nullopt;
    DWORD status = 0;
    GetExitCodeProcess(state_->head.get(), &status);
    std::string how = fmt::format("exits with status {}", static_cast<int>(status));
    if (status >> 24 == 0xC0) how = fmt::format("crashes with code 0x{:X}", status);
    if (status == STATUS_ACCESS_VIOLATION) how += " (access violation)";
    if (status == STATUS_STACK_OVERFLOW) {
        how += " (stack overflow; on Windows only the linker can make the stack larger)";
    }
    if (status == STATUS_DLL_NOT_FOUND || status == STATUS_ENTRYPOINT_NOT_FOUND) {
        how =
            "cannot start, since a DLL such as libstdc++-6.dll is missing or too old; link it with "
            "-static";
    }
    state_->measure(state_->head);
    std::array<FILETIME, 4> times{};  // The first two are its start and its end, in 100 ns.
    GetProcessTimes(state_->head.get(), times.data(), &times[1], &times[2], &times[3]);
    const auto ticks =
        std::bit_cast<std::int64_t>(times[1]) - std::bit_cast<std::int64_t>(times[0]);
    return Exit{status, how, state_->peak_bytes, static_cast<double>(ticks) / 1e7};
}

bool Slot::holds_more_than(std::size_t bytes) const {
    struct {
        DWORD assigned;
        DWORD listed;
        std::array<ULONG_PTR, 1024> ids;
    } family{};  // JOBOBJECT_BASIC_PROCESS_ID_LIST, with room.
    QueryInformationJobObject(state_->job.get(), JobObjectBasicProcessIdList, &family,
                              sizeof family, nullptr);
    std::size_t total = 0;
    for (const ULONG_PTR id : std::span(family.ids).first(family.listed)) {
        total += state_->measure(Handle(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ,
                                                    FALSE, static_cast<DWORD>(id))));
    }
    return total > bytes;
}

void Slot::set_paused(bool /*paused*/) const {}  // Windows has no Ctrl-Z that would ask for it.

}  // namespace cardsteal::os
