#include "os/saving.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "os/system.hpp"
#include "os/windows/api.hpp"

namespace cardsteal::os {
namespace {

// No file can be replaced while Excel, or our own standard input, has it open.
[[noreturn]] void throw_for_file(const std::string& action, std::error_code error = last_error()) {
    const auto code = static_cast<DWORD>(error.value());
    if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION) {
        throw SystemError(action + ": a program has it open; close it and try again");
    }
    throw_system_error(action, error);
}

// Empty if the file does not exist, or its disk has no access lists.
std::vector<std::byte> access_list_of(const std::filesystem::path& file) {
    DWORD size = 0;
    GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<std::byte> list(size);
    if (GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size) == 0) {
        return {};
    }
    return list;
}

// A disk that cannot flush is no error.
bool flush_to_disk(HANDLE file) {
    return FlushFileBuffers(file) != 0 || GetLastError() == ERROR_INVALID_FUNCTION ||
           GetLastError() == ERROR_NOT_SUPPORTED;
}

}  // namespace

bool names_descriptor(const std::filesystem::path& /*name*/) { return false; }

void check_replaceable(const std::filesystem::path& file, const std::string& action) {
    if ((GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_READONLY) != 0) {
        throw_for_file(action, {ERROR_ACCESS_DENIED, std::system_category()});
    }
    if (!open_existing(file, GENERIC_WRITE | DELETE)) throw_for_file(action);
}

Owner write_draft(const std::filesystem::path& draft, const std::filesystem::path& file,
                  std::string_view text, bool sync, const std::string& action) {
    std::vector<std::byte> list = access_list_of(file);
    SECURITY_ATTRIBUTES security{sizeof security, list.empty() ? nullptr : list.data(), FALSE};
    HANDLE created = CreateFileW(draft.c_str(), GENERIC_WRITE, 0, &security, CREATE_NEW,
                                 FILE_ATTRIBUTE_NORMAL, nullptr);
    if (created == INVALID_HANDLE_VALUE) {
        const std::error_code error = last_error();
        throw_system_error(action + " into its folder", error);
    }
    const Handle out(created);
    for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(text.size(), 1 << 30));
        if (WriteFile(out.get(), text.data(), size, &written, nullptr) == 0) throw_for_file(action);
    }
    if (sync && !flush_to_disk(out.get())) throw_for_file(action);
    return Owner::kept;
}

// ReplaceFileW keeps the access list and the attributes. It is not one step, and without a backup a
// failure halfway would lose the old file. A share that grants only Modify refuses to merge
// the access lists, which does no harm, as the draft has the old one already.
void replace_file(const std::filesystem::path& file, const std::filesystem::path& draft,
                  const std::filesystem::path& backup, bool /*needs_backup*/,
                  const std::string& action) {
    if (ReplaceFileW(file.c_str(), draft.c_str(), backup.c_str(), REPLACEFILE_IGNORE_MERGE_ERRORS,
                     nullptr, nullptr) == 0) {
        throw_for_file(action);
    }
}

}  // namespace cardsteal::os
