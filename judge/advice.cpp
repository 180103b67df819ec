#include "judge/advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <ios>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <system_error>

#include "os/process.hpp"
#include "os/shell.hpp"
#include "os/system.hpp"
#include "text/cells.hpp"
#include "text/unicode.hpp"

namespace cardsteal::judge {
namespace {

namespace fs = std::filesystem;

// Of a file that the system cannot run by itself.
std::optional<std::string> what_it_needs(const fs::path& file, const std::string& name) {
    const std::string ending = os::to_text(file.extension());
    const std::map<std::string, std::string_view> runners{
        {".py", os::python}, {".js", "node"}, {".rb", "ruby"},
        {".pl", "perl"},     {".php", "php"}, {".lua", "lua"},
        {".java", "java"},   {".sh", "sh"},   {".jar", "java -jar"}};
    if (runners.contains(ending)) {
        return fmt::format("it needs its interpreter, as in: {} {}", runners.at(ending),
                           os::for_shell({name}));
    }
    if (ending == ".class") {
        return "it needs Java, as in: java -cp . " + os::for_shell({os::to_text(file.stem())});
    }
    if (std::set<std::string>{".c", ".cc", ".cpp", ".cs", ".cxx", ".go", ".hs", ".kt", ".rs"}
            .contains(ending)) {
        return "it is source code, which must be compiled first";
    }
    return std::nullopt;
}

std::string first_line_of(const fs::path& file) {
    std::array<char, 256> line{};
    std::ifstream(file, std::ios::binary).get(line.data(), line.size());
    return line.data();
}

std::optional<std::string> bad_first_line(const std::string& line) {
    if (!line.starts_with("#!")) return std::nullopt;
    if (line.ends_with('\r')) return "its #! line ends in CRLF; save it with LF";
    const text::Cells words = text::split(std::string_view(line).substr(2), ' ');
    const std::string interpreter = words[words[0].ends_with("/env") && words.size() == 2 ? 1 : 0];
    if (os::find_program(interpreter)) return std::nullopt;
    return fmt::format("its #! line names the interpreter {}, which is missing",
                       text::quote(interpreter, 200));
}

}  // namespace

std::optional<std::string> obstacle_to(const std::string& program) {
    const std::optional<fs::path> found = os::find_program(program);
    const fs::path file = found.value_or(os::to_path(program));
    std::error_code ignored;
    const fs::file_status status = fs::status(file, ignored);
    if (!fs::exists(status)) {
        if (program.find(' ') != text::npos && os::find_program(text::split(program, ' ')[0])) {
            return "the quotes make it one word, and no shell splits it";
        }
        if (file.has_parent_path()) return "there is no such file";
        return fmt::format("there is no such program on the PATH{}",
                           program.starts_with("python") && program != os::python
                               ? fmt::format("; try {}", os::python)
                               : "");
    }
    if (!fs::is_regular_file(status)) {
        return fs::is_directory(status) ? "it is a directory" : "it is not a regular file";
    }

    const std::string line = first_line_of(file);
    if (auto cause = bad_first_line(line); cause && found && !os::is_windows) return cause;
    if (auto cause = what_it_needs(file, program)) return cause;
    if (os::is_windows) {
        if (file.extension() == ".exe") return std::nullopt;
        return "Windows runs only .exe, .com, .bat and .cmd files; name its interpreter first";
    }
    if (!found) return "it is here, but not on the PATH; write " + os::for_shell({"./" + program});
    if ((status.permissions() & fs::perms::owner_exec) == fs::perms::none) {
        return "it is not executable; try " + os::for_shell({"chmod", "+x", program});
    }
    if (line.starts_with("#!") || text::escape(line) != line) return std::nullopt;
    return "it is text with no #! line, so it needs its interpreter's name before it";
}

std::optional<std::string> missing_interpreter(const std::string& program, long long status) {
    const fs::path file = os::find_program(program).value_or("");
    if (status == 127) return bad_first_line(first_line_of(file));  // As `env` exits.
    if (status != 9009 || !os::to_text(file.stem()).starts_with("python")) return std::nullopt;
    return "it is only the Microsoft Store's link to Python; try py";
}

std::optional<std::string> memory_advice(const CommandLine& command, std::size_t limit_bytes) {
    const auto uses_jvm = [](const std::string& word) {
        const std::string name = os::to_text(os::to_path(text::escape_bad_bytes(word)).stem());
        return name == "java" || name == "kotlin" || name == "scala";
    };
    if (std::ranges::none_of(command, uses_jvm)) return std::nullopt;
    return fmt::format(
        "The JVM delays garbage collection while there is free memory. Give it a limit of its own, "
        "as judges do: -Xmx{0}m for java, or -J-Xmx{0}m for kotlin and scala.",
        std::max<std::size_t>(limit_bytes >> 21, 1));
}

}  // namespace cardsteal::judge
