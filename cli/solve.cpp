// Who wins: the contest's one game, or any number of games.
#include "cardsteal/game.hpp"
#include "cli/console.hpp"
#include "cli/request.hpp"
#include "text/phrases.hpp"

namespace cardsteal::cli {

Status contest() {
    const bool typed = is_typed();
    if (typed) note("type four piles of 1 to 13 cards, such as 1 2 3 2 (--help shows more)");

    constexpr auto way_out = "`cardsteal solve` takes any piles, a game a line";
    text::GameReader reader(open_input(), note);
    std::vector<Cards> piles;
    for (auto line = reader.next_numbers(); !line.empty(); line = reader.next_numbers()) {
        for (const Cards pile : line) {
            if (piles.size() == contest_piles) {
                throw InvalidInput(reader.at_line(fmt::format(
                    "the contest has four piles, and {} would be a fifth; {}", pile, way_out)));
            }
            if (pile < 1 || pile > contest_pile_size) {
                throw InvalidInput(reader.at_line(fmt::format(
                    "the contest's piles hold 1 to 13 cards, not {}; {}", pile, way_out)));
            }
            piles.push_back(pile);
        }
        // A person is waiting. A file is read to its end, where a fifth number may be.
        if (typed && piles.size() == contest_piles) break;
    }
    if (piles.size() < contest_piles) {
        throw InvalidInput(fmt::format(
            "the contest has four piles, but the input ends after {}; {}", piles.size(), way_out));
    }
    reader.show_first_game(piles);
    print_line(name(Solver().winner(Position(piles))));
    return Status::done;
}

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
        throw LimitExceeded(reader.at_line(error.what()));
    }
    return Status::done;
}

}  // namespace cardsteal::cli
