#include "cli/console.hpp"
#include "cli/request.hpp"
#include "text/phrases.hpp"

namespace cardsteal::cli {

Status solve(const Request& request) {
    Solver solver = request.solver();
    Position position = request.position();
    const auto answer = [&] {
        if (request.margin) {
            const Margin margin = solver.margin(position);
            print("{} {}\n", name(winner_by(margin)), text::signed_margin(margin));
        } else {
            print_line(name(solver.winner(position)));
        }
    };
    if (!request.operands.empty()) {
        answer();
        return Status::done;
    }

    const bool typed = is_typed(request.file);
    text::GameReader reader = request.open_games();
    progress.start("Solving");
    try {
        for (auto piles = reader.next(); !piles.empty(); piles = reader.next()) {
            if (typed) progress.start("Searching");  // The typing was no work of ours.
            position.set_piles(piles);
            answer();
            progress.advance();
        }
    } catch (const LimitExceeded& error) {
        throw LimitExceeded(text::at_line(reader.line(), error.what()));
    }
    return Status::done;
}

}  // namespace cardsteal::cli
