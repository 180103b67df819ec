#include "cli/views.hpp"

#include <algorithm>

#include "cli/console.hpp"
#include "text/phrases.hpp"

namespace cardsteal::cli {

void print_heading(std::string_view heading) { print("\n{}\n", styled(Style::bold, heading)); }

void print_table(const Table& table) {
    std::vector<std::size_t> widths(table.front().size());
    for (const auto& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    for (const auto& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) print("  {:>{}}", row[i], widths[i]);
        print_line("");
    }
}

void print_move_values(Player mover, const std::vector<MoveValue>& moves) {
    const Margin best = best_for(mover, moves).margin;
    print_heading(fmt::format("{}'s moves, and the final margin after perfect play", name(mover)));
    print_line("  pile  take  result");
    for (const auto& [move, margin] : moves) {
        const bool wins = winner_by(margin) == win_for(mover);
        std::string line =
            fmt::format("  {:>4}  {:>4}  {}", move.pile + 1, move.take, text::outcome(margin));
        if (wins) line = fmt::format("{:<26}wins{}", line, margin == best ? ", best" : "");
        if (!wins && margin == best) line = fmt::format("{:<26}best", line);
        if (wins) line = styled(Style::green, line);
        print_line(margin == best ? styled(Style::bold, line) : line);
    }
}

}  // namespace cardsteal::cli
