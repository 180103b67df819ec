// The other end of protocol.ts: a `Setup` comes in, and a `Table`, `Hints` or a `Chart` goes out.
#include <emscripten/bind.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "text/cells.hpp"
#include "text/phrases.hpp"
#include "text/values.hpp"
#include "web/engine/value.hpp"

namespace cardsteal::web {
namespace {

using std::to_string;

// The budget is mostly a second on a desktop. An estimate and not a clock decides, so that a link
// opens on every device or on none. People keep links, so the budget may rise but never fall.
void refuse_if_slow(const Solver& solver, const Position& start) {
    constexpr double budget = 1e8;
    constexpr std::size_t fewest_moves = 8;  // A position costs this much even with no move.
    const std::size_t moves = std::max(start.legal_moves(solver.rules()).size(), fewest_moves);
    const double most = std::floor(budget / static_cast<double>(moves));
    if (solver.cost(start).positions <= most) return;
    // More amounts than the contest's may be what made it so.
    const bool has_many_amounts = solver.rules().amounts().size() > Rules().amounts().size();
    throw LimitExceeded(
        std::string("this game is too large for the page. Use ") +
        (has_many_amounts ? "fewer amounts to take, " : "") +
        "fewer or smaller piles, or the cardsteal program, which solves larger games");
}

// The reader of files would speak of cells, and of a limit that is far beyond the page's.
void refuse_in_page_words(const std::string& piles, const std::string& hands) {
    const text::Cells sizes = text::split_plain(piles);
    for (std::size_t pile = 0, count = sizes.size(); pile < count; ++pile) {
        if (sizes[pile].empty()) throw InvalidInput("pile " + to_string(pile + 1) + " is missing");
        if (sizes[pile].find('+') != text::npos && !text::is_whole_number(sizes[pile])) {
            throw InvalidInput("put spaces between the piles, as in 3 6 12, and no +");
        }
    }
    for (const text::Cells& cells : {sizes, text::split_plain(hands)}) {
        for (const std::string& cell : cells.texts()) {
            const std::size_t zeros = std::min(cell.find_first_not_of('0'), cell.size());
            if (!text::is_digits(cell) || cell.size() - zeros <= 18) continue;
            throw LimitExceeded("a game on the page has at most " + to_string(max_search_cards) +
                                " cards, piles and hands together");
        }
    }
}

val join(const val& items, const char* separator) {
    return items.call<val>("join", val(separator));
}

val write_amounts(const std::vector<int>& amounts) {
    if (!text::is_range(amounts)) return join(array(amounts), ",");
    return val(to_string(amounts.front()) + "-" + to_string(amounts.back()));
}

// The `Setup` of protocol.ts: all that there is to know about a game.
struct Setup {
    // Deals if it names no piles. Throws for a bad value, an illegal move or a game too large.
    explicit Setup(const val& text);

    // In one spelling, however it was typed.
    [[nodiscard]] val to_text() const;

    Rules rules;
    Position start{{}};
    std::optional<Player> side;  // The person's, or none if two people play.
    Level level = Level::perfect;
    std::vector<Step> steps;
    Position now{{}};  // After them.
};

SolverOptions page_options() { return {.memory_limit = std::uint64_t{512} << 20, .threads = 1}; }

Setup::Setup(const val& text) {
    const auto field = [&](const char* key) { return text[key].as<std::string>(); };
    side = text::parse_side(field("as"));
    level = text::parse_level(field("level"));
    const text::GameOptions options{field("take"), field("steal"), field("round"), field("hands"),
                                    field("turn")};
    rules = options.rules();
    refuse_in_page_words(field("piles"), field("hands"));
    start = options.position(text::read_piles(text::split_plain(field("piles"))));
    Solver solver(rules, page_options());
    if (field("piles").empty()) {
        constexpr Cards room = max_search_cards - Cards{contest_piles} * contest_pile_size;
        if (start.hands().taro + start.hands().jiro > room) {
            throw LimitExceeded("with random piles the hands hold at most " + to_string(room) +
                                " cards");
        }
        const auto dealt = deal(solver, side, std::random_device()(), start.hands(), start.turn());
        if (!dealt) throw InvalidInput(text::no_deal(side));
        start = *dealt;
    }
    if (start.piles().empty()) throw InvalidInput("a game needs at least one pile");
    for (const std::string key : {"piles", "moves"}) {  // In a file it would start a comment.
        if (field(key.c_str()).find('#') == text::npos) continue;
        throw InvalidInput("the " + key + " hold a #, which is not a number");
    }
    if (start.piles().size() > max_search_piles) {
        throw LimitExceeded("the page shows at most " + std::to_string(max_search_piles) +
                            " piles");
    }
    refuse_if_slow(solver, start);
    solver.check_limits(start);

    now = start;
    if (field("moves").empty()) return;
    for (const auto& move :
         emscripten::vecFromJSArray<std::string>(text["moves"].call<val>("split", val(",")))) {
        try {
            steps.push_back(now.play(rules, text::parse_move(move)));
        } catch (const InvalidInput& error) {
            throw InvalidInput("move " + to_string(steps.size() + 1) + ": " + error.what());
        }
    }
}

val Setup::to_text() const {
    const auto [numerator, denominator] = rules.steal();
    const auto write_move = [](const Step& step) {
        return to_string(step.move.pile + 1) + ":" + to_string(step.move.take);
    };
    return object({
        {"piles", join(array(start.piles()), " ")},
        {"take", write_amounts(rules.amounts())},
        {"steal", to_string(numerator) + (denominator > 1 ? "/" + to_string(denominator) : "")},
        {"round", rules.rounding() == Rounding::up ? "up" : "down"},
        {"hands", to_string(start.hands().taro) + "," + to_string(start.hands().jiro)},
        {"turn", text::lower_case(name(start.turn()))},
        {"as", text::lower_case(side ? name(*side) : "both")},
        {"level", level == Level::perfect ? "perfect" : "easy"},
        {"moves", join(array(steps, write_move), ",")},
    });
}

val write_position(const Position& position) {
    const Hands hands = position.hands();
    return object({{"piles", array(position.piles())},
                   {"hands", object({{"Taro", hands.taro}, {"Jiro", hands.jiro}})},
                   {"turn", name(position.turn())}});
}

val write_step(const Step& step) {
    return object({{"player", name(step.player)},
                   {"pile", step.move.pile},
                   {"take", step.move.take},
                   {"stolen", step.stolen},
                   {"move", text::describe(step.move)},
                   {"text", text::describe(step)}});
}

val why(const Setup& game) {
    const std::string unproven = text::why_unproven(game.rules, game.start);
    if (!unproven.empty()) {
        return object({{"unproven", "Nim values prove nothing here. " + unproven}});
    }

    // Finding a long period on every move would be felt.
    static Solver solver;
    if (solver.rules() != game.rules) solver = Solver(game.rules);
    const int sum = solver.nim_sum(game.now);
    const std::string last_mover(name(opponent(game.now.turn())));
    return object({
        {"values", array(game.now.piles(), [](Cards pile) { return solver.nim_value(pile); })},
        {"sum", sum},
        {"conclusion", game.now.is_over(game.rules)
                           ? "The table is empty, with XOR 0. " + last_mover + " moved last."
                           : text::describe_xor(sum, game.now.turn())},
        {"pattern", text::describe_cycle(solver)},
        {"primer", array(std::vector{text::last_move_decides, text::what_a_nim_value_is,
                                     text::how_the_xor_works})},
    });
}

// All that the page can draw without a search.
val lay(const val& setup) {
    return or_refusal([&] {
        const Setup game(setup);
        const bool over = game.now.is_over(game.rules);
        const auto write_move = [](Move move) {
            return object({{"pile", move.pile}, {"take", move.take}});
        };
        return object({
            {"setup", game.to_text()},
            {"rules", text::describe(game.rules)},
            {"start", write_position(game.start)},
            {"now", write_position(game.now)},
            {"steps", array(game.steps, write_step)},
            {"moves", array(game.now.legal_moves(game.rules), write_move)},
            {"why", why(game)},
            {"score", over ? text::final_score(game.now.hands()) : ""},
            {"opponentMoves", game.side && game.now.turn() != *game.side && !over},
        });
    });
}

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
                               {"text", text::describe(hint.move)},
                               {"margin", hint.margin},
                               {"winner", name(winner_by(hint.margin))},
                               {"best", hint.margin == best}});
            };
            const Move choice = game.choose(setup.level);
            return object({{"values", array(moves, write_hint)},
                           {"choice", object({{"pile", choice.pile}, {"take", choice.take}})}});
        });
    }

    // The chart can take a search for each move. So after a while this gives null, to let a newer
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
                               {"review", text::short_review(game)}});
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
            // The callback stops a search only at its start, and only after another has finished.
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

EMSCRIPTEN_BINDINGS(engine) {
    emscripten::function("lay", &lay);
    emscripten::class_<Searcher>("Searcher")
        .constructor()
        .function("hints", &Searcher::hints)
        .function("chart", &Searcher::chart);
}

}  // namespace cardsteal::web
