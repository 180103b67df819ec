// The contest's program. It needs exactly four numbers, so no title leaves anything in doubt.
#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "text/games.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

constexpr auto for_other_games = "; `cardsteal solve` takes any piles, a game a line";

struct FourPiles {
    std::vector<Cards> piles;
    text::Header header;  // It names no piles until one is found.
    std::string if_none = text::no_game;

    void read(std::string line, std::uint64_t number) {
        if (auto found = piles.empty() ? text::find_header(line) : std::nullopt) {
            header = std::move(*found);
            return;
        }
        const text::Cells row =
            header.piles.size() == contest_piles ? header.split(line) : text::Cells();
        const bool has_other_columns = row.written.size() > contest_piles && row.size() > 0 &&
                                       (row.separator != ' ' || header.finds_game_in(row));
        std::ranges::replace(line, '\t', ' ');
        const text::Cells cells = text::split_plain(line);
        try {
            add(has_other_columns ? read_piles(row, header.piles, true)
                                  : read_piles(cells, {}, true));
        } catch (const InvalidInput& error) {
            if (!piles.empty() || has_other_columns || is_game(cells)) {
                text::refuse_line(number, error.what());
            }
            note(text::at_line(number, "skipped " + text::quote(line) + " as a title"));
            if (std::ranges::any_of(line, text::is_digit)) {
                if_none = text::at_line(number, error.what());
            }
        }
    }

    void add(const std::vector<Cards>& more) {
        for (const Cards pile : more) {
            if (piles.size() == contest_piles) {
                throw InvalidInput(
                    fmt::format("the contest has four piles, and {} would be a fifth{}", pile,
                                for_other_games));
            }
            if (pile < 1 || pile > contest_pile_size) {
                throw InvalidInput(fmt::format("the contest's piles hold 1 to 13 cards, not {}{}",
                                               pile, for_other_games));
            }
            piles.push_back(pile);
        }
    }
};

}  // namespace

Status contest() {
    const bool typed = is_typed();
    if (typed) note("type four piles of 1 to 13 cards, such as 1 2 3 2 (--help shows more)");

    text::LineReader lines(open_input());
    FourPiles game;
    while (const auto line = lines.next()) {
        game.read(std::string(*line), lines.number());
        // A person is waiting. A file is read to its end, where a fifth number may be.
        if (typed && game.piles.size() == contest_piles) break;
    }
    if (game.piles.empty()) throw InvalidInput(game.if_none);
    if (game.piles.size() < contest_piles) {
        throw InvalidInput(fmt::format("the contest has four piles, but the input ends after {}{}",
                                       game.piles.size(), for_other_games));
    }
    print_line(name(Solver().winner(Position(game.piles))));
    return Status::done;
}

}  // namespace cardsteal::cli
