#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "text/phrases.hpp"
#include "text/values.hpp"

namespace cardsteal::text {
namespace {

TEST(Options, DefaultToTheContest) {
    EXPECT_EQ(GameOptions().rules(), Rules());
    EXPECT_EQ(GameOptions().position({4, 2}), Position({4, 2}));
}

TEST(Options, ChangeTheGame) {
    const GameOptions options{"10,１-3", "2/6", "down", "5,100", "Jiro"};
    EXPECT_EQ(options.rules(), Rules({1, 2, 3, 10}, {1, 3}, Rounding::down));
    EXPECT_EQ(options.position({4, 2}), Position({4, 2}, {5, 100}, Player::jiro));
    EXPECT_EQ(describe(options.rules()),
              "Take 1, 2, 3 or 10 cards from one pile into your hand. Emptying a pile steals 1/3 "
              "of the other player's "
              "hand, rounded down. When no move is left, the hand with more cards wins.");
}

TEST(Options, AreReadAsPeopleTypeThem) {
    for (const char* take : {"1 2 3", "1–3", "１－３", "1 - 3", "1, 2 - 3", "1〜2 3"}) {
        EXPECT_EQ(GameOptions{.take = take}.rules(), Rules()) << take;
    }
    EXPECT_EQ(GameOptions{.steal = "１／２"}.rules(), Rules());
    EXPECT_EQ(GameOptions{.hands = "3 2"}.position({}).hands(), (Hands{3, 2}));
}

TEST(Options, AreNeverGuessed) {
    for (const char* take : {"", "0", "65", "-1", "1,", "1,,2", "3-1", "1-", "1,2 3", "1-2-3"}) {
        EXPECT_THROW((void)GameOptions{.take = take}.rules(), InvalidInput) << take;
    }
    for (const char* steal : {"", "2", "0.5", "3/2", "1/0", "1/101", "-1/2", "1/2/3", "50%"}) {
        EXPECT_THROW((void)GameOptions{.steal = steal}.rules(), InvalidInput) << steal;
    }
    for (const char* hands : {"", "1", "1,", "1,2,3", "-1,2", "1,1000000000000000001"}) {
        EXPECT_THROW((void)GameOptions{.hands = hands}.position({}), InvalidInput) << hands;
    }
    EXPECT_THROW((void)GameOptions{.round = "nearest"}.rules(), InvalidInput);
    EXPECT_THROW((void)GameOptions{.turn = "both"}.position({}), InvalidInput);
}

TEST(Piles, ComeOneToAWord) {
    using Words = std::vector<std::string>;
    EXPECT_EQ(parse_piles(Words{"1", "５００", "0"}), (std::vector<Cards>{1, 500, 0}));
    for (const Words& words : {Words{"1 2"}, Words{"1,500"}, Words{""}, Words{"1", "000"}}) {
        EXPECT_THROW(parse_piles(words), InvalidInput);
    }
}

TEST(Columns, AreNeverGuessed) {
    for (const char* list :
         {"", "0", "2,", "3-2", "2,2", "1-3,2", "1-200001", "a,", "a,,b", "a,A"}) {
        EXPECT_THROW(parse_columns(list), InvalidInput) << list;
    }
}

TEST(Moves, CountPilesFromOne) {
    for (const char* text : {"3 2", " 3:2", "３，２"}) EXPECT_EQ(parse_move(text), (Move{2, 2}));
    for (const char* text : {"3", "0 1", "1 0", "1 2 3", "a b"}) {
        EXPECT_THROW(parse_move(text), InvalidInput) << text;
    }
}

}  // namespace
}  // namespace cardsteal::text
