// Random sheets with known games. The reader takes a column for a pile only by its name.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "tests/read_all.hpp"
#include "tests/sheets.hpp"
#include "text/cells.hpp"
#include "text/values.hpp"

namespace cardsteal::text {
namespace {

using testing::AnyOf;
using testing::HasSubstr;
using testing::Not;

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
        EXPECT_THAT(reading.error, HasSubstr("\n    " + first)) << sheet.text();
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

// A sheet of nothing but numbers, as a person or a script may write it. If the reader missed its
// header, it could take every column for a pile.
class NumericSheet {
public:
    explicit NumericSheet(unsigned seed) : random_(seed) {
        const auto [piles, counts_up] =
            pick<std::pair<Sheet::Cells, bool>>({{{"Pile 1", "Pile 2", "Pile 3", "Pile 4"}, true},
                                                 {{"Heap A", "Heap B", "Heap C", "Heap D"}, true},
                                                 {{"N1", "N2", "N3", "N4"}, true},
                                                 {{"x0", "x1", "x2", "x3"}, true},
                                                 {{"a", "b", "c", "d"}, true},
                                                 {{"山１", "山２", "山３", "山４"}, true},
                                                 {{"Spades", "Hearts", "Diamonds", "Clubs"}, true},
                                                 {{"red", "green", "blue", "gold"}, false}});
        const auto before = pick<Sheet::Cells>({{}, {"ID"}, {"Game no"}, {"番号"}, {"id", "seat"}});
        auto after = pick<Sheet::Cells>({{}, {"Score"}, {"Best time"}, {"score", "rank"}});
        if (before.empty() && after.empty()) after = {"Score"};
        first_pile = piles[0];
        Sheet::Cells header = before;
        for (std::size_t pile = 0, count = 2 + below(3); pile < count; ++pile) {
            pile_columns.push_back(header.size());
            header.push_back(piles[pile]);
        }
        header.insert(header.end(), after.begin(), after.end());

        // Names that do not count up read as prose between single blanks.
        const auto between = counts_up ? pick<std::string>({",", ";", "\t", "   ", ", ", " "})
                                       : pick<std::string>({",", ";", "\t", "   "});
        const bool shows_empty_cells = between.front() != ' ';
        if (shows_empty_cells && below(4) == 0) {
            std::fill(header.end() - std::ssize(after), header.end(), "");
        }
        text = pick<std::string>({"", "", "Games of the winter term for our class\n", "# nim\n"});
        text += pick<std::string>({"", "#", "# ", "## "}) + joined(header, between) + '\n';
        text += pick<std::string>({"", "", "\n", "# units\n", "\n# in cards\n#\n\n"});

        const auto in_rows = below(4) > 0 ? between : pick<std::string>({",", "\t", " "});
        const bool has_empty_ends = below(3) == 0;
        for (std::size_t count = 1 + below(4); count > 0; --count) {
            Sheet::Cells row;
            while (row.size() < header.size()) row.push_back(std::to_string(5 + below(9)));
            if (has_empty_ends) std::fill(row.end() - std::ssize(after), row.end(), "");
            auto& game = games.emplace_back();
            for (const std::size_t column : pile_columns) game.push_back(std::stoi(row[column]));
            text += joined(row, in_rows) + '\n';
        }
    }

    std::string text;
    Games games;
    Columns pile_columns;
    std::string first_pile;  // Its name.

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    template <class Item>
    Item pick(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

    static std::string joined(const Sheet::Cells& cells, const std::string& between) {
        std::string line;
        for (const std::string& cell : cells) line += between + cell;
        return line.substr(between.size());
    }

    std::mt19937 random_;
};

TEST(Sheets, WithAHeaderInAnyFormGiveTheirGamesOrARefusalWhoseAdviceWorks) {
    unsigned read = 0;
    for (unsigned seed = 0; seed < 5 * sheet_count; ++seed) {
        const NumericSheet sheet(seed);
        const Reading reading = read_all(sheet.text);
        if (reading.error.empty()) {
            ++read;
            EXPECT_EQ(reading.games, sheet.games) << sheet.text;
            continue;
        }
        EXPECT_EQ(reading.games, Games()) << sheet.text;
        if (reading.error.find("--columns") == npos) continue;
        EXPECT_THAT(reading.error, Not(HasSubstr("\"# \""))) << sheet.text;
        // The list shows the first pile at its own number, by its name or by its size.
        const std::string item = "\n    " + std::to_string(sheet.pile_columns[0] + 1) + "  \"";
        EXPECT_THAT(reading.error, AnyOf(HasSubstr(item + normalize(sheet.first_pile) + '"'),
                                         HasSubstr(item + std::to_string(sheet.games[0][0]) + '"')))
            << sheet.text;
        const Reading chosen = read_all(sheet.text, 4096, {.numbers = sheet.pile_columns});
        if (chosen.error.empty()) {
            EXPECT_EQ(chosen.games, sheet.games) << sheet.text;
        }
    }
    EXPECT_GT(read, sheet_count);  // Refusing them all would be no answer.
}

}  // namespace
}  // namespace cardsteal::text
