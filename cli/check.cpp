#include <sstream>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/views.hpp"
#include "judge/advice.hpp"
#include "judge/mistakes.hpp"
#include "judge/test_set.hpp"
#include "os/process.hpp"
#include "os/system.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

void print_failure(const judge::Problem& problem, const judge::Run& run,
                   const judge::Command& command) {
    const std::string input = problem.input_text(run.id);
    Glossary facts{{"input", input},
                   {"expected", problem.answer_text(run.id)},
                   {"output", text::quote(run.output, 60)}};
    std::istringstream errors(run.errors);
    std::string line;
    for (int shown = 0; shown < 20 && std::getline(errors, line); ++shown) {
        facts.emplace_back(shown == 0 ? "stderr" : "", text::quote(line, 200));
    }
    print_glossary(facts);
    // Never broken, so that it can be pasted.
    print("  repeat    {}\n", os::repeat_line(judge::for_shell(command), input));
}

void print_reason(Solver solver, const Position& position) {
    const Explanation why = solver.explain(position);
    print_heading(fmt::format("Why {}", name(why.winner)));
    if (why.nim) {
        print_prose(fmt::format("  {}\n  The piles' nim values are {}. {}", text::last_move_decides,
                                fmt::join(why.nim->values, " "),
                                text::describe_xor(why.nim->sum, position.turn())));
    } else {
        print_prose(fmt::format("  {} An exact search gives {}.",
                                text::why_unproven(solver.rules(), position),
                                text::outcome(solver.margin(position))));
    }
    if (!why.winning_moves.empty()) {
        print_prose(
            fmt::format("  Taro wins by taking {}.", text::describe(why.winning_moves.front())));
    }
}

void print_report(const judge::Problem& problem, const judge::Trial& trial, const Request& request,
                  Progress& progress) {
    const std::size_t run = trial.answers.size();
    if (!trial.failure) {
        print_prose(fmt::format("{}: right on {}.", styled(Style::green, "AC"),
                                run == 1 ? "the one input" : fmt::format("all {} inputs", run)));
        return;
    }
    const judge::Run& failure = *trial.failure;
    print_prose(fmt::format(
        "{}: the solution {}. It failed {}.", styled(Style::red, abbreviation(failure.verdict)),
        failure.fault,
        run == 1 ? "the first input" : fmt::format("{} of the {} inputs run", trial.failed, run)));
    print_heading(trial.failed == 1 ? "The failure" : "The smallest failure");
    print_failure(problem, failure, request.solution);
    if (failure.answer) print_reason(request.solver(progress), Position(problem.piles(failure.id)));
}

void print_mistake(const judge::Mistake& mistake) {
    print_prose(fmt::format("\nIt looks as if you {} ({}).", mistake.symptom, mistake.name));
}

void print_json_report(const judge::Problem& problem, const judge::Trial& trial,
                       const std::optional<judge::Mistake>& mistake) {
    const std::optional<judge::Run>& failure = trial.failure;
    Json json{{"verdict", abbreviation(failure ? failure->verdict : judge::Verdict::accepted)},
              {"run", trial.answers.size()},
              {"failed", trial.failed},
              {"mistake", mistake ? Json(mistake->name) : Json()},
              {"counterexample", nullptr}};
    if (failure) {
        json["counterexample"] = {{"piles", problem.piles(failure->id)},
                                  {"expected", problem.answer_text(failure->id)},
                                  {"output", text::escape_bad_bytes(failure->output)}};
    }
    print_json(json);
}

[[noreturn]] void cannot_run(const judge::Command& command, const std::string& cause) {
    throw InvalidInput(fmt::format("cannot run {}: {}", text::quote(command.front(), 200), cause));
}

os::Launch find_solution(const judge::Command& command) {
    if (command.empty()) {
        throw InvalidInput("check needs a solution to run, as in: cardsteal check -- ./a.out");
    }
    const auto program = os::find_program(command.front());
    if (!program) {
        cannot_run(command, judge::obstacle_to(command, true).value_or("it is not on the PATH"));
    }
    return {*program, command};
}

void run_trial(judge::Trial& trial, const judge::Runner& runner,
               std::span<const judge::CaseId> cases, const Request& request, Progress& progress) {
    progress.start("Checking", cases.size());
    const judge::Command& command = request.solution;
    try {
        trial.run(runner, cases, request.keep_going);
    } catch (const os::CannotStart& error) {
        cannot_run(command, judge::obstacle_to(command, true).value_or(error.code().message()));
    }
    // This is how `env` says that it cannot find the interpreter of a #! line.
    if (trial.failure && trial.failure->status == 127) {
        if (const auto obstacle = judge::obstacle_to(command, false)) {
            cannot_run(command, *obstacle);
        }
    }
}

std::string how_far(const judge::Trial& trial, std::size_t cases) {
    if (cases == 0) return "interrupted before the first run";
    return fmt::format("interrupted after {} of {} inputs; {} of them failed", trial.answers.size(),
                       cases, trial.failed == 0 ? "none" : fmt::to_string(trial.failed));
}

}  // namespace

Status check(const Request& request) {
    const double timeout = text::parse_timeout(request.timeout);
    const auto jobs = static_cast<std::size_t>(
        request.jobs ? text::parse_number(*request.jobs, "a number of jobs", 1, 1024)
                     : os::usable_cores());
    const os::Launch launch = find_solution(request.solution);
    std::vector<judge::Input> inputs = request.inputs();

    const os::DeferredSignals deferred;
    Progress progress;
    judge::Trial trial{jobs, nullptr};
    std::vector<judge::CaseId> cases;
    try {
        const judge::Problem problem = request.problem(std::move(inputs), progress);
        const std::vector<judge::Mistake> mistakes = mistakes_in(problem);
        const std::vector<judge::CaseId> telling = telling_cases(problem, mistakes);
        cases = request.quick ? telling : all_cases(problem);
        if (!os::blind_spots().empty()) note(fmt::format("warning: {}", os::blind_spots()));
        trial.on_fluke = [&](const judge::Run& fluke) {
            note(fmt::format(
                "{} got {} among other runs but passed alone, so the rest are run with one job. Do "
                "the runs share a file, or crowd the cores?",
                text::quote(problem.input_text(fluke.id)), abbreviation(fluke.verdict)));
        };
        bool advised = request.quick || request.file;
        std::size_t shown = 0;
        const auto tick = [&] {
            for (; shown < trial.answers.size(); ++shown) progress.advance();
            progress.show();
            if (advised || shown == 0 || progress.seconds_spent() < 2) return;
            const double seconds = progress.seconds_spent() / static_cast<double>(shown) *
                                   static_cast<double>(cases.size());
            advised = seconds > 120;
            if (advised) {
                note(fmt::format("a full run will take about {}; --quick runs 40 telling inputs",
                                 describe_seconds(seconds)));
            }
        };
        const judge::Runner runner{problem, launch, timeout, std::size_t{512} << 20, tick};
        run_trial(trial, runner, cases, request, progress);
        advised = true;
        shown = trial.answers.size();
        if (trial.omits_newline) {
            note(
                "the solution prints no final newline. That is accepted here, but the problem asks "
                "for one");
        }

        progress.start("Searching");
        if (!request.json) print_report(problem, trial, request, progress);
        flush();
        progress.start("Comparing with known mistakes");
        const std::optional<judge::Mistake> mistake = diagnose(runner, trial, mistakes, telling);
        if (request.json) {
            print_json_report(problem, trial, mistake);
        } else if (mistake) {
            print_mistake(*mistake);
        }
        if (request.quick) {
            flush();
            note(fmt::format(
                "--quick tries {} of the {} inputs and leaves the rest untried, so {} may exist",
                cases.size(), problem.size(),
                trial.failure ? "a smaller failing input" : "a failing input"));
        }
    } catch (const os::Interrupted&) {
        throw os::Interrupted(how_far(trial, cases.size()));
    }
    return trial.failure ? Status::solution_failed : Status::done;
}

}  // namespace cardsteal::cli
