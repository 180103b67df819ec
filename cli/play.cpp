#include <algorithm>
#include <array>
#include <limits>
#include <random>

#include "cardsteal/game.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/views.hpp"
#include "text/phrases.hpp"

namespace cardsteal::cli {
namespace {

constexpr auto help = R"(  PILE TAKE  take cards: "3 2" takes two from pile 3
  hint       show how each move ends with perfect play
  undo       take back your last move
  help       show this
  quit       leave the game
)";

// One symbol a card, as far as 80 columns go.
std::string draw_cards(std::string_view symbol, Cards count) {
    constexpr Cards most = 28;
    std::string cards = count > 0 ? " " : "";
    for (Cards card = 0; card < std::min(count, most); ++card) cards += fmt::format(" {}", symbol);
    return count > most ? cards + " ..." : cards;
}

void print_position(const Position& position) {
    constexpr std::array suits{"♠", "♥", "♦", "♣"};
    print_line("");
    for (std::size_t pile = 0; pile < position.piles().size(); ++pile) {
        const std::size_t suit = pile % suits.size();
        const Cards size = position.piles()[pile];
        const std::string cards = draw_cards(suits[suit], size);
        print("  pile {:<4}{:>4}{}\n", pile + 1, size,
              suit == 1 || suit == 2 ? styled(Style::red, cards) : cards);
    }
    for (const Player player : {Player::taro, Player::jiro}) {
        const Cards hand = position.hands()[player];
        print("  {:<9}{:>4}{}\n", name(player), hand, draw_cards("▪", hand));
    }
    print_line("");
}

// Reads lines until one moves or takes back a move. False if the player leaves.
bool take_turn(Game& game, std::optional<Player> side, text::LineReader& lines) {
    const Player mover = game.position().turn();
    while (true) {
        flush();
        if (input_is_terminal()) remark(fmt::format("{}> ", name(mover)));
        try {
            const auto line = lines.next();
            if (!line && input_is_terminal()) remark("\n");
            if (!line) return false;
            const std::string plain = text::lower_case(text::normalize(*line));
            const auto words = text::split_fields(plain).items;
            if (words.empty()) continue;
            const std::string_view command = words.size() == 1 ? words.front() : "";
            if (command == "quit") return false;
            if (command == "help") {
                print("{}\n{}", text::describe(game.rules()), help);
            } else if (command == "hint") {
                print_move_values(mover, game.hints());
            } else if (command == "undo") {
                if (!game.undo(side)) throw InvalidInput("there is no move to take back");
                print("Back to move {}.\n", game.history().size() + 1);
                return true;
            } else {
                print("{}.\n", text::describe(game.play(text::parse_move(*line))));
                return true;
            }
        } catch (const InvalidInput& error) {
            note(fmt::format("{} (try again, or type help)", error.what()));
        }
    }
}

Game set_up(const Request& request, std::optional<Player> side) {
    const std::uint64_t seed = request.seed
                                   ? text::parse_number(*request.seed, "a seed", 0,
                                                        std::numeric_limits<std::uint64_t>::max())
                                   : std::random_device()();
    Solver solver = request.solver();
    const Position start =
        request.piles.empty() ? request.game.dealt(solver, side, seed) : request.position();
    return {std::move(solver), start, seed};
}

}  // namespace

void play(const Request& request) {
    const std::optional<Player> side = text::parse_side(request.side);
    const Level level = text::parse_level(request.level);
    Game game = set_up(request, side);

    print_line(text::describe(game.rules()));
    if (side) {
        print("You are {}, and {} plays {}.{}\n", name(*side), name(opponent(*side)),
              level == Level::perfect ? "perfectly" : "at random",
              request.piles.empty() ? " You can win this deal." : "");
    }
    print_line("Type PILE TAKE, such as 1 1, or hint, undo, help or quit.");

    text::LineReader lines(open_input());
    while (!game.is_over()) {
        if (side && game.position().turn() != *side) {
            if (game.history().empty()) print_position(game.position());
            print("{}.\n", text::describe(game.play(game.choose(level))));
            continue;
        }
        print_position(game.position());
        if (!take_turn(game, side, lines)) return;
    }
    print_position(game.position());
    print("{}\n{}\n\n{}\n", styled(Style::bold, "Review"), text::review(game),
          text::final_score(game.position().hands()));
}

}  // namespace cardsteal::cli
