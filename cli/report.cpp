#include "cli/report.hpp"

#include <sstream>

#include "cli/json.hpp"
#include "cli/views.hpp"
#include "judge/advice.hpp"
#include "os/process.hpp"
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
    print("  repeat    {}\n",
          os::repeat_line(judge::for_shell(command), input, judge::max_resident_bytes));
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

}  // namespace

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

}  // namespace cardsteal::cli
