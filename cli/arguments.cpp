// Which command is meant, its help, and what it needs besides its options.
#include <algorithm>
#include <array>
#include <map>

#include "cli/options.hpp"
#include "cli/views.hpp"
#include "judge/advice.hpp"
#include "os/system.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

struct Subcommand {
    std::string_view name;
    Status (*run)(const Request&);
    std::string_view summary;
    std::string_view operands;  // In brackets if they may be left out.
    std::string_view meaning;
    std::array<std::string_view, 2> examples;
};

constexpr auto each_pile = "The cards in each pile";

// clang-format off
constexpr auto subcommands = std::to_array<Subcommand>({
    {"solve", solve, "Print who wins", "[PILE...]", each_pile,
     {"--margin 40 40 40 40", "--take 1,4,10 --file games.csv"}},
    {"explain", explain, "Say why, and list the winning moves", "PILE...", each_pile,
     {"1 2 3 2", "--round down --json 1 1"}},
    {"analyze", analyze, "Show every move's value and a perfect game", "PILE...", each_pile,
     {"1 2 3 2", "--hands 2,1 --turn jiro 6 9"}},
    {"table", table, "Show many games at a glance", "RANGE...", "One pile: a size, or FIRST-LAST",
     {"--take 1,3,4 1-30", "--margin 1-13 1-13"}},
    {"play", play, "Play a game in the terminal", "[PILE...]", each_pile,
     {"--level easy", "--as jiro 3 6 12 4"}},
    {"check", check, "Find where a solution goes wrong", "-- COMMAND...",
     "The solution and its arguments", {"-- {compiled}", "--quick -- {python} mine.py"}},
    {"cases", cases, "Write test cases for a judge", "DIR", "Where to write",
     {"test", "problem --layout kattis --steal 1/3"}},
});
// clang-format on

bool asks_for_help(std::string_view word) { return word == "--help" || word == "-h"; }

// In the words of this system.
std::string localize(std::string_view example) {
    return fmt::format(fmt::runtime(example), fmt::arg("python", os::python),
                       fmt::arg("compiled", os::compiled_program));
}

void print_overview() {
    print_prose(
        "Solves the card game of yukicoder No.102. Taro and Jiro take 1 to 3 cards in turn from "
        "four piles. Emptying a pile steals half of the other's hand, and the larger hand wins. "
        "With no arguments, reads four piles and prints the winner.\n\n"
        "Usage: cardsteal [COMMAND] [OPTION...]\n\nCommands:");
    Glossary commands;
    for (const Subcommand& command : subcommands) {
        commands.emplace_back(command.name, command.summary);
    }
    print_glossary(commands);
    print_line("\nExamples:");
    print_glossary({{"echo 1 2 3 2 | cardsteal", "the contest's program"},
                    {"cardsteal 1 2 3 2", "short for: cardsteal solve 1 2 3 2"},
                    {"cardsteal explain 3 6 12 4", "why Taro wins"},
                    {localize("cardsteal check -- {python} mine.py"),
                     "the first input that mine.py gets wrong"},
                    {"cardsteal solve --help", "a command's options"},
                    {"cardsteal --version", "the version"}});
}

// PILE for [PILE...].
std::string operand_of(const Subcommand& command) {
    std::string name(command.operands);
    std::erase_if(name, [](char c) { return c < 'A' || c > 'Z'; });
    return name;
}

void print_help(const Subcommand& command, const std::vector<Option>& options) {
    print_prose(fmt::format("{}.\n\nUsage: cardsteal {} [OPTION...] {}", command.summary,
                            command.name, command.operands));
    std::map<bool, Glossary> groups;
    groups[false].emplace_back(operand_of(command), command.meaning);
    for (const Option& option : options) {
        groups[option.changes_game].emplace_back(
            text::trim(fmt::format("{} {}", option.name, option.placeholder)),
            std::string(option.help) + (option.usual.empty() ? "" : " [" + option.usual + "]"));
    }
    for (const auto& [changes_game, glossary] : groups) {
        print("\n{}:\n", changes_game ? "The game" : "Options");
        print_glossary(glossary);
    }
    print_line("\nExamples:");
    for (const std::string_view example : command.examples) {
        print_prose(fmt::format("  cardsteal {} {}", command.name, localize(example)), 2);
    }
}

void refuse_file_for_pile(const std::string& word) {
    std::error_code ignored;
    if (text::is_whole_number(text::normalize(word)) ||
        !is_regular_file(os::to_path(word), ignored)) {
        return;
    }
    throw InvalidInput(fmt::format("{} is a file, not a pile's size. Try:\n    cardsteal solve {}",
                                   text::quote(word, 200), judge::for_shell({"--file", word})));
}

// Takes the command's name out of the arguments. Piles or an option in its place mean `solve`.
const Subcommand& take_subcommand(std::vector<std::string>& arguments) {
    const std::string first = arguments.front();
    std::vector<std::string_view> names;
    for (const Subcommand& command : subcommands) {
        names.push_back(command.name);
        if (command.name != first) continue;
        arguments.erase(arguments.begin());
        return command;
    }
    if (first.starts_with('-') || text::begins_like_a_number(text::normalize(first))) {
        return subcommands.front();
    }
    refuse_file_for_pile(first);
    throw InvalidInput(fmt::format("{} is neither a pile's size nor a command ({})",
                                   text::quote(first), fmt::join(names, ", ")));
}

// What the words ask for that makes no sense together; empty if nothing.
std::string conflict_in(const Subcommand& command, const Request& request) {
    const std::size_t operands = request.operands.size();
    const bool is_solve = command.run == solve;
    if (command.run == check && operands == 0) {
        return localize("check needs a solution to run, as in: cardsteal check -- {compiled}");
    }
    if (operands == 0 && !command.operands.starts_with('[')) {
        return operand_of(command) + " is required";
    }
    if (operands > 1 && !command.operands.ends_with('.') && !command.operands.ends_with(']')) {
        return fmt::format("there is one {}, so {} is too much", operand_of(command),
                           text::quote(request.operands[1]));
    }
    if (is_solve && operands > 0 && (request.file || request.columns)) {
        return "PILE excludes --file and --columns";
    }
    if (!is_solve && request.columns && !request.file) return "--columns requires --file";
    return request.all && (request.file || request.quick) ? "--all excludes --file and --quick"
                                                          : "";
}

Status run_subcommand(std::vector<std::string> arguments) {
    const Subcommand& command = take_subcommand(arguments);
    Request request;
    const std::vector<Option> options = options_of(command.name, request);
    const auto dashes = std::ranges::find(arguments, "--");  // No word after it is an option.
    if (std::any_of(arguments.begin(), dashes, asks_for_help)) {
        print_help(command, options);
        return Status::done;
    }
    try {
        request.operands = read_options(options, {arguments.begin(), dashes});
        if (dashes != arguments.end()) {
            request.operands.insert(request.operands.end(), dashes + 1, arguments.end());
        }
        if (const std::string conflict = conflict_in(command, request); !conflict.empty()) {
            throw InvalidInput(conflict);
        }
    } catch (const InvalidInput& error) {
        throw InvalidInput(fmt::format("{}; see cardsteal {} --help", error.what(), command.name));
    }
    if (command.run == solve && request.operands.size() == 1) {
        refuse_file_for_pile(request.operands.front());
    }
    return command.run(request);
}

}  // namespace

Status run(std::vector<std::string> arguments) {
    if (arguments.empty()) return contest();
    const std::string& first = arguments.front();
    if (first == "--version") {
        print_line("cardsteal " CARDSTEAL_VERSION);
    } else if (first != "help" && !asks_for_help(first)) {
        return run_subcommand(std::move(arguments));
    } else if (arguments.size() > 1 &&
               std::ranges::count(subcommands, arguments[1], &Subcommand::name) > 0) {
        return run_subcommand({arguments[1], "--help"});
    } else {
        print_overview();
    }
    return Status::done;
}

}  // namespace cardsteal::cli
