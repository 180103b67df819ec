#include <CLI/CLI.hpp>

#include <algorithm>
#include <utility>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "text/game_reader.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

constexpr auto about =
    R"(Solves the card game of yukicoder No.102. Taro and Jiro take 1 to 3 cards in
turn from four piles. Emptying a pile steals half of the other's hand, and the
larger hand wins. With no arguments, reads four piles and prints the winner.
)";

constexpr auto examples = R"(Examples:
  echo 1 2 3 2 | cardsteal              the contest's program
  cardsteal 1 2 3 2                     short for: cardsteal solve 1 2 3 2
  cardsteal explain 3 6 12 4            why Taro wins
  cardsteal play                        a game against the program
  cardsteal check -- python3 mine.py    the first input that mine.py gets wrong
  cardsteal solve --help                a command's options)";

CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& placeholder,
                       std::string& value, const std::string& help) {
    return command.add_option(name, value, fmt::format("{} [{}]", help, value))
        ->type_name(placeholder);
}

CLI::App& add_command(CLI::App& app, Request& request, const std::string& name,
                      const std::string& summary, const std::string& example) {
    CLI::App& command = *app.add_subcommand(name, summary);
    command.footer("Examples:\n" + example);
    text::GameOptions& game = request.game;
    for (CLI::Option* option :
         {add_value(command, "--take", "AMOUNTS", game.take,
                    "What a move may take, such as 1,4,10"),
          add_value(command, "--steal", "SHARE", game.steal, "The share stolen, 0 to 1"),
          add_value(command, "--round", "up|down", game.round, "How that share is rounded")}) {
        option->group("The game");
    }
    return command;
}

void add_position(CLI::App& command, Request& request, bool piles_required) {
    command.add_option("PILE", request.piles, "The cards in each pile")
        ->type_name("")
        ->required(piles_required);
    text::GameOptions& game = request.game;
    add_value(command, "--hands", "T,J", game.hands, "Taro's and Jiro's hands")->group("The game");
    add_value(command, "--turn", "taro|jiro", game.turn, "Who moves next")->group("The game");
    add_value(command, "--memory", "MIB", request.memory, "The most that a search may take");
}

void add_commands(CLI::App& app, Request& request) {
    CLI::App& solve = add_command(app, request, "solve", "Print who wins",
                                  "  cardsteal solve --margin 40 40 40 40\n"
                                  "  cardsteal solve --take 1,4,10 --file games.csv");
    add_position(solve, request, false);
    solve.add_flag("--margin", request.margin, "Print Taro's final hand minus Jiro's too");
    solve.add_option("--file", request.file, "Read a game a line [standard input]")
        ->type_name("FILE")
        ->excludes("PILE");

    CLI::App& explain = add_command(app, request, "explain", "Say why, and list the winning moves",
                                    "  cardsteal explain 1 2 3 2\n"
                                    "  cardsteal explain --round down --json 1 1");
    add_position(explain, request, true);
    explain.add_flag("--json", request.json, "Print JSON");

    CLI::App& analyze =
        add_command(app, request, "analyze", "Show every move's value and a perfect game",
                    "  cardsteal analyze 1 2 3 2\n"
                    "  cardsteal analyze --hands 2,1 --turn jiro 6 9");
    add_position(analyze, request, true);
    analyze.add_flag("--json", request.json, "Print JSON");

    CLI::App& play = add_command(app, request, "play", "Play a game in the terminal",
                                 "  cardsteal play\n"
                                 "  cardsteal play --as jiro --level easy 3 6 12 4");
    add_position(play, request, false);
    add_value(play, "--as", "taro|jiro|both", request.side, "The side that you play");
    add_value(play, "--level", "perfect|easy", request.level, "The opponent");
    play.add_option("--seed", request.seed, "Fix the deal and the easy opponent")->type_name("N");

    CLI::App& check = add_command(app, request, "check", "Find where a solution goes wrong",
                                  "  cardsteal check -- ./a.out\n"
                                  "  cardsteal check --quick -- python3 mine.py");
    check.add_option("COMMAND", request.solution, "After --, the solution and its arguments")
        ->type_name("");
    check.add_flag("--quick", request.quick, "Run 40 inputs, not all 28,561");
    check.add_flag("--keep-going", request.keep_going, "Run on after a failure, and count");
    check.add_option("--jobs", request.jobs, "Runs at a time [one a core]")->type_name("N");
    add_value(check, "--timeout", "SECONDS", request.timeout, "The time limit of one run");
    check.add_flag("--json", request.json, "Print JSON");

    CLI::App& cases = add_command(app, request, "cases", "Write test cases for a judge",
                                  "  cardsteal cases test && oj test -d test\n"
                                  "  cardsteal cases problem --layout kattis --steal 1/3");
    cases.add_option("DIR", request.directory, "Where to write")->type_name("")->required();
    add_value(cases, "--layout", "NAME", request.layout, "oj, yukicoder or kattis");
    cases.add_flag("--all", request.all, "Write all 28,561 inputs, not 40");
    cases.add_flag("--force", request.force, "Replace cases that exist already");
}

void name_the_command(const CLI::App& app, std::vector<std::string>& arguments) {
    std::string& first = arguments.front();
    if (first == "help") first = "--help";
    if (first == "--help" || first == "-h" || first == "--version") return;
    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
    if (std::count(names.begin(), names.end(), first) > 0) return;
    if (!first.starts_with('-') && !text::begins_like_a_number(text::normalize(first))) {
        throw InvalidInput(fmt::format("{} is neither a pile's size nor a command ({})",
                                       text::quote(first), fmt::join(names, ", ")));
    }
    arguments.insert(arguments.begin(), "solve");
}

// The parser would interpret some of a solution's arguments, such as [a,b] and ++.
std::vector<std::string> split_off_solution(std::vector<std::string>& arguments) {
    const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
    if (arguments.front() != "check" || dashes == arguments.end()) return {};
    std::vector<std::string> solution(dashes + 1, arguments.end());
    arguments.erase(dashes, arguments.end());
    return solution;
}

}  // namespace

Solver Request::solver() const {
    const std::uint64_t mebibytes =
        text::parse_number(memory, "a memory limit in MiB", 1, 1U << 30);
    return Solver(game.rules(), {.memory_limit = mebibytes << 20,
                                 .progress = [bar = ProgressBar("Searching")](double done) mutable {
                                     bar.show(done);
                                     return true;
                                 }});
}

Position Request::position() const { return game.position(text::parse_piles(piles)); }

Status run(std::vector<std::string> arguments) {
    // Start-up is the whole cost of the contest's program, so it builds no parser.
    if (arguments.empty()) {
        contest();
        return Status::done;
    }
    Request request;
    CLI::App app(about, "cardsteal");
    app.set_version_flag("--version", "cardsteal " CARDSTEAL_VERSION, "Print the version and exit");
    app.require_subcommand(1);
    add_commands(app, request);
    app.footer(examples);
    name_the_command(app, arguments);

    const std::vector<std::string> solution = split_off_solution(arguments);
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        print("{}", app.help());
        return Status::done;
    } catch (const CLI::CallForVersion& version) {
        print("{}\n", version.what());
        return Status::done;
    } catch (const CLI::ParseError& error) {
        throw InvalidInput(fmt::format("{}; see cardsteal {} --help", text::escape(error.what()),
                                       arguments.front()));
    }
    // The parser takes [1,500] for two piles, which would get past the reader's checks.
    for (const std::string& word : arguments) {
        if (!request.piles.empty() && word.starts_with('[')) text::parse_pile(word);
    }
    request.solution.insert(request.solution.end(), solution.begin(), solution.end());

    if (app.got_subcommand("check")) return check(request);
    if (app.got_subcommand("solve")) solve(request);
    if (app.got_subcommand("explain")) explain(request);
    if (app.got_subcommand("analyze")) analyze(request);
    if (app.got_subcommand("play")) play(request);
    if (app.got_subcommand("cases")) cases(request);
    return Status::done;
}

}  // namespace cardsteal::cli
