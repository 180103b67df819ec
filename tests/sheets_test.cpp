// Random sheets with known games. The reader takes a column for a pile only by its name.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "cardsteal/rules.hpp"
#include "reader/head.hpp"
#include "tests/read_all.hpp"
#include "tests/sheets.hpp"
#include "text/cells.hpp"
#include "text/values.hpp"

namespace cardsteal::reader {
namespace {

using namespace text;
using testing::AnyOf;
using testing::Contains;
using testing::HasSubstr;
using testing::StartsWith;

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

std::string joined(const Sheet::Cells& cells, const std::string& between) {
    std::string line;
    for (const std::string& cell : cells) line += between + cell;
    return line.substr(between.size());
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
        has_title = below(2) == 0;
        text =
            has_title
                ? pick<std::string>({"Games of the winter term\n", "Week 3\n", "Class,Room,Day\n"})
                : pick<std::string>({"", "# nim\n"});
        text += pick<std::string>({"", "#", "# ", "## "}) + joined(header, between) + '\n';
        tidy_text = text;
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
            tidy_text += joined(row, between) + '\n';
        }
    }

    std::string text;
    std::string tidy_text;  // With only games below the header, and with its separator.
    bool has_title;
    Games games;
    Columns pile_columns;
    std::string first_pile;  // Its name.

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    template <class Item>
    Item pick(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

    std::mt19937 random_;
};

// The text after the change that the message asks for before --columns is used, if any.
std::string changed_first(const std::string& text, const std::string& message) {
    const std::size_t start = message.find("first put \"# \" before line ");
    if (start == npos) return text;
    const std::string lines = message.substr(start, message.find('.', start) - start) + ' ';
    std::string changed;
    std::istringstream input(text);
    int number = 0;
    for (std::string line; std::getline(input, line);) {
        const bool is_named = lines.find("line " + std::to_string(++number) + ' ') != npos;
        changed += (is_named ? "# " : "") + line + '\n';
    }
    return changed;
}

// The names that the message lists for these columns.
PileColumns listed_names(const Columns& columns, const std::string& message) {
    std::string names;
    for (const std::size_t column : columns) {
        const std::size_t start =
            message.find('"', message.find("\n    " + std::to_string(column + 1)));
        names += ',' + message.substr(start, message.find('\n', start) - start);
    }
    return parse_columns(names.substr(1));
}

// The sheet after what its refusal advises for a title, which must settle that at once.
std::string with_title_settled(const NumericSheet& sheet) {
    const std::string error = read_all(sheet.text).error;
    if (!sheet.has_title || !error.starts_with("line 1: ")) return sheet.text;
    EXPECT_THAT(error, HasSubstr(" if it is a title")) << sheet.text;
    if (error.find("delete it if it is a title") != npos) {
        return sheet.text.substr(sheet.text.find('\n') + 1);
    }
    EXPECT_THAT(read_all("# " + sheet.text).error, testing::Not(StartsWith("line 1: "))) << error;
    return "# " + sheet.text;
}

TEST(Sheets, WithAHeaderInAnyFormGiveTheirGamesOrARefusalWhoseAdviceWorks) {
    unsigned read = 0;
    unsigned chosen_at_once = 0;
    for (unsigned seed = 0; seed < 5 * sheet_count; ++seed) {
        const NumericSheet sheet(seed);
        const std::string text = with_title_settled(sheet);
        const auto [games, notes, error] = read_all(text);
        SCOPED_TRACE(text + error);
        if (error.empty()) {
            ++read;
            EXPECT_EQ(games, sheet.games);
            continue;
        }
        EXPECT_EQ(games, Games());
        if (error.find("--columns") == npos) {  // The header was read, and a row is to be fixed.
            EXPECT_THAT(error, AnyOf(HasSubstr("Use those in this line"), HasSubstr("own column"),
                                     HasSubstr("\"#\" is not"), HasSubstr("--csv accepts")));
            EXPECT_EQ(read_all(sheet.tidy_text).games, sheet.games);
            continue;
        }
        // The list shows the first pile at its own number, by its name or by its size.
        const std::string item = "\n    " + std::to_string(sheet.pile_columns[0] + 1) + "  \"";
        ASSERT_THAT(error, AnyOf(HasSubstr(item + normalize(sheet.first_pile) + '"'),
                                 HasSubstr(item + std::to_string(sheet.games[0][0]) + '"')));
        std::vector<PileColumns> choices{{.numbers = sheet.pile_columns}};
        if (error.find(" or names ") != npos) {
            choices.push_back(listed_names(sheet.pile_columns, error));
        }
        const std::string prepared = changed_first(text, error);
        if (prepared == text) ++chosen_at_once;
        for (const PileColumns& given : choices) {
            const Reading chosen = read_all(prepared, 4096, given);
            EXPECT_EQ(chosen.error, "");
            EXPECT_EQ(chosen.games, sheet.games);
        }
    }
    // Refusing them all would be no answer, and neither would asking everyone for a change.
    EXPECT_GT(read, sheet_count);
    EXPECT_GT(chosen_at_once, sheet_count);
}

// A class's sheet into which rows were pasted from elsewhere. Each line is one row.
struct MessySheet {
    explicit MessySheet(unsigned seed) {
        std::mt19937 random(seed);
        const auto pick = [&](const Sheet::Cells& items) { return items[random() % items.size()]; };
        const std::string separator = pick({",", ";", "\t"});
        const bool has_ids = random() % 2 == 0;
        const bool has_scores = random() % 2 == 0;
        const std::size_t piles = 2 + random() % 3;
        Sheet::Cells header{"Name"};
        if (has_ids) header.emplace_back("id");
        for (std::size_t pile = 1; pile <= piles; ++pile) {
            pile_columns.push_back(header.size());
            header.push_back("Pile " + std::to_string(pile));
        }
        if (has_scores) header.emplace_back("Score");
        const std::string title = separator == "," ? "Class 3B" : "Class 3B, week 2, Mr Sato";
        text = title + separator + '\n' + joined(header, separator) + '\n';

        for (std::uint64_t line = 3; line < 9; ++line) {
            Sheet::Cells row{pick({"Ann", "Aiko Sato", "山田"})};
            const bool is_absent = random() % 5 == 0;
            while (row.size() < header.size()) {
                row.push_back(is_absent ? "" : std::to_string(random() % 14));
            }
            if (!is_absent) {
                for (const std::size_t column : pile_columns) {
                    games[line].push_back(std::stoi(row[column]));
                }
            }
            const std::string between =
                random() % 3 > 0 ? separator : pick({",", ";", "\t", " ", "  ", ", "});
            // A spreadsheet pads a row that it took for one cell.
            text += joined(row, between) + pick({"", separator + separator}) + '\n';
        }
    }

    std::string text;
    Columns pile_columns;
    std::map<std::uint64_t, std::vector<Cards>> games;  // By line.
};

TEST(Sheets, UnderCsvGiveEachGameItsAnswerOrAMessageWithItsLine) {
    unsigned answered = 0;
    unsigned reported = 0;
    for (unsigned seed = 0; seed < sheet_count; ++seed) {
        const MessySheet sheet(seed);
        SCOPED_TRACE(sheet.text);
        for (const PileColumns& given :
             {PileColumns(), PileColumns{.numbers = sheet.pile_columns}}) {
            const auto [games, notes, error] = read_all(sheet.text, 4096, given, Purpose::sheet);
            Games unreported;
            for (const auto& [line, piles] : sheet.games) {
                const auto has_line = StartsWith("line " + std::to_string(line) + ": ");
                if (testing::Value(notes, Contains(has_line))) {
                    ++reported;
                } else {
                    ++answered;
                    unreported.push_back(piles);
                }
            }
            EXPECT_EQ(error, "");
            EXPECT_EQ(games, unreported);
        }
    }
    EXPECT_GT(answered, 2 * reported);  // Reporting them all would be no answer.
    EXPECT_GT(reported, sheet_count);
}

}  // namespace
}  // namespace cardsteal::reader
