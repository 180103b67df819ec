#include "cli/grid.hpp"

#include <algorithm>
#include <numeric>

#include "cli/console.hpp"
#include "cli/views.hpp"
#include "text/phrases.hpp"

namespace cardsteal::cli {
namespace {

// Taro wins most games, so his sign is the faintest: the pattern then shows without colour too.
std::string draw_cell(Margin margin, bool shows_margin, std::size_t width) {
    std::string sign = margin > 0 ? "." : "J";
    if (margin == 0) sign = "=";
    const std::string cell =
        fmt::format(" {:>{}}", shows_margin ? text::signed_margin(margin) : sign, width);
    return margin > 0 ? cell : styled(margin < 0 ? Style::red : Style::yellow, cell);
}

void print_legend(const Grid& grid) {
    std::string legend =
        fmt::format("Pile {} runs down, and pile {} across.", grid.down + 1, grid.across + 1);
    for (std::size_t pile = 0; pile < grid.smallest.size(); ++pile) {
        if (pile == grid.down || pile == grid.across) continue;
        legend += fmt::format(" Pile {} holds {}.", pile + 1, grid.smallest[pile]);
    }
    print_prose(legend);
    if (grid.shows_margins) {
        print_prose(
            "Each cell is Taro's final hand minus Jiro's: +4 is Taro by 4, and -2 is Jiro by 2.");
    } else {
        print_line(". Taro wins   J Jiro wins   = draw");
    }
}

}  // namespace

void print_grid(const Grid& grid, const std::function<Margin(const std::vector<Cards>&)>& answer) {
    const std::vector<Cards>& largest = grid.largest.piles();
    const std::size_t label_width = fmt::formatted_size("{}", largest[grid.down]);
    std::size_t width = fmt::formatted_size("{}", largest[grid.across]);
    if (grid.shows_margins) {
        const Hands hands = grid.largest.hands();
        const Cards cards =
            std::accumulate(largest.begin(), largest.end(), hands.taro + hands.jiro);
        width = fmt::formatted_size("{:+}", cards);
    }
    const auto band = static_cast<Cards>(
        std::clamp<std::uint64_t>((room() - label_width) / (width + 1), 1, max_cards));

    print_legend(grid);
    std::vector<Cards> piles = grid.smallest;
    Cards& row = piles[grid.down];
    Cards& column = piles[grid.across];
    for (Cards first = column; first <= largest[grid.across]; first += band) {
        const Cards last = std::min(first + band - 1, largest[grid.across]);
        print("\n{:{}}", "", label_width);
        for (column = first; column <= last; ++column) {
            print_text(styled(Style::bold, fmt::format(" {:>{}}", column, width)));
        }
        print_line("");
        for (row = grid.smallest[grid.down]; row <= largest[grid.down]; ++row) {
            // A whole line at a time, or the status line would draw over its start.
            std::string line = styled(Style::bold, fmt::format("{:>{}}", row, label_width));
            for (column = first; column <= last; ++column) {
                line += draw_cell(answer(piles), grid.shows_margins, width);
            }
            print_line(line);
        }
    }
}

}  // namespace cardsteal::cli
