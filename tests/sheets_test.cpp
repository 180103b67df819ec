// Random sheets with known games. The reader may refuse one that is doubtful, but never misread it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/read_all.hpp"
#include "tests/sheets.hpp"

namespace cardsteal::text {
namespace {

constexpr unsigned sheet_count = 2'000;

TEST(Sheets, ThatAreClearNeedNoOptionAndGetNoNote) {
    for (unsigned seed = 0; seed < sheet_count; ++seed) {
        const Sheet sheet(seed, Sheet::Kind::clear);
        EXPECT_EQ(read_all(sheet.bytes()), (Reading{sheet.games, {}, ""})) << sheet.text();
    }
}

TEST(Sheets, OfAnyKindGiveTheRightGamesOrARefusalWithColumnsToPaste) {
    unsigned refused = 0;
    for (unsigned seed = 0; seed < sheet_count; ++seed) {
        const Sheet sheet(seed, Sheet::Kind::any);
        const Reading reading = read_all(sheet.bytes());
        if (reading.error.empty()) {
            EXPECT_EQ(reading.games, sheet.games) << sheet.text();
            continue;
        }
        ++refused;
        EXPECT_THAT(reading.error, testing::ContainsRegex("^line .*\n    --columns "))
            << sheet.text();
        EXPECT_TRUE(std::equal(reading.games.begin(), reading.games.end(), sheet.games.begin()));
    }
    EXPECT_GT(refused, sheet_count / 10);
    EXPECT_LT(refused, sheet_count * 9 / 10);
}

TEST(Sheets, OfAnyKindGiveTheRightGamesUnderColumns) {
    for (unsigned seed = 0; seed < sheet_count; ++seed) {
        const Sheet sheet(seed, Sheet::Kind::any);
        for (const PileColumns& told :
             {PileColumns{.numbers = sheet.pile_columns}, PileColumns{.names = sheet.pile_names}}) {
            EXPECT_EQ(read_all(sheet.bytes(), 1 + seed % 50, told), (Reading{sheet.games, {}, ""}))
                << sheet.text();
        }
    }
}

}  // namespace
}  // namespace cardsteal::text
