#include <algorithm>
#include <set>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "judge/file_set.hpp"
#include "judge/test_set.hpp"
#include "os/system.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

// Paths under the directory, from a case's name and then "sample" or "secret".
struct Layout {
    std::string_view input;
    std::string_view answer;
};

Layout parse_layout(std::string_view name) {
    return text::parse_word<Layout>(name, "a layout",
                                    {{"oj", {"{0}.in", "{0}.out"}},
                                     {"yukicoder", {"test_in/{0}.txt", "test_out/{0}.txt"}},
                                     {"kattis", {"data/{1}/{0}.in", "data/{1}/{0}.ans"}}});
}

// A setter who changes the rules wants to hear if that makes no new problem.
void note_if_dull(const judge::Problem& problem) {
    if (problem.rules() == Rules() || problem.size() == 1) return;
    Solver contest;
    std::set<std::string> answers;
    bool is_new = problem.asks_margin();
    for (const judge::CaseId id : all_cases(problem)) {
        answers.insert(problem.answer_text(id));
        is_new = is_new || problem.winner(id) != contest.winner(Position(problem.piles(id)));
    }
    if (answers.size() == 1) {
        note(fmt::format("these rules give only one answer, {}, on every input", *answers.begin()));
    } else if (!is_new) {
        note("these rules change no answer: a solution of the contest's problem passes too");
    }
}

}  // namespace

Status cases(const Request& request) {
    const Layout layout = parse_layout(request.layout);
    if (request.directory.empty()) throw InvalidInput("the directory's name is empty");
    Progress progress;
    const judge::Problem problem = request.problem(request.inputs(), progress);

    const std::vector<judge::CaseId> sample_ids = samples(problem);
    const auto is_sample = [&](judge::CaseId id) { return std::ranges::count(sample_ids, id) > 0; };
    std::vector<judge::CaseId> ids = request.all || request.file
                                         ? all_cases(problem)
                                         : telling_cases(problem, mistakes_in(problem));
    std::ranges::sort(ids, {}, [&](judge::CaseId id) { return std::pair(!is_sample(id), id); });

    std::vector<judge::File> files;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const std::string number =
            fmt::format("{:0{}}", i + 1, fmt::formatted_size("{}", ids.size()));
        const auto path = [&](std::string_view pattern) {
            return os::to_path(request.directory) /
                   fmt::format(fmt::runtime(pattern), number,
                               is_sample(ids[i]) ? "sample" : "secret");
        };
        files.push_back({path(layout.input), problem.input_text(ids[i]) + '\n'});
        files.push_back({path(layout.answer), problem.answer_text(ids[i]) + '\n'});
    }
    progress.start("Writing", 2 * files.size());
    write_all_or_none(files, request.force, [&] { progress.advance(); });
    note(fmt::format("wrote {} case{} to {}", ids.size(), ids.size() == 1 ? "" : "s",
                     text::quote(request.directory, 200)));
    note_if_dull(problem);
    return Status::done;
}

}  // namespace cardsteal::cli
