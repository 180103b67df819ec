// Runs the built program as a user does, from a shell in a fresh directory.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

using nlohmann::json;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

#if defined(__has_feature)
inline constexpr bool sanitized = __has_feature(address_sanitizer);
#else
inline constexpr bool sanitized = false;
#endif

/// Whether the program was built to use POSIX alone, as on macOS.
inline constexpr bool portable = PORTABLE;

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

std::string read_file(const std::filesystem::path& path);
/// With single spaces for all blanks, so that a sentence matches wherever its lines break.
std::string unwrapped(const std::string& text);
/// The most columns that a line takes, up to a line feed or a carriage return.
std::size_t widest_line(const std::string& text);
/// False if the condition still fails after a long wait.
bool eventually(const std::function<bool()>& condition);

/// A test with a directory of its own, and the program and the solutions on its PATH.
class Shell : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    static Outcome run(const std::string& script, const std::string& input = "");
    /// The output of a script that must succeed without a word on standard error.
    static std::string output_of(const std::string& script, const std::string& input = "");
    /// The message of a script that must exit with status 2 and no output.
    static std::string error_of(const std::string& script, const std::string& input = "");

private:
    std::filesystem::path directory_;
};

/// A command on a pseudo-terminal.
class Terminal {
public:
    explicit Terminal(const std::string& command, unsigned short columns = 80);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    void type(std::string_view keys) const;
    /// What appears up to and with `text`, or up to the end if it never comes.
    std::string read_until(std::string_view text);
    /// As a shell gives it: 128 and the number for a signal.
    int wait();
    [[nodiscard]] pid_t process() const { return process_; }

private:
    int master_ = -1;
    pid_t process_ = 0;
    std::string unread_;
};
