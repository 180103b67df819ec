// The contest's program: exactly four numbers, on any lines or as a sheet's one row.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "reader/games.hpp"
#include "reader/head.hpp"
#include "reader/layout.hpp"
#include "text/cells.hpp"
#include "text/lines.hpp"
#include "text/values.hpp"

namespace cardsteal::cli {
namespace {

constexpr auto for_other_games = "; `cardsteal solve` takes any piles, one game per line";

// Unless a header's separator splits the row, tabs are mere blanks, and it may hold any of the
// four.
std::vector<Cards> numbers_in(const reader::Row& row, const reader::Layout& layout) {
    if (row.kind <= reader::Row::Kind::game) return row.piles;
    if (layout.has_header() && row.cells.written.size() > 1) text::refuse_line(row.line, row.cause);
    std::string line(row.text);
    std::ranges::replace(line, '\t', ' ');
    return text::on_line(row.line,
                         [&] { return text::read_piles(text::split_plain(line), {}, true); });
}

}  // namespace

Status contest() {
    const bool typed = is_typed();
    if (typed) note("type four piles of 1 to 13 cards, such as 1 2 3 2 (--help shows more)");

    reader::GameReader reader(open_input(), note, {}, reader::Purpose::contest);
    const auto refuse = [](std::uint64_t line, const std::string& cause) {
        text::refuse_line(line, cause + for_other_games);
    };
    const reader::Layout& layout = reader.layout();
    if (layout.has_header() && layout.piles.size() != contest_piles) {
        refuse(layout.top, fmt::format("the contest has four piles, but this header names {}",
                                       layout.piles.size()));
    }
    std::vector<Cards> piles;
    while (const reader::Row* row = reader.next()) {
        for (const Cards pile : numbers_in(*row, layout)) {
            if (piles.size() == contest_piles) {
                refuse(row->line,
                       fmt::format("the contest has four piles, and {} would be a fifth", pile));
            }
            if (pile < 1 || pile > contest_pile_size) {
                refuse(row->line,
                       fmt::format("the contest's piles hold 1 to 13 cards, not {}", pile));
            }
            piles.push_back(pile);
        }
        // A person is waiting. A file is read to its end, where a fifth number may be.
        if (typed && piles.size() == contest_piles) break;
    }
    if (piles.size() < contest_piles) {
        throw InvalidInput(fmt::format("the contest has four piles, but the input ends after {}{}",
                                       piles.size(), for_other_games));
    }
    print_line(name(Solver().winner(Position(piles))));
    return Status::done;
}

}  // namespace cardsteal::cli
