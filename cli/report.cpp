#include "cli/report.hpp"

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

}  // namespace

std::string name_of(const judge::Problem& problem, const judge::Run& run, std::string_view quote) {
    if (!run.is_of_one_game()) return fmt::format("an input of {} games", run.dealt);
    return fmt::format("{0}{1}{0}", quote, abridged(problem.piles(run.id)));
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

}  // namespace cardsteal::cli
