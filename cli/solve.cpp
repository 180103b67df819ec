#include "cli/files.hpp"
#include "cli/options.hpp"
#include "cli/sheet.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

// Games that are answered together, since all those with one total of cards can share a search.
class GameQueue {
public:
    // One of these two hears of each game, in order.
    std::function<void(Margin)> on_answer;
    std::function<void(const std::string& message)> on_refusal;

    GameQueue(const GameSetup& game, Wanted wanted) : blank_(game.position({})), wanted_(wanted) {
        SolverOptions options = progress.watching(game.search);
        options.progress = [show = options.progress](double done) {
            flush();  // The answers so far should not wait for a search, or be lost to Ctrl-C.
            return show(done);
        };
        solver_ = Solver(game.rules(), options);
    }

    // A row without piles only takes room, as its text waits behind the games before it.
    void add(std::span<const Cards> piles, std::uint64_t line, std::size_t text_bytes = 0) {
        try {
            if (!piles.empty()) {
                games_.emplace_back(std::vector(piles.begin(), piles.end()), blank_.hands(),
                                    blank_.turn());
                lines_.push_back(line);
            }
        } catch (const LimitExceeded& error) {
            answer_all();
            on_refusal(text::at_line(line, error.what()));
        }
        bytes_ += bytes_a_game + piles.size_bytes() + 2 * text_bytes;
        if (bytes_ >= most_bytes) answer_all();
    }

    void answer_all() {
        bytes_ = 0;
        answer(std::exchange(games_, {}), std::exchange(lines_, {}));
    }

    // Calls `read`, which adds the games. Those before a bad line get their answers too.
    void answer_during(const std::function<void()>& read) {
        try {
            read();
        } catch (...) {
            answer_all();
            throw;
        }
        answer_all();
    }

    Progress progress{"Solving"};

private:
    static constexpr std::size_t bytes_a_game = 128;  // Besides its piles, here and in the library.
    static constexpr std::size_t most_bytes = std::size_t{32} << 20;

    void answer(std::span<const Position> games, std::span<const std::uint64_t> lines) {
        std::vector<std::optional<Margin>> found(games.size());
        std::size_t given = 0;
        try {
            solver_.solve_all(games, wanted_, [&](std::size_t game, Margin margin) {
                found[game] = margin;
                for (; given < found.size() && found[given]; ++given) {
                    on_answer(*found[given]);
                    progress.advance();
                }
            });
        } catch (const LimitExceeded& error) {
            // Halving finds the game that is too large, and answers all before it on the way.
            const std::size_t half = (games.size() - given) / 2;
            if (half == 0) {
                on_refusal(text::at_line(lines[given], error.what()));
                return;
            }
            answer(games.subspan(given, half), lines.subspan(given));
            answer(games.subspan(given + half), lines.subspan(given + half));
        }
    }

    Position blank_;
    Wanted wanted_;
    Solver solver_;
    std::vector<Position> games_;
    std::vector<std::uint64_t> lines_;
    std::size_t bytes_ = 0;
};

void print_answer(Margin margin, Wanted wanted) {
    print_text(name(winner_by(margin)));
    print_line(wanted == Wanted::margins ? ' ' + text::signed_margin(margin) : "");
}

// Where nim values give every winner, there is nothing to share, and no game needs to be kept.
void print_winners(const GameSetup& game, text::GameReader& reader, Progress& progress) {
    Solver solver(game.rules());
    Position position = game.position({});
    while (const text::Row* row = reader.next()) {
        if (!row->is_game_or_throw()) continue;
        try {
            position.set_piles(row->piles);
            print_line(name(solver.winner(position)));
        } catch (const LimitExceeded& error) {
            throw LimitExceeded(text::at_line(row->line, error.what()));
        }
        progress.advance();
    }
}

text::GameReader open_for(GameQueue& queue, const GameFile& file, text::Purpose purpose) {
    return file.open(purpose, [&, typed = is_typed(file.path)] {
        if (typed) queue.progress = Progress("Searching");  // The typing was no work of ours.
        queue.answer_all();
    });
}

Status mark_sheet(const GameSetup& game, const GameFile& file, Wanted wanted,
                  const SheetWriter::Write& write, bool is_terminal) {
    GameQueue queue(game, wanted);
    text::GameReader reader = open_for(queue, file, text::Purpose::sheet);
    const bool with_margins = wanted == Wanted::margins;
    SheetWriter sheet(reader, with_margins ? Answers{"winner", "margin"} : Answers{"winner"}, write,
                      is_terminal);
    Status status = Status::done;
    const auto complain = [&](const std::string& message) {
        note(message);
        status = Status::error;
    };
    queue.on_answer = [&](Margin margin) {
        Answers answers{std::string(name(winner_by(margin)))};
        if (with_margins) answers.push_back(std::to_string(margin));
        sheet.answer(answers);
    };
    queue.on_refusal = [&](const std::string& message) {
        complain(message);
        sheet.answer({});
    };
    queue.answer_during([&] {
        while (const text::Row* row = reader.next()) {
            if (row->kind == text::Row::Kind::fault) complain(text::at_line(row->line, row->cause));
            if (row->kind == text::Row::Kind::totals) {
                note(text::at_line(row->line, "a row of totals or averages stays unmarked"));
            }
            sheet.add(*row);
            queue.add(row->piles, row->line, row->text.size());
        }
    });
    return status;
}

// The file may be the input, so it is written only when all is read.
Status save_sheet(const GameSetup& game, const GameFile& file, Wanted wanted,
                  const std::string& output) {
    if (output == "-")
        return mark_sheet(game, file, wanted, print_text, os::is_terminal(os::Stream::output));
    std::vector<File> files(1);
    const Status status =
        mark_sheet(game, file, wanted, [&](auto rows) { files[0].text += rows; }, false);
    std::filesystem::path& path = files[0].path = os::to_path(output);
    if (std::error_code error; is_symlink(path, error)) {  // It stays a link to the sheet.
        path = canonical(path, error);
        if (error) os::throw_system_error("cannot write " + text::quote(output, 200), error);
    }
    write_all_or_none(files, true);
    return status;
}

Status solve_file(const GameSetup& game, const GameFile& file, Wanted wanted) {
    GameQueue queue(game, wanted);
    text::GameReader reader = open_for(queue, file, text::Purpose::games);
    if (wanted == Wanted::winners && shortcut(game.rules(), Position({1})) == Shortcut::proven) {
        print_winners(game, reader, queue.progress);
        return Status::done;
    }
    queue.on_answer = [&](Margin margin) { print_answer(margin, wanted); };
    queue.on_refusal = [](const std::string& message) { throw LimitExceeded(message); };
    queue.answer_during([&] {
        while (const text::Row* row = reader.next()) {
            if (row->is_game_or_throw()) queue.add(row->piles, row->line);
        }
    });
    return Status::done;
}

Status solve(const Arguments& arguments) {
    GameSetup game;
    GameFile file;
    bool with_margins = false;
    bool csv = false;
    std::string output;
    const Words piles = arguments.read(
        game.options() + flag("margin", "Print Taro's final hand minus Jiro's too", with_margins) +
        file.options("FILE", "Read a game a line [-, standard input]") +
        flag("csv", "Give the file back as a sheet, with a column of winners", csv) +
        Option{"output", "FILE", "Where --csv writes; it may be the input",
               into(output, std::identity()), "-"});
    const Wanted wanted = with_margins ? Wanted::margins : Wanted::winners;
    if (output != "-" && !csv) arguments.refuse("--output requires --csv");
    if (piles.empty())
        return csv ? save_sheet(game, file, wanted, output) : solve_file(game, file, wanted);
    if (piles.size() == 1) refuse_file_for_pile(piles.front());
    if (file.path || file.columns || csv) {
        arguments.refuse("PILE excludes --file and --columns, and --csv too");
    }

    Progress progress("Searching");
    const std::array one{game.position(text::parse_piles(piles))};
    print_answer(game.solver(progress).solve_all(one, wanted).front(), wanted);
    return Status::done;
}

}  // namespace

const Command solve_command{
    .name = "solve",
    .summary = "Print who wins",
    .usage = "[PILE...]",
    .operand = pile_operand,
    .examples = {"--margin 40 40 40 40", "--csv --file class.csv --output class.csv"},
    .run = solve};

}  // namespace cardsteal::cli
