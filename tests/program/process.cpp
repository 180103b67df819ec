#include "tests/program/process.hpp"

#include <gtest/gtest.h>
#include <poll.h>
#include <pty.h>
#include <sys/types.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <sstream>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

namespace fs = std::filesystem;

namespace {

[[noreturn]] void become_shell(const std::string& script) {
    for (const int signal : {SIGINT, SIGPIPE, SIGHUP, SIGQUIT, SIGTSTP}) {
        std::signal(signal, SIG_DFL);
    }
    execlp("bash", "bash", "-o", "pipefail", "-c", script.c_str(), nullptr);
    _exit(127);
}

int status_of(pid_t process) {
    int status = 0;
    waitpid(process, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

std::string read_file(const fs::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

std::string unwrapped(const std::string& text) {
    std::istringstream words(text);
    std::string line;
    for (std::string word; words >> word;) line += (line.empty() ? "" : " ") + word;
    return line;
}

std::size_t widest_line(const std::string& text) {
    std::size_t widest = 0;
    std::size_t column = 0;
    for (const char c : text) {
        if ((c & 0xC0) != 0x80) ++column;
        if (c == '\n' || c == '\r') column = 0;
        widest = std::max(widest, column);
    }
    return widest;
}

bool eventually(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 6000 && !condition(); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return condition();
}

void Shell::SetUp() {
    std::string pattern = testing::TempDir() + "cardsteal-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    directory_ = pattern;
    fs::current_path(directory_);
    const char* const path = std::getenv("PATH");
    ASSERT_NE(path, nullptr);
    setenv("PATH", (std::string(PROGRAM_DIR ":" SOLUTION_DIR ":") + path).c_str(), 1);
    setenv("TERM", "xterm", 1);
    unsetenv("NO_COLOR");
    unsetenv("COLUMNS");
}

void Shell::TearDown() {
    fs::current_path(directory_.parent_path());
    fs::remove_all(directory_);
}

Outcome Shell::run(const std::string& script, const std::string& input) {
    std::ofstream(".in") << input;
    const pid_t process = fork();
    if (process == 0) become_shell("exec <.in >.out 2>.err\n" + script);
    return {status_of(process), read_file(".out"), read_file(".err")};
}

std::string Shell::output_of(const std::string& script, const std::string& input) {
    const auto [status, out, err] = run(script, input);
    EXPECT_EQ(status, 0) << script;
    EXPECT_EQ(err, "") << script;
    return out;
}

std::string Shell::error_of(const std::string& script, const std::string& input) {
    const auto [status, out, err] = run(script, input);
    EXPECT_EQ(status, 2) << script;
    EXPECT_EQ(out, "") << script;
    return err;
}

Terminal::Terminal(const std::string& command, unsigned short columns) {
    const winsize size{24, columns, 0, 0};
    process_ = forkpty(&master_, nullptr, nullptr, &size);
    if (process_ == 0) become_shell("exec " + command);
}

Terminal::~Terminal() {
    if (process_ > 0) kill(process_, SIGKILL);
    if (process_ > 0) wait();
    close(master_);
}

void Terminal::type(std::string_view keys) const {
    EXPECT_EQ(write(master_, keys.data(), keys.size()), std::ssize(keys));
}

std::string Terminal::read_until(std::string_view text) {
    while (unread_.find(text) == std::string::npos) {
        pollfd ready{master_, POLLIN, 0};
        std::array<char, 4096> bytes{};
        const ssize_t count = poll(&ready, 1, 60'000) > 0 ? read(master_, bytes.data(), 4096) : 0;
        if (count <= 0) return std::exchange(unread_, {});
        unread_.append(bytes.data(), static_cast<std::size_t>(count));
    }
    const std::size_t end = unread_.find(text) + text.size();
    return std::exchange(unread_, unread_.substr(end)).substr(0, end);
}

int Terminal::wait() { return status_of(std::exchange(process_, 0)); }
