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

// A setter wants to hear if these cases make no new problem.
void note_if_dull(const judge::Problem& problem, const std::vector<judge::CaseId>& ids) {
    if (ids.size() == 1) return;
    Solver contest;
    std::set<std::string> answers;
    bool is_new = problem.asks_margin() || problem.rules() == Rules();
    for (const judge::CaseId id : ids) {
        answers.insert(problem.answer_text(id));
        is_new = is_new || problem.winner(id) != contest.winner(problem.game(id));
    }
    if (answers.size() == 1 && problem.has_contest_inputs()) {
        note(fmt::format("these rules give only one answer, {}, on every input", *answers.begin()));
    } else if (answers.size() == 1) {
        note(fmt::format("these games have only one answer, {}", *answers.begin()));
    } else if (!is_new) {
        note("these rules change no answer: a solution of the contest's problem passes too");
    }
}

std::filesystem::path path_of(const Request& request, std::string_view pattern,
                              std::string_view name, std::string_view group) {
    return os::to_path(request.directory) / fmt::format(fmt::runtime(pattern), name, group);
}

// A judge would run those too, though they may belong to another problem.
void warn_of_other_cases(const Request& request, const Layout& layout,
                         const std::vector<judge::File>& written) {
    std::set<std::filesystem::path> others;
    for (const char* group : {"sample", "secret"}) {
        const std::filesystem::path any = path_of(request, layout.input, "any", group);
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(any.parent_path(), absent)) {
            if (entry.path().extension() == any.extension()) others.insert(entry.path());
        }
    }
    for (const judge::File& file : written) others.erase(file.path);
    if (others.empty()) return;
    note(fmt::format("warning: {} holds {} other case{} too, which a judge would run with these",
                     text::quote(request.directory, 200), others.size(),
                     others.size() == 1 ? "" : "s"));
}

}  // namespace

Status cases(const Request& request) {
    const Layout layout = parse_layout(request.layout);
    if (request.directory.empty()) throw InvalidInput("the directory's name is empty");
    const judge::Problem problem = request.problem();

    const std::vector<judge::CaseId> sample_ids = samples(problem);
    const auto is_sample = [&](judge::CaseId id) { return std::ranges::count(sample_ids, id) > 0; };
    std::vector<judge::CaseId> ids = request.all || (request.file && !request.quick)
                                         ? all_cases(problem)
                                         : telling_cases(problem, mistakes_in(problem));
    std::ranges::sort(ids, {}, [&](judge::CaseId id) { return std::pair(!is_sample(id), id); });

    std::vector<judge::File> files;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const std::string number =
            fmt::format("{:0{}}", i + 1, fmt::formatted_size("{}", ids.size()));
        const std::string_view group = is_sample(ids[i]) ? "sample" : "secret";
        files.push_back(
            {path_of(request, layout.input, number, group), problem.input_text(ids[i])});
        files.push_back(
            {path_of(request, layout.answer, number, group), problem.answer_text(ids[i]) + '\n'});
    }
    progress.start("Writing", 2 * files.size());
    write_all_or_none(files, request.force, [] { progress.advance(); });
    note(fmt::format("wrote {} case{} to {}", ids.size(), ids.size() == 1 ? "" : "s",
                     text::quote(request.directory, 200)));
    warn_of_other_cases(request, layout, files);
    note_if_dull(problem, ids);
    return Status::done;
}

}  // namespace cardsteal::cli
