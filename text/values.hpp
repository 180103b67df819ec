// Single values as people write them. Whatever reads one throws InvalidInput or LimitExceeded,
// with the text and the cause.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "text/cells.hpp"

namespace cardsteal::text {

/// Here and below, `what` completes "... is not": "a seed", say.
[[noreturn]] void refuse(std::string_view text, std::string_view what, const std::string& cause);

/// One of `words`, in either case.
template <class Value>
Value parse_word(std::string_view text, std::string_view what,
                 std::initializer_list<std::pair<std::string_view, Value>> words) {
    std::string choices;
    for (const auto& [word, value] : words) {
        if (lower_case(text) == word) return value;
        choices += (choices.empty() ? "write " : " or ") + std::string(word);
    }
    refuse(text, what, choices);
}

/// A whole number from `least` to `most`.
std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t least,
                           std::uint64_t most);
Cards parse_pile(std::string_view text);
/// Refuses neighbours that may be one number, as "1 000" is. So is "1,500", if the comma is in
/// doubt.
void check_not_grouped(std::string_view left, char separator, std::string_view right,
                       bool doubtful_comma = false);
/// Piles that come one to a word, as on a command line.
std::vector<Cards> parse_piles(std::span<const std::string> words);
/// The piles in these columns, or else in all. "1,500" is refused unless its comma is sure.
std::vector<Cards> read_piles(const Cells& row, const Columns& columns = {},
                              bool sure_commas = false);

struct Range {
    Cards first;
    Cards last;
};
/// "1-13", or one size.
Range parse_pile_range(std::string_view text);

/// The piles' columns in their order: by number, or by name, or neither to leave it open.
struct PileColumns {
    Columns numbers{};
    std::vector<std::string> names{};  ///< Each by `as_name`.
    std::string quoted{};              ///< As they were typed, for a message.
    [[nodiscard]] bool is_empty() const { return numbers.empty() && names.empty(); }
};
/// "2-5", "2,4" or "Pile 1,Pile 2".
PileColumns parse_columns(std::string_view text);

/// In seconds.
double parse_timeout(std::string_view text);

/// "3 2" or "3:2": two cards from the third pile.
Move parse_move(std::string_view text);

/// The side that a person plays: none for "both".
std::optional<Player> parse_side(std::string_view text);
Level parse_level(std::string_view text);

/// The options that change the game, as they were written.
struct GameOptions {
    std::string take = "1-3";
    std::string steal = "1/2";
    std::string round = "up";
    std::string hands = "0,0";
    std::string turn = "taro";

    /// Throws for a bad value, as the next two would.
    void check() const;
    [[nodiscard]] Rules rules() const;
    [[nodiscard]] Position position(std::vector<Cards> piles) const;
};

}  // namespace cardsteal::text
