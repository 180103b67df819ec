// The model solution. It refuses what a contestant's program might misread, and counts that are
// wrong, so that a setter's slip becomes no test case. It checks no problem's bounds.
#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "judge/problem.hpp"
#include "os/system.hpp"
#include "reader/games.hpp"
#include "reader/refusals.hpp"
#include "text/cells.hpp"
#include "text/lines.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"
#include "text/values.hpp"

namespace cardsteal::cli {
namespace {

struct Line {
    std::uint64_t number;
    std::vector<Cards> values;  // None at the end of the input.
};

std::vector<Cards> strict_numbers_in(std::string_view line, bool has_byte_order_mark) {
    constexpr auto why = ", which is all that every contestant's program can read";
    if (has_byte_order_mark) {
        throw InvalidInput(fmt::format("it has a byte-order mark. Save it as plain ASCII{}", why));
    }
    if (const std::size_t bad = line.find_first_not_of("0123456789 \t"); bad != text::npos) {
        line.remove_prefix(line.find_last_of(" \t", bad) + 1);
        throw InvalidInput(text::quote(line.substr(0, line.find_first_of(" \t"))) +
                           " is not a number in ASCII digits" + why);
    }
    return text::read_piles(text::split(line, ' '));
}

Line next_line(text::LineReader& lines) {
    while (const auto line = lines.next()) {
        const auto read = [&] { return strict_numbers_in(*line, lines.has_byte_order_mark()); };
        Line next{lines.number(), text::on_line(lines.number(), read)};
        if (!next.values.empty()) return next;
    }
    return {lines.number() + 1, {}};
}

std::size_t count_in(const Line& line, std::string_view what, std::size_t most) {
    if (line.values.size() != 1 || line.values[0] < 1 || std::cmp_greater(line.values[0], most)) {
        text::refuse_line(line.number,
                          fmt::format("expected the number of {} alone, from 1 to {}", what, most));
    }
    return static_cast<std::size_t>(line.values[0]);
}

void check_count(const Line& line, std::string_view noun, std::size_t found) {
    if (std::cmp_equal(line.values[0], found)) return;
    text::refuse_line(line.number, fmt::format("the count is {}, but the input has {} for it",
                                               line.values[0], text::counted(found, noun)));
}

std::vector<Position> read_input(const judge::Format& format, Solver& solver) {
    text::LineReader lines(open_input());
    const Line head = format.batch ? next_line(lines) : Line();
    const std::size_t count = format.batch ? count_in(head, "games", *format.batch) : 1;
    std::vector<Position> games;
    bool expects_one_size = !format.counts_piles;
    for (Line line; games.size() < count && !(line = next_line(lines)).values.empty();) {
        if (format.counts_piles) {
            count_in(line, "piles", max_piles);
            const Line size = std::exchange(line, next_line(lines));
            check_count(size, "pile", line.values.size());
        }
        text::on_line(line.number, [&] {
            solver.check_limits(games.emplace_back(line.values), format.wanted());
        });
        if (const std::size_t first = games[0].piles().size();
            first != line.values.size() && std::exchange(expects_one_size, false)) {
            note(text::at_line(line.number, reader::change_of_size(first, line.values.size())));
        }
    }
    if (format.batch) check_count(head, "game", games.size());
    if (games.empty()) throw InvalidInput(reader::input_has_no_game);
    if (const Line rest = next_line(lines); !rest.values.empty()) {
        text::refuse_line(
            rest.number,
            fmt::format(
                "it is an extra line after {}. Check the input's counts, and --batch N and --count",
                text::counted(count, "game")));
    }
    return games;
}

Status answer(const Arguments& arguments) {
    GameSetup game;
    judge::Format format;
    if (!arguments.read(options_of(format) + game.rule_options()).empty()) {
        arguments.refuse("answer reads standard input, as in: cardsteal answer < 01.in");
    }
    if (is_typed()) note(fmt::format("type one input; {} ends it", os::end_of_input_keys));
    Progress progress("Solving");
    Solver solver = game.solver(progress);
    for (const Margin margin : solver.solve_all(read_input(format, solver), format.wanted())) {
        print_line(format.answer(margin));
    }
    return Status::done;
}

}  // namespace

const Command answer_command{
    .name = "answer",
    .summary = "Answer a judge's input, as the model solution",
    .usage = "< INPUT",
    .operand = {"INPUT", "One input, as cases writes it with the same options"},
    .examples = {"< 01.in > 01.out", "--batch 1000 --count --margin < 01.in"},
    .run = answer};

}  // namespace cardsteal::cli
