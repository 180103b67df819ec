#include "cli/request.hpp"

#include "cli/console.hpp"
#include "os/system.hpp"

namespace cardsteal::cli {

std::uint64_t parse_mebibytes(std::string_view text) {
    return text::parse_number(text, "a memory limit in MiB", 1, 1U << 30) << 20;
}

Solver Request::solver() const {
    const auto show = [](double done) {
        os::heed_signals();
        progress.show_search(done);
        return true;
    };
    return Solver(game.rules(), {.memory_limit = parse_mebibytes(memory), .progress = show});
}

Position Request::position() const { return game.position(text::parse_piles(piles)); }

judge::Problem Request::problem() const {
    Solver searcher = solver();
    progress.start("Solving");
    return {file ? std::optional(open_games()) : std::nullopt, std::move(searcher), margin, count};
}

text::GameReader Request::open_games() const {
    text::PileColumns told = columns ? text::parse_columns(*columns) : text::PileColumns();
    if (is_typed(file)) {
        note(fmt::format("type a game a line, such as 1 2 3 2; {} ends", os::end_of_input_keys));
    }
    return {open_input(file), note, std::move(told)};
}

}  // namespace cardsteal::cli
