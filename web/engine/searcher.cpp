// What takes a search: the `Hints` and the `Chart` of protocol.ts.
#include <emscripten/bind.h>

#include <algorithm>
#include <chrono>
#include <random>

#include "text/phrases.hpp"
#include "web/engine/setup.hpp"

namespace cardsteal::web {
namespace {

using Clock = std::chrono::steady_clock;

// Each question names its whole game. The Game here only keeps what was searched for the last.
class Searcher {
public:
    val hints(const val& text) {
        return or_refusal([&] {
            const Setup setup(text);
            Game& game = follow(setup);
            const std::vector<MoveValue> moves = game.hints();
            if (moves.empty()) return object({{"values", val::array()}, {"choice", val::null()}});
            const Margin best = best_for(setup.now.turn(), moves).margin;
            const auto write_hint = [&](const MoveValue& hint) {
                return object({{"pile", hint.move.pile},
                               {"take", hint.move.take},
                               {"margin", hint.margin},
                               {"winner", name(winner_by(hint.margin))},
                               {"best", hint.margin == best}});
            };
            const Move choice = game.choose(setup.level);
            return object({{"values", array(moves, write_hint)},
                           {"choice", object({{"pile", choice.pile}, {"take", choice.take}})}});
        });
    }

    // It can take a search for each move. So after a while this gives null, to let a newer
    // question in, and the next call goes on from there.
    val chart(const val& text) {
        return or_refusal([&] {
            Game& game = follow(Setup(text));
            deadline_ = Clock::now() + std::chrono::milliseconds(50);
            const auto write_slip = [](const Slip& slip) {
                return object({{"step", slip.step},
                               {"better", text::describe(slip.better.move)},
                               {"text", text::describe(slip)}});
            };
            try {
                return object({{"margins", array(game.margins())},
                               {"outcomes", array(game.margins(), text::outcome)},
                               {"slips", array(game.review(), write_slip)},
                               {"review", text::review(game)}});
            } catch (const Cancelled&) {
                return val::null();
            }
        });
    }

private:
    Game& follow(const Setup& setup) {
        deadline_ = Clock::time_point::max();
        overdue_ = false;
        if (!game_ || game_->rules() != setup.rules || game_->start() != setup.start) {
            SolverOptions options = page_options();
            // It stops a search only at its start, and only after another has finished.
            options.progress = [this](double done) {
                if (done >= 1) overdue_ = Clock::now() > deadline_;
                return done > 0 || !overdue_;
            };
            game_.emplace(Solver(setup.rules, options), setup.start, std::random_device()());
        }
        const std::vector<Step>& history = game_->history();
        const auto shared =
            std::mismatch(setup.steps.begin(), setup.steps.end(), history.begin(), history.end())
                .first;
        while (std::ssize(history) > shared - setup.steps.begin()) game_->undo();
        std::for_each(shared, setup.steps.end(), [&](const Step& step) { game_->play(step.move); });
        return *game_;
    }

    std::optional<Game> game_;
    Clock::time_point deadline_;
    bool overdue_ = false;
};

}  // namespace

EMSCRIPTEN_BINDINGS(searcher) {
    emscripten::class_<Searcher>("Searcher")
        .constructor()
        .function("hints", &Searcher::hints)
        .function("chart", &Searcher::chart);
}

}  // namespace cardsteal::web
