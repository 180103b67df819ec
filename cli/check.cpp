#include <sched.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/judge/diagnosis.hpp"
#include "cli/progress.hpp"
#include "cli/views.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

struct Report {
    std::size_t run = 0;
    std::size_t failed = 0;
    CaseId smallest = 0;
    std::optional<Run> failure;  // On the smallest input that failed.
    const Mistake* mistake = nullptr;
};

std::string_view abbreviation(Verdict verdict) {
    constexpr std::array names{"AC", "WA", "RE", "TLE", "MLE", "OLE"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::chrono::duration<double> parse_timeout(const std::string& text) {
    double seconds = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
    const bool in_range = seconds > 0 && seconds <= 86'400;
    if (error != std::errc{} || end != text.data() + text.size() || !in_range) {
        throw InvalidInput(
            text::quote(text) +
            " is not a timeout: write seconds, above 0 and up to 86400, such as 0.5");
    }
    return std::chrono::duration<double>(seconds);
}

std::size_t parse_jobs(const std::optional<std::string>& text) {
    if (text) return text::parse_number(*text, "a number of jobs", 1, 1024);
    cpu_set_t cores;  // Those that we may use: on fewer, the runs would slow each other into TLE.
    if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
    return static_cast<std::size_t>(CPU_COUNT(&cores));
}

Report run_cases(const Pool& pool, const Request& request) {
    ProgressBar bar("Checking");
    bool advised = request.quick;
    const auto show = [&](double done) {
        if (!advised && done > 0 && bar.seconds_spent() > 2 && bar.seconds_left(done) > 120) {
            advised = true;
            bar.hide();
            note(fmt::format("a full run will take about {}; --quick runs 40 telling inputs",
                             describe_seconds(bar.seconds_left(done))));
        }
        bar.show(done);
    };
    const auto failed = [](const Result& result) { return result.verdict != Verdict::accepted; };
    const auto [results, failure] = pool.run(
        request.quick ? pool.problem.chosen_cases() : pool.problem.all_cases(),
        [&](const Result& result) { return failed(result) && !request.keep_going; }, show);
    bar.hide();
    if (!failure) return {.run = results.size(), .failure = std::nullopt};
    return {.run = results.size(),
            .failed = static_cast<std::size_t>(std::ranges::count_if(results, failed)),
            .smallest = std::ranges::find_if(results, failed)->id,
            .failure = failure,
            .mistake = diagnose(pool, results)};
}

Json to_json(const Problem& problem, const Report& report) {
    Json json{
        {"verdict", abbreviation(report.failure ? report.failure->verdict : Verdict::accepted)},
        {"run", report.run},
        {"failed", report.failed},
        {"mistake", report.mistake != nullptr ? Json(report.mistake->name) : Json()},
        {"counterexample", nullptr}};
    if (report.failure) {
        json["counterexample"] = {{"piles", problem.inputs[report.smallest]},
                                  {"expected", name(problem.answers[report.smallest])},
                                  {"output", text::escape_bad_bytes(report.failure->output)}};
    }
    return json;
}

// As a shell reads it back. Only $'...' can spell what a terminal must not be sent.
std::string shell_word(const std::string& word) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || std::strchr("+,-./:@_", c) != nullptr;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
    const bool printable = text::escape(word) == word;
    std::string quoted = printable ? "'" : "$'";
    for (const char c : word) {
        if (printable) {
            quoted += c == '\'' ? R"('\'')" : std::string(1, c);
        } else {
            const bool literal = c >= ' ' && c <= '~' && c != '\'' && c != '\\';
            quoted += literal ? std::string(1, c) : fmt::format("\\{:03o}", c & 0xFF);
        }
    }
    return quoted + "'";
}

std::string describe(const Run& failure, const Solution& solution) {
    const int status = failure.wait_status;
    switch (failure.verdict) {
        case Verdict::time_limit:
            return fmt::format("runs for over {} s", solution.timeout.count());
        case Verdict::memory_limit: return "takes over 512 MB of memory";
        case Verdict::output_limit: return "prints over 1 MB";
        case Verdict::runtime_error:
            if (WIFEXITED(status)) return fmt::format("exits with status {}", WEXITSTATUS(status));
            return fmt::format("dies of signal {} ({})", WTERMSIG(status),
                               strsignal(WTERMSIG(status)));
        default: return "gives a wrong answer";
    }
}

void print_reason(const Rules& rules, const Position& position) {
    Solver solver(rules);
    const Explanation why = solver.explain(position);
    print_heading(fmt::format("Why {}", name(why.winner)));
    if (why.nim) {
        print(
            "  The last move steals at least half of the other hand, so the last mover wins.\n"
            "  The piles' nim values are {}, and their XOR is {}.\n",
            fmt::to_string(fmt::join(why.nim->values, " ")), why.nim->sum);
        if (why.nim->sum == 0) {
            print_line("  Whatever Taro takes, Jiro makes it 0 again, to the end.");
        }
    } else {
        print("  {}\n  An exact search shows that with perfect play it ends: {}.\n",
              text::why_unproven(shortcut(rules, position)),
              text::final_score(solver.analyze(position).final_hands));
    }
    if (!why.winning_moves.empty()) {
        print("  Taro wins by taking {}.\n", text::describe(why.winning_moves.front()));
    }
}

void print_report(const Pool& pool, const Rules& rules, const Report& report) {
    if (!report.failure) {
        print("{}: right on all {} inputs.\n", styled(Style::green, "AC"), report.run);
        return;
    }
    const Run& failure = *report.failure;
    const std::string input = pool.problem.input_text(report.smallest);
    print("{}: the solution {}. It failed {} of the {} inputs run.\n",
          styled(Style::red, abbreviation(failure.verdict)), describe(failure, pool.solution),
          report.failed, report.run);

    print_heading("The smallest of them");
    print("  input     {}\n  expected  {}\n  output    {}\n", input,
          name(pool.problem.answers[report.smallest]), text::quote(failure.output, 60));
    std::istringstream errors(failure.errors);
    std::string line;
    for (int shown = 0; shown < 20 && std::getline(errors, line); ++shown) {
        print("  {:<10}{}\n", shown == 0 ? "stderr" : "", text::quote(line, 200));
    }
    print("  repeat    echo {} |", input);
    for (const std::string& word : pool.solution.command) print(" {}", shell_word(word));
    print_line("");

    print_reason(rules, Position(pool.problem.inputs[report.smallest]));
    if (report.mistake != nullptr) {
        print("\nIt looks as if you {} ({}).\n", report.mistake->symptom, report.mistake->name);
    }
}

}  // namespace

Status check(const Request& request) {
    if (request.solution.empty()) {
        throw InvalidInput("check needs a solution to run, as in: cardsteal check -- ./a.out");
    }
    const Rules rules = request.game.rules();
    const Problem problem(rules);
    const Pool pool{
        problem, {request.solution, parse_timeout(request.timeout)}, parse_jobs(request.jobs)};
    const Report report = run_cases(pool, request);
    if (request.json) {
        print_json(to_json(problem, report));
    } else {
        print_report(pool, rules, report);
    }
    return report.failure ? Status::solution_failed : Status::done;
}

}  // namespace cardsteal::cli
