#include <algorithm>
#include <numeric>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/views.hpp"
#include "text/phrases.hpp"

namespace cardsteal::cli {
namespace {

// The games between two that differ in just two piles.
struct Grid {
    std::vector<Cards> smallest;
    Position largest;
    std::size_t down;
    std::size_t across;
    bool shows_margins;
};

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

// A grid too wide for the terminal comes in bands, one below the other.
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
        std::clamp<std::uint64_t>((terminal_width() - label_width) / (width + 1), 1, max_cards));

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

constexpr double max_table_games = 1e8;

// The games of the ranges, and their answers.
class Table {
public:
    Table(const Request& request, Progress& progress)
        : progress_(progress),
          solver_(request.solver(progress)),
          book_(solver_, request.margin),
          game_(request.game.position({})) {
        double games = 1;
        std::string before;
        for (const std::string& word : request.piles) {
            const auto [first, last] = text::parse_pile_range(word);
            const std::string plain = text::normalize(word);
            text::check_not_grouped(std::exchange(before, plain), ' ', plain);
            smallest.push_back(first);
            largest.push_back(last);
            games *= static_cast<double>(last - first + 1);
        }
        if (games > max_table_games) {
            const std::string count = games < 1e15 ? fmt::format("{:.0f}", games) : "over 10^15";
            throw LimitExceeded(
                fmt::format("a table has at most 10^8 games, and this one has {}", count));
        }
        // No game costs more than the largest, except that an empty table always takes a search.
        for (const judge::Piles& piles : {largest, smallest}) {
            game_.set_piles(piles);
            book_.check_limits(game_);
        }
        nim_sum(largest);
        progress.start("Solving", static_cast<std::size_t>(games));
    }

    Margin answer(const judge::Piles& piles) {
        game_.set_piles(piles);
        const Margin margin = book_.answer(game_);
        progress_.advance();
        return margin;
    }

    int nim_sum(const judge::Piles& piles) {
        game_.set_piles(piles);
        return solver_.nim_sum(game_);
    }

    // The last pile changes fastest. False after the last game.
    bool step(judge::Piles& piles) const {
        for (std::size_t pile = piles.size(); pile-- > 0;) {
            if (piles[pile]++ < largest[pile]) return true;
            piles[pile] = smallest[pile];
        }
        return false;
    }

    Solver& solver() { return solver_; }

    judge::Piles smallest;
    judge::Piles largest;

private:
    Progress& progress_;
    Solver solver_;
    judge::AnswerBook book_;
    Position game_;
};

void print_csv(Table& table, bool with_margin) {
    judge::Piles piles = table.smallest;
    for (std::size_t pile = 1; pile <= piles.size(); ++pile) print("pile_{},", pile);
    print_line(with_margin ? "nim_sum,winner,margin" : "nim_sum,winner");
    std::string row;
    const auto add = [&](Cards number) {
        const fmt::format_int digits(number);
        row.append(digits.data(), digits.size());
    };
    do {
        const Margin margin = table.answer(piles);
        row.clear();
        for (const Cards pile : piles) {
            add(pile);
            row += ',';
        }
        add(table.nim_sum(piles));
        row += ',';
        row += name(winner_by(margin));
        if (with_margin) {
            row += ',';
            add(margin);
        }
        print_line(row);
    } while (table.step(piles));
}

void print_rows(Table& table, bool with_margin, const Position& largest) {
    judge::Piles piles = table.smallest;
    const bool one_pile = piles.size() == 1;
    const std::size_t digits = fmt::formatted_size("{}", std::ranges::max(table.largest));
    const auto sizes = [&](const judge::Piles& game) {
        return fmt::format("{:>{}}", fmt::join(game, " "), digits);
    };
    const Columns columns({one_pile ? "cards" : "piles", one_pile ? "nim value" : "XOR",
                           with_margin ? "result" : "winner"},
                          {{sizes(piles), "", with_margin ? text::outcome(max_search_cards) : ""}});
    if (one_pile) print_prose(text::describe_cycle(table.solver()));
    if (const std::string why = text::why_unproven(table.solver().rules(), largest); !why.empty()) {
        print_prose("The nim values do not decide who wins. " + why);
    }
    columns.print_names();
    do {
        const Margin margin = table.answer(piles);
        columns.print_row(
            {sizes(piles), fmt::to_string(table.nim_sum(piles)),
             with_margin ? text::outcome(margin) : std::string(name(winner_by(margin)))});
    } while (table.step(piles));
}

}  // namespace

Status table(const Request& request) {
    Progress progress;
    Table games(request, progress);
    const Position largest = request.game.position(games.largest);
    std::vector<std::size_t> varying;
    for (std::size_t pile = 0; pile < games.largest.size(); ++pile) {
        if (games.smallest[pile] < games.largest[pile]) varying.push_back(pile);
    }
    if (request.csv) {
        print_csv(games, request.margin);
    } else if (varying.size() == 2) {
        print_grid({games.smallest, largest, varying[0], varying[1], request.margin},
                   [&](const judge::Piles& piles) { return games.answer(piles); });
    } else {
        print_rows(games, request.margin, largest);
    }
    return Status::done;
}

}  // namespace cardsteal::cli
