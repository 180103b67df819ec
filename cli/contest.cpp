#include <vector>

#include "cardsteal/game.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"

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

}  // namespace cardsteal::cli
