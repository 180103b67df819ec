// Random sheets with known games. The reader takes a column for a pile only by its name.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/read_all.hpp"
#include "tests/sheets.hpp"

namespace cardsteal::text {
namespace {

constexpr unsigned sheet_count = 2'000;

TEST(Sheets, ThatNameTheirPilesNeedNoOptionAndGetANoteOnlyBesideOtherColumns) {
    for (unsigned seed = 0; seed < sheet_count; ++seed) {
        const Sheet sheet(seed, Sheet::Kind::named);
        const Reading reading = read_all(sheet.bytes());
        EXPECT_EQ(reading.error, "") << sheet.text();
        EXPECT_EQ(reading.games, sheet.games) << sheet.text();
        EXPECT_EQ(reading.notes.size(), sheet.rows[sheet.header_row] == sheet.pile_names ? 0U : 1U);
    }
}

TEST(Sheets, WithOtherNamesGiveNoGameButAListOfColumns) {
    for (unsigned seed = 0; seed < sheet_count; ++seed) {
        const Sheet sheet(seed, Sheet::Kind::unnamed);
        const Reading reading = read_all(sheet.bytes());
        EXPECT_EQ(reading.games, Games()) << sheet.text();
        const std::string first = std::to_string(sheet.pile_columns[0] + 1) + "  \"left\"";
        EXPECT_THAT(reading.error, testing::HasSubstr("\n    " + first)) << sheet.text();
    }
}

TEST(Sheets, OfAnyKindGiveTheRightGamesUnderColumns) {
    for (unsigned seed = 0; seed < sheet_count; ++seed) {
        const Sheet sheet(seed, seed % 2 == 0 ? Sheet::Kind::named : Sheet::Kind::unnamed);
        std::string names;
        for (const std::string& name : sheet.pile_names) names += ",\"" + name + '"';
        for (const PileColumns& given :
             {PileColumns{.numbers = sheet.pile_columns}, parse_columns(names.substr(1))}) {
            EXPECT_EQ(read_all(sheet.bytes(), 1 + seed % 50, given), (Reading{sheet.games, {}, ""}))
                << sheet.text();
        }
    }
}

}  // namespace
}  // namespace cardsteal::text
