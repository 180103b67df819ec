#include "cli/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/views.hpp"
#include "judge/advice.hpp"
#include "judge/problem.hpp"
#include "judge/run.hpp"
#include "judge/shrink.hpp"
#include "judge/trial.hpp"
#include "os/shell.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

// A sequel's game may have a thousand piles, which would fill several screens.
constexpr std::size_t most_piles_shown = 20;
constexpr std::size_t most_games_shown = 20;

template <class Number>
std::string abridged(const std::vector<Number>& numbers) {
    if (numbers.size() <= most_piles_shown) return fmt::format("{}", fmt::join(numbers, " "));
    return fmt::format("{} ... ({} piles)", fmt::join(std::span(numbers).first(5), " "),
                       numbers.size());
}

Glossary facts_of(const judge::Problem& problem, const judge::Run& run) {
    const std::size_t games = run.games.size() <= most_games_shown ? run.games.size() : 5;
    Glossary facts;
    std::string expected;
    for (const judge::CaseId id : std::span(run.games).first(games)) {
        facts.emplace_back(facts.empty() ? "input" : "", abridged(problem.piles(id)));
        expected += (expected.empty() ? "" : " ") + problem.answer(id);
    }
    if (const std::size_t others = run.games.size() - games; others > 0) {
        facts.emplace_back("", fmt::format("... {} more games, which --json lists", others));
        expected += " ...";
    }
    if (!problem.has_contest_inputs() && (run.is_of_one_game() || !run.wrong.empty())) {
        facts.emplace_back("line", fmt::format("{} of the file", problem.line(run.game())));
    }
    facts.emplace_back("expected", expected);
    facts.emplace_back("output", text::quote(run.output, 50));
    if (!run.is_of_one_game() && !run.wrong.empty()) {
        facts.emplace_back(
            "wrong", fmt::format("answer {}, for {}, is {} and should be {}", run.place() + 1,
                                 abridged(problem.piles(run.game())), text::quote(run.first_wrong),
                                 problem.answer(run.game())));
    }
    for (std::size_t shown = 0; std::string_view line : run.errors.lines) {
        if (shown == judge::Excerpt::lines_at_each_end && run.errors.left_out > 0) {
            facts.emplace_back("", fmt::format("... {} more lines ...", run.errors.left_out));
        }
        if (line.ends_with('\r')) line.remove_suffix(1);
        facts.emplace_back(shown++ == 0 ? "stderr" : "", text::quote(line, 200));
    }
    return facts;
}

void print_reason(const Rules& rules, const Position& position) {
    Progress progress("Searching");
    Solver solver(rules, progress.watching());
    const Explanation why = solver.explain(position);
    print_heading(fmt::format("Why {}", name(why.winner)));
    if (why.nim) {
        print_prose(fmt::format("  {}\n  {} The piles' nim values are {}. {}",
                                text::last_move_decides, text::describe_cycle(solver),
                                abridged(why.nim->values),
                                text::describe_xor(why.nim->sum, position.turn())));
    } else {
        print_prose(fmt::format("  {} An exact search gives {}.",
                                text::why_unproven(solver.rules(), position),
                                text::outcome(solver.margin(position))));
    }
    if (why.winning_moves.empty()) return;
    print_prose(
        fmt::format("  Taro wins by taking {}.", text::describe(why.winning_moves.front())));
}

std::string cut_short() {
    return fmt::format("{} runs and {} s were not enough to find the smallest input",
                       judge::most_shrink_runs, judge::most_shrink_seconds);
}

// What the report counts.
std::string unit_of(const Report& report) {
    return report.problem.format().batch ? "game" : "input";
}

// Whether this run failed on one game, and every smaller game was answered rightly.
bool is_smallest(const Report& report, const judge::Run& run) {
    return run.is_of_one_game() && report.trial.count(judge::Mark::right, run.game()) == run.game();
}

// How many games were run. If possible, as if they had been run in order, up to the failure.
std::size_t games_run(const Report& report) {
    const judge::Trial& trial = report.trial;
    if (trial.failure && trial.failure->run.is_of_one_game() && !report.keeps_going &&
        !report.is_interrupted) {
        const judge::CaseId game = trial.failure->run.game();
        const std::size_t right = trial.count(judge::Mark::right, game);
        if (report.cases[right] == game) return right + 1;
    }
    return trial.answers.size();
}

std::string describe_counts(const Report& report, const judge::Run& failure) {
    const judge::Trial& trial = report.trial;
    const std::size_t wrong = trial.count(judge::Mark::wrong);
    if (!report.keeps_going) {
        if (!is_smallest(report, failure)) return "";
        return fmt::format(
            " The check stopped at the smallest failure, {} {} of {}; --keep-going counts them "
            "all.",
            unit_of(report), games_run(report), report.cases.size());
    }
    if (!report.problem.format().batch) {
        return fmt::format(" It failed {} of the {} inputs.", wrong + trial.unanswered,
                           trial.inputs.size());
    }
    return (wrong == 0
                ? ""
                : fmt::format(" It got {} of the {} games wrong.", wrong, trial.answers.size())) +
           (trial.unanswered == 0 ? ""
                                  : fmt::format(" It failed {} of the {} inputs as a whole.",
                                                trial.unanswered, trial.inputs.size()));
}

void print_failure(const Report& report, const judge::Failure& failure) {
    const judge::Problem& problem = report.problem;
    const judge::Run& run = failure.run;
    std::string story = fmt::format("{}: the solution {}.",
                                    styled(Style::red, abbreviation(run.verdict)), failure.fault);
    if (failure.games_at_first > 1) {
        story += fmt::format(" That was in an input of {} games.", failure.games_at_first);
    }
    if (!failure.ran_alone) {
        story += " That input was not yet run alone, so other runs may have disturbed it.";
    }
    if (failure.passed_alone) {
        story +=
            " That input passed alone, so the solution answers at random or its runs share a file; "
            "--jobs 1 tells which.";
    }
    if (failure.keeps_state) {
        story +=
            " That game is right alone, so something is probably kept from one game to the next.";
    }
    if (failure.varies) {
        story += " The input below passed on another try, so the solution seems to fail at random.";
    }
    if (!report.is_interrupted) {
        if (failure.is_cut_short) story += " " + cut_short() + ".";
        story += describe_counts(report, run);
    }
    print_prose(story);

    if (run.games.size() < failure.games_at_first) {
        print_heading("That input, reduced to " + text::counted(run.games.size(), "game"));
    } else {
        print_heading(is_smallest(report, run) ? "The smallest failure" : "That input");
    }
    print_glossary(facts_of(problem, run));
    const auto is_shown = [&](judge::CaseId id) {
        return problem.piles(id).size() <= most_piles_shown;
    };
    if (run.games.size() <= most_games_shown && std::ranges::all_of(run.games, is_shown)) {
        // Never broken, so that it can be pasted.
        print("  repeat    {}\n",
              os::repeat_line(os::for_shell(report.command), problem.input_lines(run.games)));
    }
    const auto advice = judge::memory_advice(report.command, report.limits.memory_bytes);
    if (advice && run.verdict == judge::Verdict::memory_limit) print_prose('\n' + *advice);
    if (run.names_wrong_winner() && !report.is_interrupted) {
        print_reason(problem.rules(), problem.game(run.game()));
    }
    if (const auto& mistake = report.mistake) {
        print_prose(fmt::format("\nIt looks as if you {} ({}).", mistake->symptom, mistake->name));
    }
}

Json counterexample(const judge::Problem& problem, const judge::Run& run) {
    Json json{{"piles", problem.piles(run.game())},
              {"expected", problem.answer(run.game())},
              {"output", text::escape_bad_bytes(run.output)}};
    if (run.output_is_cut) json["output_cut"] = true;
    if (!run.is_of_one_game() && !run.wrong.empty()) {
        json["answer"] = text::escape_bad_bytes(run.first_wrong);
    }
    if (problem.format().batch) json["before"] = Json::array();
    for (std::size_t i = 0; i < run.games.size(); ++i) {
        if (i != run.place()) {
            json[i < run.place() ? "before" : "after"].push_back(problem.piles(run.games[i]));
        }
    }
    return json;
}

Json to_json(const Report& report) {
    const judge::Problem& problem = report.problem;
    const judge::Trial& trial = report.trial;
    const std::optional<judge::Failure>& failure = trial.failure;
    const std::size_t failed = trial.count(judge::Mark::wrong) + trial.unanswered;
    Json json{
        {"verdict", abbreviation(failure ? failure->run.verdict : judge::Verdict::accepted)},
        {"run", games_run(report)},
        {"failed", report.keeps_going ? failed : std::min<std::size_t>(failed, 1)},
        {"mistake", report.mistake ? Json(report.mistake->name) : Json()},
        {"counterexample", failure ? counterexample(problem, failure->run) : Json()},
        {"slowest",
         {{"piles", problem.piles(trial.slowest.game())},
          {"seconds", std::round(trial.slowest.seconds * 1e6) / 1e6}}},
        {"passed_alone", trial.forgiven ? Json(problem.piles(trial.forgiven->game())) : Json()}};
    if (failure && failure->passed_alone) json["passed_alone"] = problem.piles(failure->run.game());
    if (report.problem.format().batch && report.keeps_going && trial.unanswered > 0) {
        json["failed_inputs"] = trial.unanswered;
    }
    if (failure && report.is_interrupted) {
        json.update({{"interrupted", true}, {"run_alone", failure->ran_alone}});
    }
    return json;
}

// What the verdict does not cover.
void note_reservations(const Report& report, bool json) {
    const judge::Problem& problem = report.problem;
    const judge::Trial& trial = report.trial;
    const judge::Run* const failure = trial.failure ? &trial.failure->run : nullptr;
    if (trial.forgiven) {
        note(fmt::format(
            "{} got TLE among other runs but passed alone, so the rest were run with one job",
            name_of(problem, *trial.forgiven)));
    }
    if (trial.is_untidy) {
        note(
            "the solution prints extra spaces or lines, or no final newline. That is accepted "
            "here, but `oj test` and strict judges want each answer alone on its line");
    }
    if (trial.failure && trial.failure->is_cut_short && json && !report.is_interrupted) {
        note(cut_short());
    }
    if (report.is_interrupted) {
        note(fmt::format("interrupted after {} of {} {}s; {}", trial.answers.size(),
                         report.cases.size(), unit_of(report),
                         failure == nullptr
                             ? "none of them failed"
                             : fmt::format("it got {} on {}", abbreviation(failure->verdict),
                                           name_of(problem, *failure))));
    } else if (report.cases.size() < problem.size() &&
               (failure == nullptr ||
                (failure->is_of_one_game() && !is_smallest(report, *failure)))) {
        note(
            fmt::format("--quick tries {0} of the {1} {2}s and leaves the rest untried, so a "
                        "{3}failing {2} may exist",
                        report.cases.size(), problem.size(), unit_of(report),
                        failure != nullptr ? "smaller " : ""));
    }
}

}  // namespace

std::string name_of(const judge::Problem& problem, const judge::Run& run, std::string_view quote) {
    if (!run.is_of_one_game()) return fmt::format("an input of {} games", run.games.size());
    return fmt::format("{0}{1}{0}", quote, abridged(problem.piles(run.game())));
}

void print_report(const Report& report, bool json) {
    const judge::Trial& trial = report.trial;
    if (json && (trial.failure || !report.is_interrupted)) {
        print_json(to_json(report));
    } else if (trial.failure) {
        print_failure(report, *trial.failure);
    } else if (!report.is_interrupted) {
        const std::size_t games = trial.answers.size();
        print_prose(fmt::format("{}: right on {}.\nThe slowest run took {:.3f} s, on {}.",
                                styled(Style::green, "AC"),
                                games == 1 ? "the one " + unit_of(report)
                                           : fmt::format("all {} {}s", games, unit_of(report)),
                                trial.slowest.seconds, name_of(report.problem, trial.slowest, "")));
    }
    flush();
    note_reservations(report, json);
}

}  // namespace cardsteal::cli
