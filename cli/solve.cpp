#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "text/phrases.hpp"

namespace cardsteal::cli {

void solve(const Request& request) {
    Solver solver = request.solver();
    Position position = request.position();
    const auto answer = [&] {
        if (request.margin) {
            print_line(text::outcome(solver.margin(position)));
        } else {
            print_line(name(solver.winner(position)));
        }
    };
    if (!request.piles.empty()) {
        answer();
        return;
    }

    if (!request.file && input_is_terminal()) {
        note("type a game a line, such as 1 2 3 2; Ctrl-D ends");
    }
    text::GameReader reader(open_input(request.file), note);
    try {
        for (auto piles = reader.next(); !piles.empty(); piles = reader.next()) {
            position.set_piles(piles);
            answer();
        }
    } catch (const LimitExceeded& error) {
        throw LimitExceeded(reader.at_line(error.what()));
    }
}

}  // namespace cardsteal::cli
