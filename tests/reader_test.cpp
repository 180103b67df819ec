#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <iterator>
#include <sstream>

#include "tests/read_all.hpp"
#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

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

std::vector<std::string> split(const std::string& text, const std::string& between) {
    const std::size_t end = text.find(between);
    if (end == npos) return {text};
    std::vector<std::string> parts = split(text.substr(end + between.size()), between);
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

void expect_as_in_corpus(const std::vector<std::string>& cells, std::size_t chunk) {
    const bool told = cells.size() > 2 && cells[2].starts_with("--columns ");
    const Reading reading = read_all(unescape(cells.at(1)), chunk,
                                     told ? parse_columns(cells[2].substr(10)) : PileColumns());
    if (cells[0].starts_with("! ")) {
        EXPECT_THAT(reading.error, HasSubstr(cells[0].substr(2)));
    } else {
        Games games;
        for (const std::string& game : split(cells[0], "; ")) {
            std::istringstream piles(game);
            games.emplace_back(std::istream_iterator<Cards>(piles), std::istream_iterator<Cards>());
        }
        EXPECT_EQ(reading.error, "");
        EXPECT_EQ(reading.games, games);
    }
    for (const std::string& cell : std::span(cells).subspan(told ? 3 : 2)) {
        if (cell.starts_with("note: ")) {
            EXPECT_THAT(reading.notes, testing::Contains(HasSubstr(cell.substr(6))));
        } else {
            EXPECT_EQ(cell, "no notes");
            EXPECT_THAT(reading.notes, ElementsAre());
        }
    }
}

TEST(Reader, ReadsTheCorpus) {
    std::ifstream corpus(CORPUS);
    int rows = 0;
    for (std::string row; std::getline(corpus, row);) {
        if (row.empty() || row.starts_with('#')) continue;
        SCOPED_TRACE(row);
        if (row.ends_with('|')) row += ' ';  // The empty input.
        for (const std::size_t chunk : {1U, 3U, 4096U}) {
            expect_as_in_corpus(split(row, " | "), chunk);
        }
        ++rows;
    }
    EXPECT_GT(rows, 200);
}

TEST(Reader, ReadsUtf16) {
    const std::vector<std::string> inputs{
        utf16(u"\uFEFF1 2 3 2\r\n３ 6 12 4\r\n", false),
        utf16(u"\uFEFF1 2 3 2 # \xD83C\n3 6 12 4 # \xDCA1\xD83C", false),  // Halves of 🂡.
        utf16(u"\uFEFFcards 🂡\r\n1 2 3 2\r\n3 6 12 4", true),
    };
    for (const std::string& input : inputs) {
        for (const std::size_t chunk : {1U, 3U, 4096U}) {
            const Reading reading = read_all(input, chunk);
            EXPECT_EQ(reading.error, "") << input;
            EXPECT_EQ(reading.games, (Games{{1, 2, 3, 2}, {3, 6, 12, 4}})) << input;
        }
    }
}

TEST(Reader, NotesOnceThatTheNumberOfPilesChanges) {
    EXPECT_THAT(read_all("3\n5 6 7\n1 2\n").notes,
                ElementsAre("line 2: the number of piles changes from 1 to 3"));
    EXPECT_THAT(read_all("1,1,1,1\n1,1,1,1\n1,1,1,").notes, ElementsAre(HasSubstr("line 3")));
}

TEST(Reader, QuotesTheTitlesThatItSkipsAndShowsTheFirstGame) {
    EXPECT_THAT(read_all("\"N1\" \"N2\" \"N3\" \"N4\"\n\"1\" 1 1 1 1\n\"2\" 1 1 1 2").notes,
                ElementsAre(HasSubstr("N1"), "read the first game as \"1 1 1 1 1\""));
    EXPECT_THAT(read_all("#\tpiles\n5\t5").notes,
                ElementsAre(HasSubstr("\"#\""), "read the first game as \"5\""));
    EXPECT_THAT(
        read_all(utf16(u"\uFEFF\ncards 🂡\a\n1\n", false), 1).notes,
        ElementsAre("line 2: skipped \"cards 🂡\\x07\" as a title or header", HasSubstr("\"1\"")));
}

TEST(Reader, FindsTheHeaderUnderAndAboveAnyNumberOfTitles) {
    std::string titles;
    for (int i = 0; i < 100; ++i) {
        titles +=
            "Round " + std::to_string(i) + ",December,x" + std::string(i % 2 == 0 ? ",y\n" : "\n");
    }
    EXPECT_EQ(read_all(titles + "id,N1,N2\n" + titles + "1,5,5").games, (Games{{5, 5}}));
}

TEST(Reader, JoinsTheLinesOfACellOnlyWithinTheLimit) {
    const auto with_cell_of = [](std::size_t bytes) {
        return read_all("note,a,b\n\"" + std::string(bytes, '\n') + "\",1,2");
    };
    EXPECT_EQ(with_cell_of(max_line_bytes - 6).games, (Games{{1, 2}}));
    EXPECT_THAT(with_cell_of(max_line_bytes - 5).error, HasSubstr("line 2"));
}

TEST(Reader, GivesEachGameBeforeItAsksForAnotherLine) {
    for (const std::string above : {"", "\"Games\n", "a,b,note\n", "\"Games\na,b,note\n"}) {
        const bool has_notes = above.ends_with("note\n");
        const std::string line = has_notes ? "1,2,\"never closed\n" : "1 2 # say \"hi\n";
        const std::string first = above + line;
        int sent = 0;
        GameReader reader([&] { return std::string_view(sent++ == 0 ? first : line); },
                          [](const std::string&) {});
        for (int games = 1; games <= 3; ++games) {
            EXPECT_THAT(reader.next(), ElementsAre(1, 2)) << above;
            EXPECT_EQ(sent, games) << above;
        }
    }
}

TEST(Reader, TakesALineOf64KiBAndNoMore) {
    const std::string line = std::string(max_line_bytes - 1, ' ') + '7';
    EXPECT_EQ(read_all(line + "\r\n").games, (Games{{7}}));
    EXPECT_THAT(read_all("1\n " + line + "\n").error, HasSubstr("line 2"));

    const std::string digits(1000, '1');
    GameReader endless([&] { return std::string_view(digits); }, {});
    EXPECT_THAT([&] { endless.next(); }, testing::ThrowsMessage<InvalidInput>(HasSubstr("64 KiB")));
}

TEST(Unicode, EscapesOverlongFormsAndSurrogates) {
    EXPECT_EQ(escape_bad_bytes("é\n\xC0\x80\xED\xA0\x80\xE3\x81"),
              "é\n\\xc0\\x80\\xed\\xa0\\x80\\xe3\\x81");
}

}  // namespace
}  // namespace cardsteal::text
