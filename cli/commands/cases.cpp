#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <set>
#include <string>
#include <system_error>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/solver.hpp"
#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"
#include "judge/mistakes.hpp"
#include "judge/problem.hpp"
#include "judge/test_set.hpp"
#include "os/system.hpp"
#include "text/cells.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"
#include "text/values.hpp"

namespace cardsteal::cli {
namespace {

namespace fs = std::filesystem;

// A setter wants to hear if these cases make no new problem.
void note_if_dull(const judge::Problem& problem, const std::vector<judge::CaseId>& ids) {
    if (ids.size() == 1) return;
    Solver contest;
    std::set<std::string> answers;
    bool is_new = problem.format().asks_margin || problem.rules() == Rules();
    for (const judge::CaseId id : ids) {
        answers.insert(problem.answer(id));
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

// Where the files go, from a case's name and then "sample" or "secret".
struct CaseLayout {
    std::string_view input;
    std::string_view answer;
    bool needs_samples = false;
    fs::path directory{};

    [[nodiscard]] fs::path path_of(std::string_view pattern, std::string_view name,
                                   std::string_view group) const {
        return directory / fmt::format(fmt::runtime(pattern), name, group);
    }
};

CaseLayout parse_layout(std::string_view name) {
    return text::parse_word<CaseLayout>(
        name, "a layout",
        {{"oj", {"{0}.in", "{0}.out"}},
         {"yukicoder", {"test_in/{0}.txt", "test_out/{0}.txt"}},
         {"kattis", {"data/{1}/{0}.in", "data/{1}/{0}.ans", true}}});
}

// A judge would run the numbered cases of an earlier set with these, if any were not replaced.
void refuse_to_mix(const CaseLayout& layout, const std::vector<File>& files) {
    std::set<fs::path> others;
    for (const std::string_view pattern : {layout.input, layout.answer}) {
        for (const char* group : {"sample", "secret"}) {
            const fs::path any = layout.path_of(pattern, "any", group);
            std::error_code absent;
            for (const auto& entry : fs::directory_iterator(any.parent_path(), absent)) {
                const fs::path& path = entry.path();
                const bool is_numbered = text::is_digits(os::to_text(path.stem()));
                if (is_numbered && path.extension() == any.extension()) others.insert(path);
            }
        }
    }
    for (const File& file : files) others.erase(file.path);
    if (others.empty()) return;
    std::string names;
    for (std::size_t seen = 0; const fs::path& path : others) {
        ++seen;
        if (seen <= 6 || seen == others.size()) {
            names += (seen > 7 ? ", ... " : ", ") + named(path);
        }
    }
    throw InvalidInput(
        fmt::format("{} of another set would be mixed with these: {}. Remove them, or write to "
                    "another directory",
                    text::counted(others.size(), "file"), names.substr(2)));
}

Status cases(const Arguments& arguments) {
    Sequel sequel;
    CaseLayout layout;
    bool quick = false;
    bool all = false;
    bool force = false;
    const Words operands = arguments.read(
        Options{{"layout", "NAME", "oj, yukicoder or kattis", into(layout, parse_layout), "oj"}} +
        sequel.options() + flag("quick", "Write only 40 of the file's games", quick) +
        flag("all", "Write all 28,561 inputs, not 40", all) +
        flag("force", "Replace cases that already exist", force));
    if (operands.empty()) arguments.refuse("DIR is required");
    if (operands.size() > 1) {
        arguments.refuse("unexpected argument " + text::quote(operands[1]) + ": give only one DIR");
    }
    if (all && (sequel.file.path || quick)) {
        arguments.refuse("--all cannot be used with --file or --quick");
    }
    if (operands.front().empty()) throw InvalidInput("the directory's name is empty");
    layout.directory = os::to_path(operands.front());

    const auto posed =
        all || (sequel.file.path && !quick) ? judge::Posed::all : judge::Posed::telling;
    judge::Problem problem = sequel.problem(arguments, posed);
    const std::vector<judge::CaseId> ids = posed == judge::Posed::all
                                               ? all_cases(problem)
                                               : telling_cases(problem, mistakes_in(problem));
    sequel.find_answers(problem, ids);
    std::vector<judge::CaseId> sample_ids = samples(problem);
    if (sample_ids.empty() && layout.needs_samples) sample_ids = {ids.front()};
    std::vector<judge::CaseId> secret_ids;
    std::ranges::set_difference(ids, sample_ids, std::back_inserter(secret_ids));
    if (secret_ids.empty()) secret_ids = ids;  // A judge needs a case that counts.
    std::vector<judge::Batch> inputs = problem.batches_of(sample_ids);
    const std::size_t sample_inputs = inputs.size();
    std::ranges::move(problem.shuffled_batches(secret_ids), std::back_inserter(inputs));
    problem.add_extremes(inputs, ids);

    std::vector<File> files;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const std::string number =
            fmt::format("{:0{}}", i + 1, fmt::formatted_size("{}", inputs.size()));
        const std::string_view group = i < sample_inputs ? "sample" : "secret";
        files.push_back(
            {layout.path_of(layout.input, number, group), problem.input_text(inputs[i])});
        files.push_back(
            {layout.path_of(layout.answer, number, group), problem.output_text(inputs[i])});
    }
    refuse_to_mix(layout, files);
    write_all_or_none(files, force);
    note(fmt::format("wrote {}{} to {}", text::counted(inputs.size(), "case"),
                     sequel.format.batch ? " with " + text::counted(ids.size(), "game") : "",
                     named(layout.directory)));

    note_if_dull(problem, ids);
    return Status::done;
}

}  // namespace

const Command cases_command{.name = "cases",
                            .summary = "Write test cases for a judge",
                            .usage = "DIR",
                            .operand = {"DIR", "Where to write"},
                            .examples = {"test", "problem --layout kattis --steal 1/3"},
                            .run = cases};

}  // namespace cardsteal::cli
