#include "cli/options.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "judge/problem.hpp"
#include "os/system.hpp"
#include "reader/games.hpp"
#include "reader/head.hpp"
#include "text/values.hpp"

namespace cardsteal::cli {

std::uint64_t parse_mebibytes(std::string_view text) {
    return text::parse_number(text, "a memory limit in MiB", 1, 1U << 30) << 20;
}

Option GameSetup::option(const char* name, const char* placeholder, const char* help,
                         std::string& field) {
    const auto set = [&](const std::string& value) {
        field = value;
        check();  // Now, so that the message can name this option.
    };
    return {name, placeholder, help, set, field, true};
}

Options GameSetup::rule_options() {
    return {option("take", "AMOUNTS", "What a move may take, such as 1,4,10", take),
            option("steal", "SHARE", "The share stolen, 0 to 1", steal),
            option("round", "up|down", "How that share is rounded", round)};
}

Options GameSetup::options() {
    search.memory_advice = "--memory MIB raises it";
    return rule_options() + option("hands", "T,J", "Taro's and Jiro's hands", hands) +
           option("turn", "taro|jiro", "Who moves next", turn) +
           Option{"memory", "MIB", "The memory limit of a search",
                  into(search.memory_limit, parse_mebibytes),
                  std::to_string(search.memory_limit >> 20)};
}

OneGame::OneGame(const Arguments& arguments) {
    const Words piles = arguments.read(game_.options() + flag("json", "Print JSON", json));
    if (piles.empty()) arguments.refuse("PILE is required");
    solver = game_.solver(progress_);
    position = game_.position(text::parse_piles(piles));
}

Options GameFile::options(std::string_view placeholder, std::string_view help) {
    return {{"file", placeholder, help, into(path, std::identity())},
            {"columns", "LIST", "The columns of the piles, such as 2-5 or 'Pile 1,Pile 2'",
             into(columns, text::parse_columns)}};
}

reader::GameReader GameFile::open(reader::Purpose purpose,
                                  const std::function<void()>& catch_up) const {
    if (is_typed(path)) {
        note(fmt::format("type one game per line, such as 1 2 3 2; {} ends the input",
                         os::end_of_input_keys));
    }
    return {open_input(path, catch_up), note, columns.value_or(text::PileColumns()), purpose};
}

Options options_of(judge::Format& format) {
    return {flag("margin", "Ask for the margin, not the winner", format.asks_margin),
            flag("count", "Begin each game with its number of piles", format.counts_piles),
            {"batch", "N", "Put up to N games in each input, after their number",
             into_number(format.batch, "a number of games", 1, judge::max_games)}};
}

Options Sequel::options() {
    constexpr auto help = "Use the games of this file, not the contest's; - is standard input";
    return file.options("GAMES", help) + options_of(format) + game.rule_options();
}

judge::Problem Sequel::problem(const Arguments& arguments, judge::Posed posed) const {
    if (file.columns && !file.path) arguments.refuse("--columns requires --file");
    Progress progress("Solving");
    const auto purpose =
        format.counts_piles ? reader::Purpose::games_of_any_size : reader::Purpose::games;
    return {file.path ? std::optional(file.open(purpose)) : std::nullopt, game.solver(progress),
            format, posed};
}

void Sequel::find_answers(judge::Problem& problem, std::span<const judge::CaseId> ids) const {
    Progress progress("Solving");
    problem.find_answers(game.solver(progress), ids);
}

}  // namespace cardsteal::cli
