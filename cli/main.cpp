// Which command is meant, and how the program ends.
#include <fmt/format.h>

#include <exception>
#include <new>
#include <string>
#include <vector>

#include "cardsteal/error.hpp"
#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/views.hpp"
#include "os/system.hpp"
#include "text/cells.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {

namespace {

void print_overview() {
    print_prose(
        "Solves the card game of yukicoder No.102. Taro and Jiro take 1 to 3 cards in turn from "
        "four piles. Emptying a pile steals half of the other's hand, and the larger hand wins. "
        "With no arguments, reads four piles and prints the winner.\n\n"
        "Usage: cardsteal [COMMAND] [OPTION...]\n\nCommands:");
    Glossary summaries;
    for (const Command* command : commands) summaries.emplace_back(command->name, command->summary);
    print_glossary(summaries);
    print_line("\nExamples:");
    print_glossary({{"echo 1 2 3 2 | cardsteal", "the contest's program"},
                    {"cardsteal 1 2 3 2", "short for: cardsteal solve 1 2 3 2"},
                    {"cardsteal explain 3 6 12 4", "why Taro wins"},
                    {localize("cardsteal check -- {python} mine.py"),
                     "the first input that mine.py gets wrong"},
                    {"cardsteal solve --help", "a command's options"},
                    {"cardsteal --version", "the version"}});
}

Status run_command(const Words& words) {
    if (words.empty()) return contest();
    const std::string& first = words.front();
    if (first == "--version" || asks_for_help(first)) {
        asks_for_help(first) ? print_overview() : print_line("cardsteal " CARDSTEAL_VERSION);
        return Status::done;
    }
    std::vector<std::string_view> names;
    for (const Command* command : commands) {
        if (command->name == first) {
            return command->run({*command, {words.begin() + 1, words.end()}});
        }
        names.push_back(command->name);
    }
    // Piles or an option in a command's place mean `solve`.
    if (first.starts_with('-') || text::begins_like_a_number(text::normalize(first))) {
        return solve_command.run({solve_command, words});
    }
    refuse_file_for_pile(first);
    throw InvalidInput(
        fmt::format("{} is neither a pile's size nor a command ({}); see cardsteal --help",
                    text::quote(first), fmt::join(names, ", ")));
}

Status fail(std::string_view cause) {
    try {
        flush();  // The answers before a bad line still count.
    } catch (const os::SystemError& error) {
        if (*error.what() != '\0') note(error.what());
    }
    if (!cause.empty()) note(cause);
    return Status::error;
}

Status run_and_report(int argc, char** argv) {
    try {
        const Status status = run_command(os::begin_program(argc, argv));
        flush();
        return status;
    } catch (const std::bad_alloc&) {
        return fail("the system does not have enough memory");
    } catch (const std::exception& error) {
        return fail(error.what());
    }
}

}  // namespace
}  // namespace cardsteal::cli

// NOLINTNEXTLINE(bugprone-exception-escape): only if there is no memory even for the message.
int main(int argc, char** argv) {
    using namespace cardsteal;
    const cli::Status status = cli::run_and_report(argc, argv);
    os::end_if_interrupted();
    // A script that opens a window for us passes arguments, and must not be kept waiting.
    if (argc == 1 && os::has_own_window()) {
        cli::note("press Enter to close this window");
        cli::open_input()();
    }
    return static_cast<int>(status);
}
