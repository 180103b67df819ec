#include "cli/request.hpp"

#include "cli/console.hpp"
#include "os/system.hpp"

namespace cardsteal::cli {

Solver Request::solver(Progress& progress) const {
    const std::uint64_t mebibytes =
        text::parse_number(memory, "a memory limit in MiB", 1, 1U << 30);
    return Solver(game.rules(),
                  {.memory_limit = mebibytes << 20, .progress = [&progress](double done) {
                       os::heed_signals();
                       progress.show_search(done);
                       return true;
                   }});
}

Position Request::position() const { return game.position(text::parse_piles(piles)); }

std::vector<judge::Input> Request::inputs() const {
    if (!file) return judge::inputs_of_contest();
    text::GameReader reader = open_games(file);
    return judge::read_inputs(reader);
}

judge::Problem Request::problem(std::vector<judge::Input> inputs, Progress& progress) const {
    Solver searcher = solver(progress);
    progress.start("Solving", inputs.size());
    return {std::move(inputs), {searcher, margin}, [&] { progress.advance(); }};
}

text::GameReader open_games(const std::optional<std::string>& file) {
    if (is_typed(file)) {
        note(fmt::format("type a game a line, such as 1 2 3 2; {} ends", os::end_of_input_keys()));
    }
    return {open_input(file), note};
}

}  // namespace cardsteal::cli
