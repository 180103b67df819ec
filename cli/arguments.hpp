// What a command is made of, and how it reads the words after its name.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/values.hpp"

namespace cardsteal::cli {

using Words = std::vector<std::string>;

struct Option {
    const char* name;              ///< Without its dashes.
    std::string_view placeholder;  ///< For its value. A flag has none.
    std::string_view help;
    std::function<void(const std::string&)> set;  ///< Throws InvalidInput for a bad value.
    std::string default_value{};                  ///< What `set` gets if it is not given.
    bool changes_game = false;
};
using Options = std::vector<Option>;

template <class More>  // One option, or a group.
Options operator+(Options options, const More& more) {
    for (const Option& option : Options{more}) options.push_back(option);
    return options;
}

inline Option flag(const char* name, std::string_view help, bool& field) {
    return {name, "", help, [&field](const std::string&) { field = true; }};
}

auto into(auto& field, auto parse) {
    return [&field, parse](const std::string& value) { field = parse(value); };
}

auto into_number(auto& field, std::string_view what, std::uint64_t least, std::uint64_t most) {
    return into(field, [=](auto& value) { return text::parse_number(value, what, least, most); });
}

enum class Status : std::uint8_t { done = 0, solution_failed = 1, error = 2 };

class Arguments;

using Operand = std::pair<std::string_view, std::string_view>;  ///< A name and its meaning.

struct Command {
    std::string_view name;
    std::string_view summary;
    std::string_view usage;  ///< Of its operands.
    Operand operand;
    std::array<std::string_view, 2> examples;
    Status (*run)(const Arguments&);  ///< Throws on an error.
};

// Each command has its file in commands/.
Status contest();
extern const Command solve_command, explain_command, analyze_command, table_command, play_command,
    check_command, cases_command, answer_command;
inline constexpr std::array commands{&solve_command, &explain_command, &analyze_command,
                                     &table_command, &play_command,    &check_command,
                                     &cases_command, &answer_command};

class Arguments {
public:
    Arguments(const Command& command, const Words& words);

    /// Sets these options, and gives the other words as they were typed. For --help it prints that
    /// and exits.
    [[nodiscard]] Words read(const Options& options) const;
    /// Throws InvalidInput, and points to the help.
    [[noreturn]] void refuse(std::string_view cause) const;

    std::optional<Words> after_dashes;  ///< The words after `--`, none of which is an option.

private:
    const Command& command_;
    Words words_;
};

inline bool asks_for_help(std::string_view word) { return word == "--help" || word == "-h"; }

/// With this system's words for {python} and {compiled}.
std::string localize(std::string_view example);

/// A file's name in a pile's place gets a message with the option to type.
void refuse_file_for_pile(const std::string& word);

}  // namespace cardsteal::cli
