#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/request.hpp"

namespace cardsteal::cli {

struct Option {
    std::string_view commands;  ///< Those that have it, with spaces between.
    std::string_view name;
    std::string_view placeholder;  ///< For its value. A flag has none.
    std::string_view help;
    std::function<void(const std::string&)> set;  ///< Throws InvalidInput for a bad value.
    std::string usual{};                          ///< Its value where it is not given.
    bool changes_game = false;
};

/// The options of this command, each of which sets its part of `request`, at first to the usual.
std::vector<Option> options_of(std::string_view command, Request& request);

/// Sets the options, and gives the other words as they were typed.
std::vector<std::string> read_options(const std::vector<Option>& options,
                                      std::span<const std::string> words);

}  // namespace cardsteal::cli
