#include "cli/views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "cli/console.hpp"
#include "text/phrases.hpp"

namespace cardsteal::cli {

void print_prose(std::string_view text, std::size_t hang) {
    print_line(wrap(text, prose_width(), hang));
}

void print_heading(std::string_view heading) {
    print("\n{}\n", styled(Style::bold, wrap(heading, prose_width())));
}

void print_glossary(const Glossary& glossary) {
    std::size_t widest = 0;
    for (const auto& [term, meaning] : glossary) widest = std::max(widest, term.size());
    for (const auto& [term, meaning] : glossary) {
        if (widest + 28 <= prose_width()) {
            print_prose(fmt::format("  {:<{}}  {}", term, widest, meaning), widest + 2);
        } else {
            print_prose("  " + term, 4);
            print_prose("    " + meaning);
        }
    }
}

TextTable::TextTable(Texts names, const std::vector<Texts>& rows) : names_(std::move(names)) {
    for (std::size_t i = 0; i < names_.size(); ++i) {
        widths_.push_back(names_[i].size());
        for (const Texts& row : rows) widths_[i] = std::max(widths_[i], row[i].size());
    }
    fit_ = std::accumulate(widths_.begin(), widths_.end(), 2 * widths_.size()) <= terminal_width();
}

void TextTable::print_names() const {
    if (fit_) print_row(names_);
}

void TextTable::print_row(const Texts& row) const {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (fit_) {
            line += fmt::format("  {:>{}}", row[i], widths_[i]);
        } else if (!row[i].empty()) {
            line += fmt::format("{} {} {}", line.empty() ? " " : ",", names_[i], row[i]);
        }
    }
    print_line(fit_ ? line : wrap(line, terminal_width(), 2));
}

void print_move_values(Player mover, const std::vector<MoveValue>& moves) {
    const Margin best = best_for(mover, moves).margin;
    print_heading(fmt::format("{}'s moves, and how each ends with perfect play", name(mover)));
    print_line("  pile  take  result");
    for (const auto& [move, margin] : moves) {
        const bool wins = winner_by(margin) == win_for(mover);
        std::string line =
            fmt::format("  {:>4}  {:>4}  {}", move.pile + 1, move.take, text::outcome(margin));
        if (wins) line = fmt::format("{:<27} wins{}", line, margin == best ? ", best" : "");
        if (!wins && margin == best) line = fmt::format("{:<27} best", line);
        if (wins) line = styled(Style::green, line);
        print_line(margin == best ? styled(Style::bold, line) : line);
    }
}

void print_nim_sum(Solver& solver, const Position& position) {
    const std::vector<Cards>& piles = position.piles();
    const int sum = solver.nim_sum(position);
    int all_bits = 0;
    for (const Cards pile : piles) all_bits |= solver.nim_value(pile);
    const auto binary = [&](int value) {
        return fmt::format("{:0{}b}", value, fmt::formatted_size("{:02b}", all_bits));
    };
    std::vector<TextTable::Texts> rows;
    for (const Cards pile : piles) {
        const int value = solver.nim_value(pile);
        rows.push_back({fmt::to_string(rows.size() + 1), fmt::to_string(pile),
                        fmt::to_string(value), binary(value)});
    }
    rows.push_back({"XOR", "", fmt::to_string(sum), binary(sum)});
    const TextTable columns({"pile", "cards", "nim value", "in binary"}, rows);
    columns.print_names();
    for (const TextTable::Texts& row : rows) columns.print_row(row);

    const std::string unproven = text::why_unproven(solver.rules(), position);
    print_prose("\n  " + (unproven.empty() ? text::describe_xor(sum, position.turn())
                                           : "Nim values prove nothing here. " + unproven));
}

}  // namespace cardsteal::cli
