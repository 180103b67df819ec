#include "judge/advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>

#include "os/process.hpp"
#include "os/system.hpp"
#include "text/cells.hpp"
#include "text/unicode.hpp"

namespace cardsteal::judge {
namespace {

namespace fs = std::filesystem;

Command words_of(std::string_view line) { return text::split(line, ' ').texts(); }

// The cause, and the command with `start` for its first word, after any step that must come first.
std::string advise(std::string_view cause, Command start, const Command& command,
                   const std::string& step = "") {
    start.insert(start.end(), command.begin() + 1, command.end());
    return fmt::format("{}. Try:\n{}    cardsteal check -- {}", cause,
                       step.empty() ? "" : "    " + step + "\n", for_shell(start));
}

std::string runner_for(const fs::path& file) {
    const std::map<std::string, std::string_view> runners{
        {".py", os::python}, {".js", "node"}, {".rb", "ruby"},
        {".pl", "perl"},     {".php", "php"}, {".lua", "lua"},
        {".java", "java"},   {".sh", "sh"},   {".jar", "java -jar"}};
    const auto found = runners.find(os::to_text(file.extension()));
    return found == runners.end() ? "" : std::string(found->second);
}

std::optional<std::string> not_compiled(const Command& command, const fs::path& file) {
    const std::map<std::string, std::string_view> compilers{
        {".cpp", "g++ -O2"}, {".cc", "g++ -O2"},  {".cxx", "g++ -O2"}, {".c", "gcc -O2"},
        {".rs", "rustc -O"}, {".go", "go build"}, {".hs", "ghc -O2"}};
    const auto found = compilers.find(os::to_text(file.extension()));
    if (found == compilers.end()) return std::nullopt;
    const std::string program(os::compiled_program);
    return advise("it is source code, which must be compiled first", {program}, command,
                  fmt::format("{} {}", found->second, for_shell({"-o", program, command.front()})));
}

std::optional<std::string> not_interpreted(const Command& command, const fs::path& file,
                                           bool lacks_line) {
    if (file.extension() == ".class") {
        const std::string folder = file.has_parent_path() ? os::to_text(file.parent_path()) : ".";
        return advise("it is a class, so it needs Java",
                      {"java", "-cp", folder, os::to_text(file.stem())}, command);
    }
    Command runner = words_of(runner_for(file));
    if (runner.empty()) return std::nullopt;
    runner.push_back(command.front());
    if (file.extension() == ".jar") {
        return advise("it is an archive, so it needs Java", runner, command);
    }
    return advise(lacks_line ? "it is a script with no #! line, so it needs its interpreter"
                             : "it is a script, so it needs its interpreter",
                  runner, command);
}

std::string start_of(const fs::path& file) {
    std::string bytes(256, '\0');
    const auto count =
        std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount();
    return bytes.substr(0, static_cast<std::size_t>(count));
}

std::optional<std::string> bad_first_line(const Command& command, const fs::path& file) {
    const std::string start = start_of(file);
    const std::string line = start.substr(0, start.find('\n'));
    if (!line.starts_with("#!")) return std::nullopt;
    const bool has_cr = line.ends_with('\r');
    const Command words = words_of(line.substr(2, line.size() - (has_cr ? 3 : 2)));
    if (words.empty()) return std::nullopt;
    const bool by_env =
        words.front().ends_with("/env") && words.size() == 2 && os::find_program(words.front());
    const std::string& interpreter = by_env ? words.back() : words.front();
    if (os::find_program(interpreter)) {
        if (!has_cr) return std::nullopt;
        return advise("its #! line ends in CRLF; save it with LF, or name its interpreter",
                      {interpreter, os::to_text(file)}, command);
    }
    std::string runner = os::to_text(os::to_path(interpreter).filename());
    if (!os::find_program(runner) && !runner_for(file).empty()) runner = runner_for(file);
    const std::string cause = fmt::format("its #! line names the interpreter {}, which is missing",
                                          text::quote(interpreter, 200));
    if (!os::find_program(runner)) {
        return advise(cause + "; install it", {runner, os::to_text(file)}, command);
    }
    return advise(cause, {runner, os::to_text(file)}, command);
}

std::string not_found(const Command& command) {
    const std::string& name = command.front();
    if (const Command words = words_of(name); words.size() > 1 && os::find_program(words.front())) {
        return advise("the quotes make it one word, and no shell splits it", words, command);
    }
    const std::string python(os::python);
    if (name.starts_with("python") && os::find_program(python)) {
        return advise("there is no such program on the PATH", {python}, command);
    }
    return os::to_path(name).has_parent_path()
               ? "there is no such file"
               : "there is no such program on the PATH, and no such file here";
}

}  // namespace

std::string for_shell(const Command& command) {
    std::string line;
    for (const std::string& word : command) {
        if (!line.empty()) line += ' ';
        line += os::shell_word(word, text::escape(word) == word);
    }
    return text::escape(line);
}

std::optional<std::string> obstacle_to(const Command& command) {
    const std::string& name = command.front();
    const std::optional<fs::path> found = os::find_program(name);
    const fs::path file = found.value_or(os::to_path(name));
    std::error_code ignored;
    const fs::file_status status = fs::status(file, ignored);
    if (!fs::exists(status)) return not_found(command);
    if (!fs::is_regular_file(status)) {
        return fs::is_directory(status) ? "it is a directory" : "it is no regular file";
    }

    const std::string start = start_of(file);
    const bool names_interpreter = start.starts_with("#!");
    if (found && !os::is_windows) {
        if (auto advice = bad_first_line(command, file)) return advice;
    }
    if (auto advice = not_compiled(command, file)) return advice;
    const bool lacks_line = found && !names_interpreter && !os::is_windows;
    if (auto advice = not_interpreted(command, file, lacks_line)) return advice;
    const bool is_plain_text = start.find('\0') == std::string::npos && !names_interpreter;
    if (is_plain_text && file.has_extension() && !(found && os::is_windows)) {
        return "it is source code, so it needs compiling, or its interpreter's name before it";
    }
    if (os::is_windows) {
        if (file.extension() == ".exe") return std::nullopt;
        return "Windows runs only .exe, .com, .bat and .cmd files; name its interpreter first";
    }
    if (!found) return advise("it is here, but not on the PATH", {"./" + name}, command);
    if (is_plain_text) {
        return advise("it is text with no #! line, so it needs its interpreter", {"sh", name},
                      command);
    }
    if ((status.permissions() & fs::perms::owner_exec) != fs::perms::none) return std::nullopt;
    return advise("it is not executable", {name}, command, for_shell({"chmod", "+x", name}));
}

std::optional<std::string> missing_interpreter(const Command& command, long long status) {
    const fs::path file = os::find_program(command.front()).value_or("");
    if (status == 127) return bad_first_line(command, file);  // As `env` exits.
    if (status != 9009 || !os::to_text(file.stem()).starts_with("python")) return std::nullopt;
    return advise("it is only the Microsoft Store's link to Python", {"py"}, command);
}

std::optional<std::string> memory_advice(const Command& command, std::size_t limit_bytes) {
    const auto uses_jvm = [](const std::string& word) {
        const std::string name = os::to_text(os::to_path(text::escape_bad_bytes(word)).stem());
        return name == "java" || name == "kotlin" || name == "scala";
    };
    if (std::ranges::none_of(command, uses_jvm)) return std::nullopt;
    return fmt::format(
        "The JVM lets garbage pile up while the machine has room. Give it a limit of its own, as "
        "judges do: -Xmx{0}m for java, or -J-Xmx{0}m for kotlin and scala.",
        std::max<std::size_t>(limit_bytes >> 21, 1));
}

}  // namespace cardsteal::judge
