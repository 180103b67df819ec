#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <getopt.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <system_error>
#include <vector>

#include "cardsteal/error.hpp"
#include "cli/console.hpp"
#include "cli/views.hpp"
#include "os/shell.hpp"
#include "os/system.hpp"
#include "text/cells.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

void print_help(const Command& command, const Options& options) {
    print_prose(fmt::format("{}.\n\nUsage: cardsteal {} [OPTION...] {}", command.summary,
                            command.name, command.usage));
    std::map<bool, Glossary> groups;
    groups[false].emplace_back(command.operand);
    for (const Option& option : options) {
        groups[option.changes_game].emplace_back(
            text::trim(fmt::format("--{} {}", option.name, option.placeholder)),
            std::string(option.help) +
                (option.default_value.empty() ? "" : " [" + option.default_value + "]"));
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

// -1 is a negative pile, and - a file.
bool looks_like_option(std::string_view word) {
    return word.starts_with('-') &&
           text::has_letter(word.substr(word.starts_with("--") ? 2 : 1, 1));
}

// By the whole name: getopt_long alone would take --col for --columns, until --colour came along.
const Option* option_named(std::string_view word, const Options& options) {
    const auto found = std::ranges::find_if(options, [&](const Option& option) {
        return word.substr(0, word.find('=')) == fmt::format("--{}", option.name);
    });
    return found == options.end() ? nullptr : &*found;
}

// `value` is null if getopt_long found none.
void set(const Option& option, const char* value, const Options& options) {
    if (option.placeholder.empty()) {
        if (value != nullptr) throw InvalidInput("it is a flag, and takes no value");
    } else if (value == nullptr || option_named(value, options) != nullptr) {
        throw InvalidInput("the value is missing");
    } else if (*value == '\0') {
        throw InvalidInput("the value is empty");
    }
    option.set(value != nullptr ? value : "");
}

}  // namespace

Arguments::Arguments(const Command& command, const Words& words)
    : command_(command), words_(words.begin(), std::ranges::find(words, "--")) {
    if (words_.size() < words.size()) {
        after_dashes.emplace(words.begin() + std::ssize(words_) + 1, words.end());
    }
}

Words Arguments::read(const Options& options) const {
    if (std::ranges::any_of(words_, asks_for_help)) {
        print_help(command_, options);
        flush();
        std::exit(0);
    }
    std::vector<::option> table;
    for (const Option& option : options) {
        if (!option.default_value.empty()) option.set(option.default_value);
        // To refuse the = of a flag, we must hear of it.
        const int kind = option.placeholder.empty() ? optional_argument : required_argument;
        table.push_back({option.name, kind, nullptr, 0});
    }
    table.emplace_back();
    std::vector<char*> argv{const_cast<char*>("cardsteal")};
    for (const std::string& word : words_) argv.push_back(const_cast<char*>(word.c_str()));
    const auto argc = static_cast<int>(argv.size());
    argv.push_back(nullptr);

    // With "-:" getopt_long keeps the words in their order, and leaves the messages to us.
    Words operands;
    std::set<const Option*> given;
    for (int at = optind, code = 0;
         (code = getopt_long(argc, argv.data(), "-:", table.data(), nullptr)) != -1; at = optind) {
        if (optind == at) continue;  // getopt_long goes through -12 digit by digit.
        const std::string_view word = argv[static_cast<std::size_t>(at)];
        if (!looks_like_option(word)) {
            operands.emplace_back(word);
            continue;
        }
        const Option* const option = option_named(word, options);
        if (option == nullptr) refuse(text::quote(word) + " is not an option here");
        try {
            set(*option, code == 0 ? optarg : nullptr, options);
            if (!option->placeholder.empty() && !given.insert(option).second) {
                throw InvalidInput("it is given twice");
            }
        } catch (const InvalidInput& error) {
            refuse(fmt::format("--{}: {}", option->name, error.what()));
        }
    }
    if (optind < argc) {  // musl's stops at a lone -.
        refuse("unexpected argument " + text::quote(argv[static_cast<std::size_t>(optind)]));
    }
    if (after_dashes) operands.insert(operands.end(), after_dashes->begin(), after_dashes->end());
    return operands;
}

void Arguments::refuse(std::string_view cause) const {
    throw InvalidInput(fmt::format("{}; see cardsteal {} --help", cause, command_.name));
}

std::string localize(std::string_view example) {
    return fmt::format(fmt::runtime(example), fmt::arg("python", os::python),
                       fmt::arg("compiled", os::compiled_program));
}

void refuse_file_for_pile(const std::string& word) {
    std::error_code ignored;
    if (text::is_whole_number(text::normalize(word)) ||
        !is_regular_file(os::to_path(word), ignored)) {
        return;
    }
    throw InvalidInput(fmt::format("{} is a file, not a pile's size. Try:\n    cardsteal solve {}",
                                   text::quote(word, 200), os::for_shell({"--file", word})));
}

}  // namespace cardsteal::cli
