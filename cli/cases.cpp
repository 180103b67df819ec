#include <algorithm>
#include <array>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/judge/file_set.hpp"
#include "cli/judge/problem.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

// Paths under the directory, from a case's name and then "sample" or "secret".
struct Layout {
    std::string_view name;
    std::string_view input;
    std::string_view answer;
};

constexpr std::array<Layout, 3> layouts{{
    {"oj", "{0}.in", "{0}.out"},
    {"yukicoder", "test_in/{0}.txt", "test_out/{0}.txt"},
    {"kattis", "data/{1}/{0}.in", "data/{1}/{0}.ans"},
}};

}  // namespace

void cases(const Request& request) {
    const auto* const layout = std::ranges::find(layouts, request.layout, &Layout::name);
    if (layout == layouts.end()) {
        throw InvalidInput(text::quote(request.layout) +
                           " is not a layout: write oj or yukicoder or kattis");
    }
    if (request.directory.empty()) throw InvalidInput("the directory's name is empty");

    const Problem problem(request.game.rules());
    const std::vector<CaseId> samples = problem.samples();
    const auto is_sample = [&](CaseId id) { return std::ranges::count(samples, id) > 0; };
    std::vector<CaseId> ids = request.all ? problem.all_cases() : problem.chosen_cases();
    std::ranges::sort(ids, {}, [&](CaseId id) { return std::pair(!is_sample(id), id); });

    std::vector<File> files;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const std::string number =
            fmt::format("{:0{}}", i + 1, fmt::formatted_size("{}", ids.size()));
        const auto path = [&](std::string_view pattern) {
            return std::filesystem::path(request.directory) /
                   fmt::format(fmt::runtime(pattern), number,
                               is_sample(ids[i]) ? "sample" : "secret");
        };
        files.push_back({path(layout->input), problem.input_text(ids[i]) + '\n'});
        files.push_back({path(layout->answer), std::string(name(problem.answers[ids[i]])) + '\n'});
    }
    write_all_or_none(files, request.force);
    note(fmt::format("wrote {} cases to {}", ids.size(), text::quote(request.directory, 200)));
}

}  // namespace cardsteal::cli
