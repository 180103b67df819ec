#pragma once

#include <rapidcheck.h>

#include "cardsteal/cardsteal.hpp"
#include "tests/oracle.hpp"

// From `least` to `most`, with the whole range in reach from the first test case on.
template <class Number>
Number draw(Number least, Number most) {
    return *rc::gen::resize(100, rc::gen::inRange<Number>(least, most + 1));
}

inline cardsteal::Rules draw_rules() {
    std::vector<int> amounts(draw<std::size_t>(1, 4));
    for (int& amount : amounts) amount = draw(1, 7);
    if (draw(0, 1) == 1) amounts.front() = 1;
    const int denominator = draw(0, 3) == 0 ? draw(1, 100) : draw(1, 4);
    return cardsteal::Rules(amounts, {draw(0, denominator), denominator},
                            draw(0, 1) == 0 ? cardsteal::Rounding::up : cardsteal::Rounding::down);
}

// Small piles, so equal and empty ones are common.
inline cardsteal::Position draw_position() {
    using cardsteal::Cards;
    std::vector<Cards> piles(draw<std::size_t>(1, 6));
    for (Cards& pile : piles) pile = draw<Cards>(0, 30 / std::ssize(piles));
    const Cards most = draw(0, 1) == 0 ? 0 : 30;
    return cardsteal::Position(piles, {draw<Cards>(0, most), draw<Cards>(0, most)},
                               draw(0, 1) == 0 ? cardsteal::Player::taro : cardsteal::Player::jiro);
}

inline oracle::Game oracle_for(const cardsteal::Rules& rules) {
    return {rules.amounts(), rules.steal().numerator, rules.steal().denominator,
            rules.rounding() == cardsteal::Rounding::up};
}

inline oracle::State state_of(const cardsteal::Position& position) {
    return {position.piles(),
            {position.hands().taro, position.hands().jiro},
            position.turn() == cardsteal::Player::taro ? 0U : 1U};
}
