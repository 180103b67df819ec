#include "cli/options.hpp"
#include "text/phrases.hpp"

namespace cardsteal::cli {
namespace {

Status solve(const Arguments& arguments) {
    GameSetup game;
    GameFile file;
    bool with_margins = false;
    const Words piles = arguments.read(
        game.options() + flag("margin", "Print Taro's final hand minus Jiro's too", with_margins) +
        file.options("FILE", "Read a game a line [-, standard input]"));
    if (!piles.empty() && (file.path || file.columns)) {
        arguments.refuse("PILE excludes --file and --columns");
    }
    if (piles.size() == 1) refuse_file_for_pile(piles.front());

    Progress progress("Searching");
    Solver solver = game.solver(progress);
    Position position = game.position(text::parse_piles(piles));
    const auto answer = [&] {
        // Earlier answers should not wait for a search, or be lost to Ctrl-C.
        if (takes_search(solver.rules(), position,
                         with_margins ? Wanted::margins : Wanted::winners))
            flush();
        if (with_margins) {
            const Margin margin = solver.margin(position);
            print("{} {}\n", name(winner_by(margin)), text::signed_margin(margin));
        } else {
            print_line(name(solver.winner(position)));
        }
    };
    if (!piles.empty()) {
        answer();
        return Status::done;
    }

    const bool typed = is_typed(file.path);
    text::GameReader reader = file.open();
    progress = Progress("Solving");
    try {
        for (auto next = reader.next(); !next.empty(); next = reader.next()) {
            if (typed) progress = Progress("Searching");  // The typing was no work of ours.
            position.set_piles(next);
            answer();
            progress.advance();
        }
    } catch (const LimitExceeded& error) {
        throw LimitExceeded(text::at_line(reader.line(), error.what()));
    }
    return Status::done;
}

}  // namespace

extern const Command solve_command{
    .name = "solve",
    .summary = "Print who wins",
    .usage = "[PILE...]",
    .operand = pile_operand,
    .examples = {"--margin 40 40 40 40", "--take 1,4,10 --file games.csv"},
    .run = solve};

}  // namespace cardsteal::cli
