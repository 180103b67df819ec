#include "cli/report.hpp"

#include <cmath>

#include "cli/views.hpp"
#include "judge/advice.hpp"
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
    if (!problem.has_contest_inputs() && (run.is_of_one_game() || run.is_wrong_in_company())) {
        facts.emplace_back("line", fmt::format("{} of the file", problem.line(run.id)));
    }
    facts.emplace_back("expected", expected);
    facts.emplace_back("output", text::quote(run.output, run.is_of_one_game() ? 60 : 50));
    for (std::size_t shown = 0; std::string_view line : run.errors.lines) {
        if (shown == judge::Excerpt::lines_at_each_end && run.errors.left_out > 0) {
            facts.emplace_back("", fmt::format("... {} more lines ...", run.errors.left_out));
        }
        if (line.ends_with('\r')) line.remove_suffix(1);
        facts.emplace_back(shown++ == 0 ? "stderr" : "", text::quote(line, 200));
    }
    return facts;
}

void print_failure(const Request& request, const judge::Problem& problem, const judge::Run& run,
                   std::string heading, std::string_view more) {
    std::string where;
    if (!run.is_of_one_game()) {
        const std::string game = "for " + abridged(problem.piles(run.id)) + ", ";
        where = fmt::format(" That was {}in {}.", run.is_wrong_in_company() ? game : "",
                            name_of(problem, run));
        heading = "That input";
        if (run.games.size() < run.dealt) {
            heading += ", cut down to " + text::counted(run.games.size(), "game");
        }
    }
    print_prose(fmt::format("{}: the solution {}.{}{}",
                            styled(Style::red, abbreviation(run.verdict)), run.fault, where, more));
    print_heading(heading);
    print_glossary(facts_of(problem, run));
    const auto is_shown = [&](judge::CaseId id) {
        return problem.piles(id).size() <= most_piles_shown;
    };
    if (run.games.size() <= most_games_shown && std::ranges::all_of(run.games, is_shown)) {
        // Never broken, so that it can be pasted.
        print("  repeat    {}\n",
              os::repeat_line(judge::for_shell(request.operands), problem.input_lines(run.games)));
    }
    if (run.verdict != judge::Verdict::memory_limit) return;
    if (const auto advice = judge::memory_advice(request.operands, request.solution_bytes)) {
        print_prose('\n' + *advice);
    }
}

void print_reason(Solver solver, const Position& position) {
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

Json counterexample(const judge::Problem& problem, const judge::Run& run) {
    Json json{{"piles", problem.piles(run.id)},
              {"expected", problem.answer(run.id)},
              {"output", text::escape_bad_bytes(run.output)}};
    if (run.output_is_cut) json["output_cut"] = true;
    if (problem.format().batch) json["before"] = Json::array();
    for (const char* place = "before"; const judge::CaseId id : run.games) {
        if (id == run.id) {
            place = "after";
        } else {
            json[place].push_back(problem.piles(id));
        }
    }
    return json;
}

// What the report counts.
std::string unit_of(const Report& report) { return report.request.batch ? "game" : "input"; }

// What the verdict does not cover.
void note_reservations(const Report& report) {
    if (report.trial.omits_newline) {
        note(
            "the solution prints no final newline. That is accepted here, but the problem asks "
            "for one");
    }
    if (report.trial.unjudged_bytes > 0) {
        note(fmt::format(
            "warning: --memory {} cannot be judged here, as a quick run's peak "
            "hides below that of check itself. The lowest limit that can is {}",
            report.request.solution_bytes >> 20, (report.trial.unjudged_bytes >> 20) + 2));
    }
    if (report.trial.failure && !report.trial.failure->is_of_one_game()) return;
    // Only an input up to the failure could change the report.
    const std::size_t relevant =
        report.trial.failure ? report.trial.failure->id + 1 : report.problem.size();
    if (std::cmp_equal(relevant,
                       std::ranges::lower_bound(report.cases, relevant) - report.cases.begin())) {
        return;
    }
    note(
        fmt::format("--quick tries {0} of the {1} {2}s and leaves the rest untried, so a "
                    "{3}failing {2} may exist",
                    report.cases.size(), report.problem.size(), unit_of(report),
                    report.trial.failure ? "smaller " : ""));
}

// As if the inputs had been run in order, up to the first failure.
std::size_t inputs_run(const Report& report) {
    if (!report.trial.failure || report.request.keep_going) return report.cases.size();
    if (!report.trial.failure->is_of_one_game()) return report.trial.answers.size();
    return static_cast<std::size_t>(
        std::ranges::upper_bound(report.cases, report.trial.failure->id) - report.cases.begin());
}

void print_verdict(const Report& report) {
    const std::size_t run = inputs_run(report);
    if (!report.trial.failure) {
        print_prose(fmt::format(
            "{}: right on {}.\nThe slowest run took {:.3f} s, on {}.", styled(Style::green, "AC"),
            run == 1 ? "the one " + unit_of(report)
                     : fmt::format("all {} {}s", run, unit_of(report)),
            report.trial.slowest.seconds, name_of(report.problem, report.trial.slowest, "")));
        return;
    }
    const judge::Run& failure = *report.trial.failure;
    std::string more;
    if (report.mistake) {
        more =
            " That game is right alone, so something is probably kept from one game to the "
            "next.";
    } else if (failure.is_wrong_in_company()) {
        more =
            " That game was right alone, but the answers change from run to run: the solution "
            "seems to fail at random.";
    }
    if (report.request.keep_going) {
        more +=
            fmt::format(" It failed {} of the {} {}s.", report.trial.failed, run, unit_of(report));
    } else if (failure.is_of_one_game()) {
        more = fmt::format(
            " The check stopped at the smallest failure, {} {} of {}; "
            "--keep-going counts them all.",
            unit_of(report), run, report.cases.size());
    }
    print_failure(report.request, report.problem, failure, "The smallest failure", more);
    progress.start("Searching");
    if (failure.names_wrong_winner()) {
        print_reason(report.request.solver(), report.problem.game(failure.id));
    }
}

Json to_json(const Report& report) {
    const std::optional<judge::Run>& failure = report.trial.failure;
    Json json{{"verdict", abbreviation(failure ? failure->verdict : judge::Verdict::accepted)},
              {"run", inputs_run(report)},
              {"failed", report.request.keep_going ? report.trial.failed
                                                   : std::min<std::size_t>(report.trial.failed, 1)},
              {"mistake", report.mistake ? Json(report.mistake->name) : Json()},
              {"counterexample", nullptr}};
    if (failure) json["counterexample"] = counterexample(report.problem, *failure);
    json["slowest"] = {{"piles", report.problem.piles(report.trial.slowest.id)},
                       {"seconds", std::round(report.trial.slowest.seconds * 1e6) / 1e6}};
    json["passed_alone"] =
        report.trial.forgiven ? Json(report.problem.piles(report.trial.forgiven->id)) : Json();
    return json;
}

void print_interruption(const Report& report) {
    const judge::Trial& trial = report.trial;
    const std::string how_far = fmt::format("interrupted after {} of {} {}s", trial.answers.size(),
                                            report.cases.size(), unit_of(report));
    if (!trial.failure) return note(how_far + "; none of them failed");
    if (report.request.json) {
        Json json = to_json(report);
        json.update({{"run", trial.answers.size()},
                     {"failed", trial.failed},
                     {"interrupted", true},
                     {"run_alone", trial.ran_alone}});
        print_json(json);
    } else {
        print_failure(
            report.request, report.problem, *trial.failure, "The smallest failure so far",
            trial.ran_alone
                ? ""
                : " That input was not yet run alone, so other runs may have disturbed it.");
    }
    flush();
    note(fmt::format("{}; the smallest failure is {} on {}", how_far,
                     abbreviation(trial.failure->verdict),
                     name_of(report.problem, *trial.failure)));
}

}  // namespace

std::string name_of(const judge::Problem& problem, const judge::Run& run, std::string_view quote) {
    if (!run.is_of_one_game()) return fmt::format("an input of {} games", run.dealt);
    return fmt::format("{0}{1}{0}", quote, abridged(problem.piles(run.id)));
}

void print_report(const Report& report) {
    if (const auto& run = report.trial.forgiven) {
        note(fmt::format(
            "{} got {} among other runs but passed alone, so the rest are run with one job. Do "
            "the runs share a file, or crowd the cores?",
            name_of(report.problem, *run), abbreviation(run->verdict)));
    }
    if (report.is_interrupted) return print_interruption(report);
    if (report.request.json) {
        print_json(to_json(report));
    } else {
        print_verdict(report);
        if (const auto& mistake = report.mistake) {
            print_prose(
                fmt::format("\nIt looks as if you {} ({}).", mistake->symptom, mistake->name));
        }
    }
    flush();
    note_reservations(report);
}

}  // namespace cardsteal::cli
