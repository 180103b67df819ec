// A parser from a library would interpret some words, such as [a,b] and {}, and would give the word
// after --steal= to that option. Here each word has one meaning.
#include "cli/options.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

auto into(auto& field, auto parse) {
    return [&field, parse](const std::string& value) { field = parse(value); };
}

auto number(auto& field, std::string_view what, std::uint64_t least, std::uint64_t most) {
    return into(field, [=](std::string_view value) {
        return text::parse_number(value, what, least, most);
    });
}

// A script may write --margin=false, or any of these other ways to say no or yes.
auto flag(bool& field) {
    return into(field, [](const std::string& value) {
        const std::string word = ' ' + text::lower_case(value) + ' ';
        if (std::string_view(" false f no n off disable - ").find(word) != text::npos) return false;
        if (std::string_view("  true t yes y on enable + ").find(word) != text::npos) return true;
        if (!text::begins_like_a_number(value)) {
            text::refuse(value, "an answer", "write true or false");
        }
        return std::atof(value.c_str()) > 0;
    });
}

std::uint64_t parse_mebibytes(std::string_view text) {
    return text::parse_number(text, "a memory limit in MiB", 1, 1U << 30) << 20;
}

Layout parse_layout(std::string_view name) {
    return text::parse_word<Layout>(name, "a layout",
                                    {{"oj", {"{0}.in", "{0}.out"}},
                                     {"yukicoder", {"test_in/{0}.txt", "test_out/{0}.txt"}},
                                     {"kattis", {"data/{1}/{0}.in", "data/{1}/{0}.ans"}}});
}

// -1 is a negative pile, and - a file.
bool is_option(std::string_view word) {
    return word.starts_with('-') &&
           text::has_letter(word.substr(word.starts_with("--") ? 2 : 1, 1));
}

}  // namespace

std::vector<Option> options_of(std::string_view command, Request& r) {
    constexpr auto all = "solve explain analyze table play check cases";
    constexpr auto searches = "solve explain analyze table play";
    const auto of_game = [&r](auto commands, auto name, auto placeholder, auto help,
                              std::string& field) {
        const auto set = [&](const std::string& value) {
            field = value;
            static_cast<void>(std::pair(r.game.rules(), r.game.position({})));  // To refuse it now.
        };
        return Option{commands, name, placeholder, help, set, field, true};
    };
    const auto file = into(r.file, std::identity());
    std::vector<Option> options{
        {searches, "--memory", "MIB", "The most that a search may take",
         into(r.search.memory_limit, parse_mebibytes), std::to_string(r.search.memory_limit >> 20)},
        {"solve", "--margin", "", "Print Taro's final hand minus Jiro's too", flag(r.margin)},
        {"solve", "--file", "FILE", "Read a game a line [-, standard input]", file},
        {"table", "--margin", "", "Give Taro's final hand minus Jiro's", flag(r.margin)},
        {"table", "--csv", "", "Write a row a game, for a spreadsheet", flag(r.csv)},
        {"play", "--as", "taro|jiro|both", "The side that you play", into(r.side, text::parse_side),
         "taro"},
        {"play", "--level", "perfect|easy", "The opponent", into(r.level, text::parse_level),
         "perfect"},
        {"play", "--seed", "N", "Fix the deal and the easy opponent",
         number(r.seed, "a seed", 0, std::numeric_limits<std::uint64_t>::max())},
        {"check", "--quick", "", "Run only the 40 telling inputs", flag(r.quick)},
        {"check", "--keep-going", "", "Run on after a failure, and count", flag(r.keep_going)},
        {"check", "--jobs", "N", "Runs at a time [one a core]",
         number(r.jobs, "a number of jobs", 1, 1024)},
        {"check", "--timeout", "SECONDS", "The time limit of one run",
         into(r.timeout, text::parse_timeout), "5"},
        {"check", "--memory", "MIB", "The memory limit of one run",
         into(r.solution_bytes, parse_mebibytes), "512"},
        {"cases", "--layout", "NAME", "oj, yukicoder or kattis", into(r.layout, parse_layout),
         "oj"},
        {"check cases", "--file", "GAMES",
         "Use the games of this file, not the contest's; - is standard input", file},
        {"solve check cases", "--columns", "LIST",
         "The file's piles, such as 2-5 or 'Pile 1,Pile 2'", into(r.columns, text::parse_columns)},
        {"check cases", "--margin", "", "Ask for the margin, not the winner", flag(r.margin)},
        {"check cases", "--count", "", "Begin each game with its number of piles", flag(r.count)},
        {"check cases", "--batch", "N", "Put up to N games in each input, after their number",
         number(r.batch, "a number of games", 1, judge::max_games)},
        {"cases", "--quick", "", "Write only 40 of the file's games", flag(r.quick)},
        {"cases", "--all", "", "Write all 28,561 inputs, not 40", flag(r.all)},
        {"cases", "--force", "", "Replace cases that exist already", flag(r.force)},
        {"explain analyze check", "--json", "", "Print JSON", flag(r.json)},
        of_game(all, "--take", "AMOUNTS", "What a move may take, such as 1,4,10", r.game.take),
        of_game(all, "--steal", "SHARE", "The share stolen, 0 to 1", r.game.steal),
        of_game(all, "--round", "up|down", "How that share is rounded", r.game.round),
        of_game(searches, "--hands", "T,J", "Taro's and Jiro's hands", r.game.hands),
        of_game(searches, "--turn", "taro|jiro", "Who moves next", r.game.turn),
    };
    std::erase_if(
        options, [&](const Option& option) { return option.commands.find(command) == text::npos; });
    for (const Option& option : options) {
        if (!option.usual.empty()) option.set(option.usual);
    }
    return options;
}

std::vector<std::string> read_options(const std::vector<Option>& options,
                                      std::span<const std::string> words) {
    const auto find = [&](std::string_view word) {
        return std::ranges::find(options, word.substr(0, word.find('=')), &Option::name);
    };
    std::vector<std::string> operands;
    std::set<std::string_view> given;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (!is_option(*word)) {
            operands.push_back(*word);
            continue;
        }
        const auto option = find(*word);
        if (option == options.end()) {
            throw InvalidInput(text::quote(*word) + " is not an option here");
        }
        std::string value = word->substr(std::min(option->name.size() + 1, word->size()));
        try {
            if (!option->placeholder.empty()) {
                if (*word == option->name) {
                    if (++word == words.end() || find(*word) != options.end()) {
                        throw InvalidInput("the value is missing");
                    }
                    value = *word;
                }
                if (value.empty()) throw InvalidInput("the value is empty");
                if (!given.insert(option->name).second) throw InvalidInput("it is given twice");
            }
            option->set(value);
        } catch (const InvalidInput& error) {
            throw InvalidInput(fmt::format("{}: {}", option->name, error.what()));
        }
    }
    return operands;
}

}  // namespace cardsteal::cli
