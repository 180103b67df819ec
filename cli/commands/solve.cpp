#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <system_error>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/solver.hpp"
#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/game_queue.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "cli/sheet.hpp"
#include "os/system.hpp"
#include "reader/games.hpp"
#include "reader/head.hpp"
#include "text/cells.hpp"
#include "text/lines.hpp"
#include "text/phrases.hpp"
#include "text/values.hpp"

namespace cardsteal::cli {
namespace {

constexpr auto totals_note = "a row of totals or averages gets no answer";

void print_solution(const Request& request, const Solution& solution) {
    const auto& [margin, move] = solution;
    print_text(name(winner_by(margin)));
    if (request.with_margins) print_text(' ' + text::signed_margin(margin));
    print_line(move ? fmt::format(" {} {}", move->pile + 1, move->take) : "");
}

Answers cells_of(const Request& request, const Solution& solution) {
    const auto& [margin, move] = solution;
    Answers cells{std::string(name(winner_by(margin)))};
    if (request.with_margins) cells.push_back(fmt::to_string(margin));
    if (move) {
        cells.push_back(fmt::to_string(move->pile + 1));
        cells.push_back(fmt::to_string(move->take));
    }
    return cells;
}

// The rows whose piles are empty. Most are absent students, but a pasted row can look the same.
class RowsWithoutPiles {
public:
    void add(std::uint64_t line) {
        if (++count_ <= 10) first_lines_.push_back(line);
    }

    void tell() const {
        if (count_ == 0) return;
        const std::size_t others = count_ - first_lines_.size();
        note(fmt::format("no answer for {} whose piles are empty: {} {}{}",
                         text::counted(count_, "row"), count_ == 1 ? "line" : "lines",
                         fmt::join(first_lines_, ", "),
                         others > 0 ? fmt::format(" and {} more", others) : ""));
    }

private:
    std::size_t count_ = 0;
    std::vector<std::uint64_t> first_lines_;
};

Status mark_sheet(const Request& request, const SheetWriter::Write& write, bool is_terminal) {
    using Kind = reader::Row::Kind;
    Answers names{"winner"};
    if (request.with_margins) names.emplace_back("margin");
    if (request.with_moves) names.insert(names.end(), {"from", "take"});
    Progress progress("Solving");
    Solver solver = request.game.solver(progress);
    GameQueue queue(request, solver, progress);
    reader::GameReader reader = queue.open(reader::Purpose::sheet);
    SheetWriter sheet(reader, names, write, is_terminal);
    Status status = Status::done;
    RowsWithoutPiles without_piles;
    const auto take = [&](const reader::Row& row) {
        if (row.kind == Kind::totals) note(text::at_line(row.line, totals_note));
        if (row.kind == Kind::no_piles) without_piles.add(row.line);
        try {
            if (row.kind == Kind::fault) text::refuse_line(row.line, row.cause);
            if (row.kind == Kind::game) queue.add(row);
            sheet.add(row, row.kind == Kind::game);
        } catch (const Error& error) {
            note(error.what());
            status = Status::error;
            sheet.add(row, false);
        }
    };
    bool has_answer = false;
    queue.answer_rows(reader, take, [&](const Solution& solution) {
        sheet.answer(cells_of(request, solution));
        has_answer = true;
    });
    flush();  // So that the notes come after the sheet.
    without_piles.tell();
    // Most likely the wrong line was taken for the header, and the rows would be saved mangled.
    if (!has_answer) {
        throw InvalidInput("the sheet is refused, because no row has a game that can be answered");
    }
    for (const std::string& change : sheet.changes()) note(change);
    return status;
}

// The name would promise a workbook, and a real one would be lost, also behind a link.
void refuse_workbook(const std::filesystem::path& path) {
    std::error_code absent;
    for (const std::filesystem::path& name : {path, std::filesystem::canonical(path, absent)}) {
        const std::string lower = text::lower_case(os::to_text(name));
        for (const auto* ending : {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers"}) {
            if (!lower.ends_with(ending)) continue;
            throw InvalidInput(
                fmt::format("cannot write {}: the sheet is saved as CSV, not as a {} workbook. Use "
                            "a name that ends in .csv",
                            named(path), ending));
        }
    }
}

// The file may be the input, so it is written only when all is read.
Status save_sheet(const Request& request, const std::string& output) {
    const std::filesystem::path path = os::to_path(output);
    if (output == "-" || os::names_stream(path, os::Stream::output)) {
        return mark_sheet(request, print_text, os::is_terminal(os::Stream::output));
    }
    if (os::names_stream(path, os::Stream::errors)) {
        throw InvalidInput("cannot write " + named(path) + ": it is standard error");
    }
    refuse_workbook(path);
    const Target target = prepare_to_save(path);
    std::string sheet;
    const Status status = mark_sheet(request, [&](std::string_view rows) { sheet += rows; }, false);
    save(target, sheet);
    return status;
}

Status solve_file(const Request& request) {
    Progress progress("Solving");
    Solver solver = request.game.solver(progress);
    GameQueue queue(request, solver, progress);
    reader::GameReader reader = queue.open(reader::Purpose::games);
    const bool nim_decides = shortcut(solver.rules(), Position({1})) == Shortcut::proven;
    if (request.with_margins || request.with_moves || !nim_decides) {
        const auto take = [&](const reader::Row& row) {
            if (row.is_game_or_throw()) queue.add(row);
        };
        queue.answer_rows(reader, take, [&](auto& solution) { print_solution(request, solution); });
        return Status::done;
    }
    // Nim values give every winner, so there is nothing to share, and no game needs to be kept.
    Position position = request.game.position({});
    while (const reader::Row* row = reader.next()) {
        if (!row->is_game_or_throw()) continue;
        text::on_line(row->line, [&] {
            position.set_piles(row->piles);
            print_line(name(solver.winner(position)));
        });
        progress.advance();
    }
    return Status::done;
}

Status solve(const Arguments& arguments) {
    Request request;
    auto& [game, file, with_margins, with_moves] = request;
    bool csv = false;
    std::string output;
    const Words piles = arguments.read(
        game.options() + flag("margin", "Print Taro's final hand minus Jiro's too", with_margins) +
        flag("move", "Print what to play too: the pile, then the cards", with_moves) +
        file.options("FILE", "Read one game per line [-, standard input]") +
        flag("csv", "Write the file as CSV, with a new column of winners", csv) +
        Option{"output", "FILE", "Where --csv saves the sheet", into(output, std::identity()),
               "-"});
    if (output != "-" && !csv) arguments.refuse("--output requires --csv");
    if (piles.empty()) return csv ? save_sheet(request, output) : solve_file(request);
    if (piles.size() == 1) refuse_file_for_pile(piles.front());
    if (file.path || file.columns || csv) {
        arguments.refuse("PILE cannot be used with --file, --columns or --csv");
    }

    Progress progress("Searching");
    const std::array one{game.position(text::parse_piles(piles))};
    const auto take = [&](std::size_t, auto& solution) { print_solution(request, solution); };
    game.solver(progress).solve_each(one, request.wanted(), with_moves, take);
    return Status::done;
}

}  // namespace

const Command solve_command{
    .name = "solve",
    .summary = "Print who wins",
    .usage = "[PILE...]",
    .operand = pile_operand,
    .examples = {"--margin 40 40 40 40", "--csv --file class.csv --output marked.csv"},
    .run = solve};

}  // namespace cardsteal::cli
