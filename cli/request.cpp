#include "cli/request.hpp"

#include "cli/console.hpp"
#include "os/system.hpp"

namespace cardsteal::cli {

Solver Request::solver() const {
    SolverOptions options = search;
    options.progress = [](double done) {
        os::heed_signals();
        progress.show_search(done);
        return true;
    };
    return Solver(game.rules(), options);
}

Position Request::position() const { return game.position(text::parse_piles(operands)); }

judge::Problem Request::problem() const {
    Solver searcher = solver();
    progress.start("Solving");
    return {file ? std::optional(open_games()) : std::nullopt,
            std::move(searcher),
            {margin, count, batch}};
}

text::GameReader Request::open_games() const {
    if (is_typed(file)) {
        note(fmt::format("type a game a line, such as 1 2 3 2; {} ends", os::end_of_input_keys));
    }
    return {open_input(file), note, columns.value_or(text::PileColumns())};
}

}  // namespace cardsteal::cli
