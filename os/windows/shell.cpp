#include "os/shell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <cwchar>
#include <filesystem>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/process.hpp"
#include "os/system.hpp"
#include "os/windows/api.hpp"

namespace cardsteal::os {
namespace {

namespace fs = std::filesystem;

// The items of an environment variable such as PATH.
std::vector<std::wstring> list_in(const wchar_t* variable, const wchar_t* fallback) {
    const wchar_t* const value = _wgetenv(variable);
    std::vector<std::wstring> items(1);
    bool quoted = false;
    for (const wchar_t c : std::wstring_view(value != nullptr ? value : fallback)) {
        if (c == L'"') {
            quoted = !quoted;
        } else if (c == L';' && !quoted) {
            items.emplace_back();
        } else {
            items.back() += c;
        }
    }
    return items;
}

bool is_one_of(const std::wstring& ending, std::initializer_list<const wchar_t*> endings) {
    return std::ranges::any_of(
        endings, [&](const wchar_t* one) { return _wcsicmp(ending.c_str(), one) == 0; });
}

// As the C runtime reads it back, so backslashes are doubled where a quote follows them. For a
// batch file, cmd reads it first. Only % is heard inside its quotes, so that steps out of them.
std::string argument_word(const std::string& word, bool for_batch = false) {
    const char* const signs = for_batch ? " \t\"%&|<>()^,;=" : " \t\n\"";
    if (!word.empty() && word.find_first_of(signs) == std::string::npos) return word;
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"') {
            quoted.append(backslashes, '\\').append(for_batch ? R"("")" : R"(\")");
        } else if (c == '%' && for_batch) {
            quoted.append(backslashes, '\\').append(R"("^%")");
        } else {
            quoted += c;
        }
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, '\\') + '"';
}

}  // namespace

// cmd reads the line first. Quotes hide its signs from it, except for these, which take a caret.
std::string shell_word(const std::string& word, bool /*printable*/) {
    if (word.find_first_of("\"%!") == std::string::npos) {
        const bool has_sign = word.find_first_of("&|<>()^,;=") != std::string::npos;
        std::string plain = argument_word(word);
        if (has_sign && plain == word && !word.ends_with('\\')) return '"' + word + '"';
        if (!has_sign || plain != word) return plain;
    }
    std::string escaped;
    for (const char c : argument_word(word)) {
        if (std::string_view("\"%!&|<>()^").find(c) != std::string_view::npos) escaped += '^';
        escaped += c;
    }
    return escaped;
}

// cmd would take ./a.exe for a dot and an option.
std::string repeat_line(std::string_view command, const std::vector<std::string>& lines) {
    std::string line(command);
    const auto program_end =
        std::find(line.begin() + 1, line.end(), line.front() == '"' ? '"' : ' ');
    std::replace(line.begin(), program_end, '/', '\\');
    if (lines.size() == 1) return fmt::format("echo {} | {}", lines.front(), line);
    return fmt::format("(echo {}) | {}", fmt::join(lines, "& echo "), line);
}

// Where cmd looks: in the current folder and then along the PATH, for each ending in PATHEXT.
std::optional<fs::path> find_program(const std::string& name) {
    const fs::path file = to_path(name);
    std::vector<std::wstring> folders{L""};
    if (!file.has_parent_path()) {
        std::ranges::copy(list_in(L"PATH", L""), std::back_inserter(folders));
    }
    std::vector<std::wstring> endings = list_in(L"PATHEXT", L".com;.exe;.bat;.cmd");
    // cmd opens other files with the program that the user chose for them, which is no judge's way.
    std::erase_if(endings, [](const std::wstring& ending) {
        return !is_one_of(ending, {L".com", L".exe", L".bat", L".cmd"});
    });
    if (file.has_extension()) endings.insert(endings.begin(), L"");
    for (const std::wstring& folder : folders) {
        for (const std::wstring& ending : endings) {
            const fs::path found = (folder / file).concat(ending).make_preferred();
            // Unlike std::filesystem, this sees the Store's links too.
            const DWORD kind = GetFileAttributesW(found.c_str());
            if (kind != INVALID_FILE_ATTRIBUTES && (kind & FILE_ATTRIBUTE_DIRECTORY) == 0) {
                return fs::absolute(found);
            }
        }
    }
    DWORD type = 0;  // A program without an ending runs too, though not in cmd.
    if (GetBinaryTypeW(file.c_str(), &type) != 0) return fs::absolute(file);
    return std::nullopt;
}

std::wstring command_line(const Launch& launch) {
    const bool is_batch = is_one_of(launch.program.extension(), {L".bat", L".cmd"});
    std::vector<std::string> words = launch.command;
    words.front() = to_text(launch.program);
    for (std::string& word : words) word = argument_word(word, is_batch);
    if (!is_batch) return widen(fmt::format("{}", fmt::join(words, " ")));
    std::wstring system(MAX_PATH, L'\0');
    system.resize(GetSystemDirectoryW(system.data(), MAX_PATH));
    return widen(
        fmt::format(R"("{}\cmd.exe" /d /v:off /s /c "{}")", narrow(system), fmt::join(words, " ")));
}

}  // namespace cardsteal::os
