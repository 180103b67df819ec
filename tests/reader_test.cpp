#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <fstream>
#include <iterator>
#include <regex>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/rules.hpp"
#include "reader/games.hpp"
#include "reader/head.hpp"
#include "tests/read_all.hpp"
#include "text/cells.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"
#include "text/values.hpp"

namespace cardsteal::reader {
namespace {

using namespace text;
using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

std::vector<std::string> parts_of(const std::string& text, const std::string& between) {
    const std::size_t end = text.find(between);
    if (end == npos) return {text};
    std::vector<std::string> parts = parts_of(text.substr(end + between.size()), between);
    parts.insert(parts.begin(), text.substr(0, end));
    return parts;
}

// The bytes that an input of the corpus stands for.
std::string unescape(std::string text) {
    for (const auto& [sign, bytes] :
         {std::pair("⏎"s, "\n"), {"␍", "\r"}, {"→", "\t"}, {"⍽", "\u00A0"}}) {
        for (std::size_t at = 0; (at = text.find(sign, at)) != npos;) {
            text.replace(at, sign.size(), bytes);
        }
    }
    for (std::size_t at = 0; (at = text.find("\\x", at)) != npos; ++at) {
        text.replace(at, 4, 1, static_cast<char>(std::stoi(text.substr(at + 2, 2), nullptr, 16)));
    }
    return text;
}

Games games_in(const std::string& result) {
    if (result == "none") return {};
    Games games;
    for (const std::string& game : parts_of(result, "; ")) {
        std::istringstream piles(game);
        games.emplace_back(std::istream_iterator<Cards>(piles), std::istream_iterator<Cards>());
    }
    return games;
}

void expect_as_in_corpus(const std::vector<std::string>& cells, std::size_t chunk) {
    PileColumns given;
    Purpose purpose = Purpose::games;
    std::vector<testing::Matcher<std::string>> notes;
    for (const std::string& cell : std::span(cells).subspan(2)) {
        if (cell == "--csv") {
            purpose = Purpose::sheet;
        } else if (cell.starts_with("--columns ")) {
            given = parse_columns(cell.substr(10));
        } else {
            ASSERT_TRUE(cell.starts_with("note: "));
            notes.emplace_back(HasSubstr(cell.substr(6)));
        }
    }
    const Reading reading = read_all(unescape(cells.at(1)), chunk, given, purpose);
    if (cells[0].starts_with("! ")) {
        const std::string part = std::regex_replace(cells[0].substr(2), std::regex("⏎"), "\n");
        EXPECT_THAT(reading.error, HasSubstr(part));
        return;
    }
    EXPECT_EQ(reading.error, "");
    EXPECT_EQ(reading.games, games_in(cells[0]));
    EXPECT_THAT(reading.notes, testing::ElementsAreArray(notes));
}

TEST(Reader, ReadsTheCorpus) {
    std::ifstream corpus(CORPUS);
    int rows = 0;
    for (std::string row; std::getline(corpus, row);) {
        if (row.empty() || row.starts_with('#')) continue;
        SCOPED_TRACE(row);
        if (row.ends_with('|')) row += ' ';  // The empty input.
        for (const std::size_t chunk : {1U, 3U, 4096U}) {
            expect_as_in_corpus(parts_of(row, " | "), chunk);
        }
        ++rows;
    }
    EXPECT_GT(rows, 150);
}

TEST(Reader, ReadsUtf16) {
    const std::vector<std::string> inputs{
        utf16(u"\uFEFF1 2 3 2\r\n３ 6 12 4\r\n", false),

        utf16(u"\uFEFF\"🂡\"\tN1\tN2\tN3\tN4\r\n\t1\t2\t3\t2\r\n🂡\t3\t6\t12\t4", true),
    };
    for (const std::string& input : inputs) {
        for (const std::size_t chunk : {1U, 3U, 4096U}) {
            const Reading reading = read_all(input, chunk);
            EXPECT_EQ(reading.error, "") << input;
            EXPECT_EQ(reading.games, (Games{{1, 2, 3, 2}, {3, 6, 12, 4}})) << input;
        }
    }
}

TEST(Reader, RefusesBrokenUtf16AtItsLine) {
    for (const std::u16string half : {u"\xD83C", u"\xD83C\n1", u"\xDCA1\n1"}) {  // Of 🂡.
        for (const std::size_t chunk : {1U, 4096U}) {
            const Reading reading = read_all(utf16(u"\uFEFF1 2\n3 4 # " + half, false), chunk);
            EXPECT_EQ(reading.games, (Games{{1, 2}}));
            EXPECT_THAT(reading.error, HasSubstr("line 2: its UTF-16 is broken"));
        }
    }
}

TEST(Reader, JoinsTheLinesOfACellOnlyWithinTheLimit) {
    const auto with_cell_of = [](std::size_t bytes) {
        return read_all("note,a,b\n\"" + std::string(bytes, '\n') + "\",1,2");
    };
    EXPECT_EQ(with_cell_of(max_line_bytes - 6).games, (Games{{1, 2}}));
    EXPECT_THAT(with_cell_of(max_line_bytes - 5).error,
                HasSubstr("line 2: a quote makes this row longer than the limit of 4 MiB"));
}

TEST(Reader, KeepsALineBreakInACellWhereverAReadEnds) {
    for (const std::size_t chunk : {1U, 4096U}) {
        EXPECT_THAT(read_all("a,b\n1,\"x\ry\r\nz\"\n", chunk).error, HasSubstr(R"("x\ry\r\nz")"));
    }
}

TEST(Reader, GivesEachGameBeforeItAsksForAnotherLine) {
    for (const auto& [above, game] : {std::pair{""s, "1 2 # say \"hi\n"s},
                                      {"# My card games\r", "1,2\r"},
                                      {"a,b,note\n", "1,2,\"two\nlines\"\n"},
                                      {"note,a,b\n", "5\" tall,1,2\n"}}) {
        const std::array<std::string, 2> parts{above + game, game};
        int sent = 0;
        GameReader reader([&] { return std::string_view(parts.at(sent++ == 0 ? 0 : 1)); },
                          [](const std::string&) {});
        for (int games = 1; games <= 3; ++games) {
            const Row* row = reader.next();
            while (!row->is_game_or_throw()) row = reader.next();
            EXPECT_THAT(row->piles, ElementsAre(1, 2)) << above;
            EXPECT_EQ(sent, games) << above;
        }
    }
}

TEST(Reader, TakesALineOf4MiBAndNoMore) {
    const std::string line = std::string(max_line_bytes - 1, ' ') + '7';
    EXPECT_EQ(read_all(line + "\r\n").games, (Games{{7}}));
    EXPECT_THAT(read_all("1\n " + line + "\n").error, HasSubstr("line 2"));

    const std::string digits(1000, '1');
    EXPECT_THAT([&] { GameReader([&] { return std::string_view(digits); }, {}); },
                testing::ThrowsMessage<InvalidInput>(HasSubstr("4 MiB")));
}

TEST(Reader, Takes10000LinesAboveTheHeaderOrTheFirstGameAndNoMore) {
    for (const std::string top : {"1 2\n", "a,b\n1,2\n", "a b\n1 2\n"}) {
        EXPECT_EQ(read_all(std::string(10'000, '\n') + top).games, (Games{{1, 2}}));
        EXPECT_THAT(read_all(std::string(10'001, '\n') + top).error, HasSubstr("limit of 10000"));
    }
    std::string sheet = "Name,left,right\n";
    for (int row = 0; row < 20'000; ++row) sheet += "Ann,1,2\n";
    EXPECT_THAT(read_all(sheet).error, testing::EndsWith("2  \"left\"\n    3  \"right\""));
}

TEST(Reader, Takes1MiBAboveTheHeaderOrTheFirstGameAndNoMore) {
    const std::string comment = "# " + std::string((1 << 16) - 2, '-') + '\n';
    std::string above;
    for (int line = 0; line < 16; ++line) above += comment;
    EXPECT_EQ(read_all(above + "a b\n1 2\n").games, (Games{{1, 2}}));
    EXPECT_THAT(read_all(above + "#\n1 2\n").error, HasSubstr("limit of 1 MiB"));

    int sent = 0;  // Of comments without end.
    const Source endless = [&] {
        ++sent;
        return std::string_view(comment);
    };
    EXPECT_THAT([&] { GameReader(endless, {}); },
                testing::ThrowsMessage<InvalidInput>(HasSubstr("limit of 1 MiB")));
    EXPECT_LE(sent, 18);
}

TEST(Unicode, EscapesOverlongFormsAndSurrogates) {
    EXPECT_EQ(escape_bad_bytes("é\n\xC0\x80\xED\xA0\x80\xE3\x81"),
              "é\n\\xc0\\x80\\xed\\xa0\\x80\\xe3\\x81");
}

}  // namespace
}  // namespace cardsteal::reader
