#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <map>

#include "cli/console.hpp"
#include "cli/request.hpp"
#include "cli/views.hpp"
#include "os/system.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

constexpr auto the_game = "The game";

// One command's options, and the request that they fill.
struct Parser {
    CLI::App app;
    Request request;

    CLI::Option* value(const char* name, const char* placeholder, std::string& text,
                       const char* help) {
        return app.add_option(name, text, fmt::format("{} [{}]", help, text))
            ->type_name(placeholder);
    }

    // Bound directly, an empty value would count as none in some versions of CLI11.
    CLI::Option* value(const char* name, const char* placeholder, std::optional<std::string>& text,
                       const char* help) {
        const auto set = [&text](const std::string& given) { text = given; };
        return app.add_option_function<std::string>(name, set, help)->type_name(placeholder);
    }

    bool has(const char* name) const { return app.get_option_no_throw(name) != nullptr; }

    CLI::Option* flag(const char* name, bool& given, const std::string& help) {
        return app.add_flag(name, given, help);
    }

    CLI::Option* piles(const char* name = "PILE", const char* help = "The cards in each pile") {
        value("--hands", "T,J", request.game.hands, "Taro's and Jiro's hands")->group(the_game);
        value("--turn", "taro|jiro", request.game.turn, "Who moves next")->group(the_game);
        CLI::Option* const piles = app.add_option(name, request.piles, help);
        value("--memory", "MIB", request.memory, "The most that a search may take");
        return piles;
    }

    CLI::Option* columns() {
        return value("--columns", "LIST", request.columns,
                     "The file's piles, such as 2-5 or 'Pile 1,Pile 2'");
    }

    void sequel() {
        value("--file", "GAMES", request.file,
              "Use the games of this file, not the contest's; - is standard input");
        columns()->needs("--file");
        flag("--margin", request.margin, "Ask for the margin, not the winner");
        flag("--count", request.count, "Begin each input with its number of piles");
    }

    void rules() {
        text::GameOptions& game = request.game;
        value("--take", "AMOUNTS", game.take, "What a move may take, such as 1,4,10")
            ->group(the_game);
        value("--steal", "SHARE", game.steal, "The share stolen, 0 to 1")->group(the_game);
        value("--round", "up|down", game.round, "How that share is rounded")->group(the_game);
    }
};

struct Subcommand {
    std::string_view name;
    std::string_view operands;
    std::string_view summary;
    std::array<std::string_view, 2> examples;
    Status (*run)(const Request&);
    void (*declare)(Parser&, Request&);
};

constexpr auto subcommands = std::to_array<Subcommand>({
    {"solve",
     "[PILE...]",
     "Print who wins",
     {"--margin 40 40 40 40", "--take 1,4,10 --file games.csv"},
     solve,
     [](Parser& add, Request& request) {
         add.piles();
         add.flag("--margin", request.margin, "Print Taro's final hand minus Jiro's too");
         add.value("--file", "FILE", request.file, "Read a game a line [-, standard input]")
             ->excludes("PILE");
         add.columns()->excludes("PILE");
     }},
    {"explain",
     "PILE...",
     "Say why, and list the winning moves",
     {"1 2 3 2", "--round down --json 1 1"},
     explain,
     [](Parser& add, Request& request) {
         add.piles()->required();
         add.flag("--json", request.json, "Print JSON");
     }},
    {"analyze",
     "PILE...",
     "Show every move's value and a perfect game",
     {"1 2 3 2", "--hands 2,1 --turn jiro 6 9"},
     analyze,
     [](Parser& add, Request& request) {
         add.piles()->required();
         add.flag("--json", request.json, "Print JSON");
     }},
    {"table",
     "RANGE...",
     "Show many games at a glance",
     {"--take 1,3,4 1-30", "--margin 1-13 1-13"},
     table,
     [](Parser& add, Request& request) {
         add.piles("RANGE", "One pile: a size, or FIRST-LAST")->required();
         add.flag("--margin", request.margin, "Give Taro's final hand minus Jiro's");
         add.flag("--csv", request.csv, "Write a row a game, for a spreadsheet");
     }},
    {"play",
     "[PILE...]",
     "Play a game in the terminal",
     {"--level easy", "--as jiro 3 6 12 4"},
     play,
     [](Parser& add, Request& request) {
         add.piles();
         add.value("--as", "taro|jiro|both", request.side, "The side that you play");
         add.value("--level", "perfect|easy", request.level, "The opponent");
         add.value("--seed", "N", request.seed, "Fix the deal and the easy opponent");
     }},
    {"check",
     "-- COMMAND...",
     "Find where a solution goes wrong",
     {"-- {compiled}", "--quick -- {python} mine.py"},
     check,
     [](Parser& add, Request& request) {
         add.app.add_option("COMMAND", request.solution, "The solution and its arguments");
         add.flag("--quick", request.quick, "Run only the 40 telling inputs");
         add.flag("--keep-going", request.keep_going, "Run on after a failure, and count");
         add.value("--jobs", "N", request.jobs, "Runs at a time [one a core]");
         add.value("--timeout", "SECONDS", request.timeout, "The time limit of one run");
         add.value("--memory", "MIB", request.solution_memory, "The memory limit of one run");
         add.sequel();
         add.flag("--json", request.json, "Print JSON");
     }},
    {"cases",
     "DIR",
     "Write test cases for a judge",
     {"test", "problem --layout kattis --steal 1/3"},
     cases,
     [](Parser& add, Request& request) {
         add.app.add_option("DIR", request.directory, "Where to write")->required();
         add.value("--layout", "NAME", request.layout, "oj, yukicoder or kattis");
         add.sequel();
         add.flag("--quick", request.quick, "Write only 40 of the file's games");
         add.flag("--all", request.all, "Write all 28,561 inputs, not 40")
             ->excludes("--file", "--quick");
         add.flag("--force", request.force, "Replace cases that exist already");
     }},
});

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

// CLI11's own help has one width, and its layout changes between versions.
void print_help(const Subcommand& command, const CLI::App& app) {
    print_prose(fmt::format("{}.\n\nUsage: cardsteal {} [OPTION...] {}", command.summary,
                            command.name, command.operands));
    std::map<bool, Glossary> groups;
    for (const CLI::Option* option : app.get_options()) {
        if (option == app.get_help_ptr()) continue;
        const bool takes_value = option->nonpositional() && option->get_expected_min() > 0;
        groups[option->get_group() == the_game].emplace_back(
            option->get_name() + (takes_value ? " " + option->get_type_name() : ""),
            option->get_description());
    }
    for (const auto& [changes_game, options] : groups) {
        print("\n{}:\n", changes_game ? the_game : "Options");
        print_glossary(options);
    }
    print_line("\nExamples:");
    for (const std::string_view example : command.examples) {
        print_prose(fmt::format("  cardsteal {} {}", command.name, localize(example)), 2);
    }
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
    throw InvalidInput(fmt::format("{} is neither a pile's size nor a command ({})",
                                   text::quote(first), fmt::join(names, ", ")));
}

// The parser would interpret some of a solution's arguments, such as [a,b] and ++.
std::vector<std::string> take_solution(std::vector<std::string>& arguments) {
    const auto dashes = std::ranges::find(arguments, "--");
    std::vector<std::string> solution(dashes == arguments.end() ? dashes : dashes + 1,
                                      arguments.end());
    arguments.erase(dashes, arguments.end());
    return solution;
}

Status run_subcommand(std::vector<std::string> arguments) {
    const Subcommand& command = take_subcommand(arguments);
    Parser parser;
    Request& request = parser.request;
    parser.app.allow_windows_style_options(false);
    parser.rules();
    command.declare(parser, request);
    const auto solution =
        parser.has("COMMAND") ? take_solution(arguments) : std::vector<std::string>();
    try {
        parser.app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        print_help(command, parser.app);
        return Status::done;
    } catch (const CLI::ParseError& error) {
        throw InvalidInput(
            fmt::format("{}; see cardsteal {} --help", text::escape(error.what()), command.name));
    }
    // The parser takes [1,500] for two piles and [] for none, which would get past the reader.
    for (const std::string& word : arguments) {
        if (parser.has("--turn") && word.starts_with('[') && word != request.file) {
            text::parse_pile(word);
        }
    }
    request.solution.insert(request.solution.end(), solution.begin(), solution.end());
    return command.run(request);
}

}  // namespace

Status run(std::vector<std::string> arguments) {
    if (arguments.empty()) return contest();
    const std::string& first = arguments.front();
    if (first == "--version") {
        print_line("cardsteal " CARDSTEAL_VERSION);
    } else if (first != "help" && first != "--help" && first != "-h") {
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
