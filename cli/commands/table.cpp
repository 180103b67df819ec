#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/table_answers.hpp"
#include "cli/views.hpp"
#include "text/phrases.hpp"

namespace cardsteal::cli {
namespace {

void print_csv(Table& table) {
    for (std::size_t pile = 1; pile <= table.ranges.first.size(); ++pile) print("pile_{},", pile);
    print_line(table.with_margins ? "nim_sum,winner,margin" : "nim_sum,winner");
    std::string row;
    const auto add = [&](Cards number) {
        const fmt::format_int digits(number);
        row.append(digits.data(), digits.size());
    };
    table.for_each([&](const Position& game, Margin margin) {
        row.clear();
        for (const Cards pile : game.piles()) {
            add(pile);
            row += ',';
        }
        add(table.solver.nim_sum(game));
        row += ',';
        row += name(winner_by(margin));
        if (table.with_margins) {
            row += ',';
            add(margin);
        }
        print_line(row);
    });
}

void print_rows(Table& table) {
    const bool one_pile = table.ranges.first.size() == 1;
    const std::size_t digits = fmt::formatted_size("{}", std::ranges::max(table.ranges.last));
    const auto sizes = [&](const Piles& piles) {
        return fmt::format("{:>{}}", fmt::join(piles, " "), digits);
    };
    const TextTable columns({one_pile ? "cards" : "piles", one_pile ? "nim value" : "XOR",
                             table.with_margins ? "result" : "winner"},
                            {{sizes(table.ranges.first), "",
                              table.with_margins ? text::outcome(max_search_cards) : ""}});
    if (one_pile) print_prose(text::describe_cycle(table.solver));
    if (const std::string why = text::why_unproven(table.solver.rules(), table.largest);
        !why.empty()) {
        print_prose("The nim values do not decide who wins. " + why);
    }
    columns.print_names();
    table.for_each([&](const Position& game, Margin margin) {
        columns.print_row(
            {sizes(game.piles()), fmt::to_string(table.solver.nim_sum(game)),
             table.with_margins ? text::outcome(margin) : std::string(name(winner_by(margin)))});
    });
}

// The games where just two piles vary. One too wide for the terminal comes in strips, one below the
// other.
class Grid {
public:
    explicit Grid(Table& table)
        : table_(table),
          ranges_(table.ranges),
          down_(ranges_.varying[0]),
          across_(ranges_.varying[1]) {
        if (table.with_margins) {
            const Cards cards =
                total_of(ranges_.last) + table.largest.hands().taro + table.largest.hands().jiro;
            width_ = fmt::formatted_size("{:+}", cards);
        }
        strip_ = static_cast<Cards>(std::clamp<std::uint64_t>(
            (terminal_width() - label_width_) / (width_ + 1), 1, max_cards));
    }

    void print() const {
        print_legend();
        const Cards last = ranges_.last[across_];
        for (Cards first = ranges_.first[across_]; first <= last; first += strip_) {
            print_strip(first, std::min(first + strip_ - 1, last));
        }
    }

private:
    void print_legend() const {
        std::string legend =
            fmt::format("Pile {} runs down, and pile {} across.", down_ + 1, across_ + 1);
        for (std::size_t pile = 0; pile < ranges_.first.size(); ++pile) {
            if (pile == down_ || pile == across_) continue;
            legend += fmt::format(" Pile {} holds {}.", pile + 1, ranges_.first[pile]);
        }
        print_prose(legend);
        if (table_.with_margins) {
            print_prose(
                "Each cell is Taro's final hand minus Jiro's: "
                "+4 is Taro by 4, and -2 is Jiro by 2.");
        } else {
            print_line(". Taro wins   J Jiro wins   = draw");
        }
    }

    void print_strip(Cards first, Cards last) const {
        // A terminal must get whole lines, or the status line would draw over their start.
        const auto print_cells = [&](std::string line, const auto& cell) {
            for (Cards column = first; column <= last; ++column) {
                line += cell(column);
                if (line.size() > 1 << 16) print_text(std::exchange(line, ""));
            }
            print_line(line);
        };
        print_cells('\n' + std::string(label_width_, ' '), [&](Cards column) {
            return styled(Style::bold, fmt::format(" {:>{}}", column, width_));
        });
        for (Piles piles = ranges_.first; piles[down_] <= ranges_.last[down_]; ++piles[down_]) {
            print_cells(styled(Style::bold, fmt::format("{:>{}}", piles[down_], label_width_)),
                        [&](Cards column) {
                            piles[across_] = column;
                            return draw_cell(table_.answer(piles));
                        });
        }
    }

    // Taro wins most games, so his sign is the faintest: the pattern then shows without colour too.
    [[nodiscard]] std::string draw_cell(Margin margin) const {
        std::string sign = margin > 0 ? "." : "J";
        if (margin == 0) sign = "=";
        const std::string cell = fmt::format(
            " {:>{}}", table_.with_margins ? text::signed_margin(margin) : sign, width_);
        return margin > 0 ? cell : styled(margin < 0 ? Style::red : Style::yellow, cell);
    }

    Table& table_;
    const Ranges& ranges_;
    std::size_t down_;
    std::size_t across_;
    std::size_t label_width_ = fmt::formatted_size("{}", ranges_.last[down_]);
    std::size_t width_ = fmt::formatted_size("{}", ranges_.last[across_]);
    Cards strip_ = 1;  // The columns of one strip.
};

Status table(const Arguments& arguments) {
    GameSetup game;
    bool with_margins = false;
    bool csv = false;
    const Words ranges = arguments.read(
        game.options() + flag("margin", "Give Taro's final hand minus Jiro's", with_margins) +
        flag("csv", "Write one row per game, for a spreadsheet", csv));
    if (ranges.empty()) arguments.refuse("RANGE is required");

    Table games(game, parse_ranges(ranges), with_margins);
    if (csv) {
        print_csv(games);
    } else if (games.ranges.varying.size() == 2) {
        Grid(games).print();
    } else {
        print_rows(games);
    }
    return Status::done;
}

}  // namespace

const Command table_command{.name = "table",
                            .summary = "Show many games in one table",
                            .usage = "RANGE...",
                            .operand = {"RANGE", "One pile: a size, or FIRST-LAST"},
                            .examples = {"--take 1,3,4 1-30", "--margin 1-13 1-13"},
                            .run = table};

}  // namespace cardsteal::cli
