#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cardsteal/error.hpp"
#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "cli/views.hpp"
#include "text/cells.hpp"
#include "text/lines.hpp"
#include "text/phrases.hpp"
#include "text/values.hpp"

namespace cardsteal::cli {
namespace {

void print_commands(const Rules& rules) {
    print_prose(text::describe(rules));
    print_glossary({{"PILE TAKE", "take cards: \"3 2\" takes two from pile 3"},
                    {"hint", "show how each move ends with perfect play"},
                    {"why", "show the piles' nim values and their XOR"},
                    {"undo", "take back your last move"},
                    {"help", "show this"},
                    {"quit", "leave the game"}});
}

// One symbol a card, as far as the line goes after its label.
std::string draw_cards(std::string_view symbol, Cards count) {
    const auto most = static_cast<Cards>(prose_width() - 16) / 2;
    const Cards drawn = count > most ? most - 2 : count;
    std::string cards = count > 0 ? " " : "";
    for (Cards card = 0; card < drawn; ++card) cards.append(" ").append(symbol);
    return drawn < count ? cards + " ..." : cards;
}

void print_position(const Position& position) {
    constexpr std::array suits{"♠", "♥", "♦", "♣"};
    print_line("");
    for (std::size_t pile = 0; pile < position.piles().size(); ++pile) {
        const std::size_t suit = pile % suits.size();
        const Cards size = position.piles()[pile];
        const std::string cards = draw_cards(suits[suit], size);
        print("  pile {:<3}{:>5}{}\n", pile + 1, size,
              suit == 1 || suit == 2 ? styled(Style::red, cards) : cards);
    }
    for (const Player player : {Player::taro, Player::jiro}) {
        const Cards hand = position.hands()[player];
        print("  {:<8}{:>5}{}\n", name(player), hand, draw_cards("▪", hand));
    }
    print_line("");
}

// Reads lines until one moves or takes back a move. False if the player leaves.
bool take_turn(Game& game, std::optional<Player> side, text::LineReader& lines,
               Progress& progress) {
    const Player mover = game.position().turn();
    while (true) {
        flush();
        if (is_typed()) print_to_stderr(fmt::format("{}> ", name(mover)));
        const auto line = lines.next();
        if (!line && is_typed()) print_to_stderr("\n");
        if (!line) return false;
        const text::Cells words = text::split_plain(*line);
        if (words.size() == 0) continue;
        const std::string command = words.size() == 1 ? text::lower_case(words[0]) : "";
        if (command == "quit") return false;
        try {
            if (command == "help") {
                print_commands(game.rules());
            } else if (command == "hint") {
                progress = Progress("Searching");
                print_move_values(mover, game.hints());
            } else if (command == "why") {
                print_line("");
                print_nim_sum(game.solver(), game.position());
            } else if (command == "undo") {
                if (!game.undo(side)) throw InvalidInput("there is no move to take back");
                print("Back to move {}.\n", game.history().size() + 1);
                return true;
            } else {
                print_prose(text::describe(game.play(text::parse_move(*line))) + ".");
                return true;
            }
        } catch (const InvalidInput& error) {
            note(fmt::format("{} (try again, or type help)", error.what()));
        }
    }
}

void play_out(Game& game, std::optional<Player> side, Level level, Progress& progress) {
    text::LineReader lines(open_input());
    while (!game.is_over()) {
        if (side && game.position().turn() != *side) {
            if (game.history().empty()) print_position(game.position());
            progress = Progress("Thinking");
            print_prose(text::describe(game.play(game.choose(level))) + ".");
            continue;
        }
        print_position(game.position());
        if (!take_turn(game, side, lines, progress)) return;
    }
    print_position(game.position());
    print_line(styled(Style::bold, "Review"));
    progress = Progress("Reviewing");
    print_prose(text::review(game));
    print("\n{}\n", text::final_score(game.position().hands()));
}

Status play(const Arguments& arguments) {
    GameSetup setup;
    std::optional<Player> side;
    Level level{};
    std::uint64_t seed = std::random_device()();
    const Words piles = arguments.read(
        setup.options() + Options{{"as", "taro|jiro|both", "The side that you play",
                                   into(side, text::parse_side), "taro"},
                                  {"level", "perfect|easy", "The opponent",
                                   into(level, text::parse_level), "perfect"},
                                  {"seed", "N", "The random seed of the deal and the easy opponent",
                                   into_number(seed, "a seed", 0, UINT64_MAX)}});

    Progress progress("Searching");
    Solver solver = setup.solver(progress);
    std::optional<Position> start = setup.position(text::parse_piles(piles));
    if (piles.empty()) start = deal(solver, side, seed, start->hands(), start->turn());
    if (!start) throw InvalidInput(text::no_deal(side));
    Game game(std::move(solver), *start, seed);

    print_prose(text::describe(game.rules()));
    if (side) {
        print_prose(fmt::format("You are {}, and {} plays {}.{}", name(*side),
                                name(opponent(*side)),
                                level == Level::perfect ? "perfectly" : "at random",
                                piles.empty() ? " You can win this deal." : ""));
    }
    print_prose("Type PILE TAKE, such as 1 1, or hint, why, undo, help or quit.");
    play_out(game, side, level, progress);
    return Status::done;
}

}  // namespace

const Command play_command{.name = "play",
                           .summary = "Play a game in the terminal",
                           .usage = "[PILE...]",
                           .operand = pile_operand,
                           .examples = {"--level easy", "--as jiro 3 6 12 4"},
                           .run = play};

}  // namespace cardsteal::cli
