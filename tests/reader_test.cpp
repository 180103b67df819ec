#include <gmock/gmock.h>
#include <gtest/gtest.h>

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

TEST(Reader, ReadsWhatPeopleTypeAndSave) {
    const std::vector<std::string> inputs{
        "1 2 3 2\n3 6 12 4\n",
        "1 2 3 2\r\n3 6 12 4",
        "1 2 3 2\r\r3 6 12 4\r",
        "# games\n\n  1  2 3 2 # first\n,,,\n \n####\n3 6 12 4#second\n",
        "\uFEFF1\t2\u00A03\u30002\n３　６　１２　４\n",
        "1,2,3,2,,\n\"3\", \"6\" ,12,4, # last\n",
        "1;2;3;2;\n3，6、12，4\n",
        "Table 1\na,b,c,d\n1.0,2.0,3.0,2.0\n3.00;6.00;12;4\n",
        "\"1\"\t\"2\"\t\"3\"\t\"2\"\n03 06 12 04",
        "sep=,\nGames, December\n\nN1,N2,N3,N4,\n1,2,3,2\n3 6 12 4\n",
        "\"Piles; or, heaps\",,,\n山1,山2,山3,山4\n1,2,3,2\n3,6,12,4\n",
        "Gr\xF6\xDF"
        "en der Stapel\n1 2 3 2\n3 6 12 4\n",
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

TEST(Reader, LeavesOutTheColumnsThatAreNoPiles) {
    const std::vector<std::pair<std::string, std::string>> tables{
        {"\tN1\tN2\tN3\tN4\n0\t1\t2\t3\t2\n1\t3\t6\t12\t4", "the unnamed first"},
        {"#,N1,N2,N3,N4\n1,1,2,3,2\n2,3,6,12,4", "\"#\""},
        {"#\tN1\tN2\tN3\tN4\n1\t1\t2\t3\t2\n\t3\t6\t12\t4", "\"#\""},
        {"N1\tN2\tN3\tN4\t#\n1\t2\t3\t2\t1\n3\t6\t12\t4\t2", "\"#\""},
        {"ID;a;b;c;d;Winner\nx;1;2;3;2;Taro\n;3;6;12;4;", "\"ID\", \"Winner\""},
        {"No.,case,a,b,c,d,game,row,winner\nA,B,1,2,3,2,C,D,E\n1,050,3,6,12,4,,,",
         "\"row\", \"winner\""},
        {"a,b,c,d,nim_sum,margin\n1,2,3,2,2,4\n3,6,12,4,1,-9", "\"nim_sum\", \"margin\""},
        {"Unnamed: 0,N1,N2,N3,N4\n1,1,2,3,2\n2,3,6,12,4", "\"Unnamed: 0\""},
        {"...1,a,b,c,d,Nim Sum,Total\n1,1,2,3,2,2,8\n2,3,6,12,4,1,25", "\"Nim Sum\", \"Total\""},
        {"game_id,N1,N2,N3,N4,note\n1,1,2,3,2,checked\n2,3,6,12,4,", "\"game_id\", \"note\""},
        {"name,Pile #1,Pile #2,Pile #3,big pile\nx,1,2,3,2\ny,3,6,12,4", "\"name\""},
        {"名前,山1,山2,山3,山4,合計\nあ,1,2,3,2,8\nい,3,6,12,4,25", "\"名前\", \"合計\""},
        {"id,game,a,b,c,d,winner\nx,#7,1,2,3,2,#N/A\ny,#8,3,6,12,4, ###", "\"winner\""},
        {"番号,a,b,c,d\n1,1,2,3,2\n2,3,6,12,4", "\"番号\""},
        {"\x94\xD4\x8D\x86,a,b,c,d\n1,1,2,3,2\n2,3,6,12,4", "\\x86\""},
    };
    for (const auto& [input, columns] : tables) {
        const Reading reading = read_all(input);
        EXPECT_EQ(reading.error, "") << input;
        EXPECT_EQ(reading.games, (Games{{1, 2, 3, 2}, {3, 6, 12, 4}})) << input;
        EXPECT_THAT(reading.notes, testing::Contains(testing::EndsWith(columns))) << input;
    }
}

TEST(Reader, TellsHeadersAndCellsFromWhatOnlyLooksLikeThem) {
    for (const std::string above :
         {"", "#1,1,1,1\n", "#old,1,1,1\n", "#注意!\n", "# piles, four of them\n", "## 1 1 1 1\n",
          "#TODO! mend\n", "# why?, and how\n", "#\tN1\tN2\tN3\tN4\n", "Contest #102, results\n",
          "my list of games\t2026\n", "N1\t\tN2\t\tN3\t\tN4\n", "id N1 N2 N3\n"}) {
        for (const std::string game :
             {"1,2,3,2\n", "1\t2\t3\t2\n", "1\t\t2\t\t3\t\t2\n", "\t1 2 3 2\n", "1 2\t3 2\n",
              "1 2 3 2\t#why?\n", "1\t2\t3\t2\t# a/b\n"}) {
            const Reading reading = read_all(std::string(above).append(game).append(game));
            EXPECT_EQ(reading.games, Games(2, {1, 2, 3, 2})) << above << game << reading.error;
        }
    }
    for (const std::string input :
         {"Author:\tme\n1\t2\t3\t2", "Results #1, #2\n1 2 3 2", "Table 1\t\t\t\n1\t2\t3\t2",
          "N1\tN2\tN3\tN4\n1\t\t2\t\t3\t\t2", "Pile 1\tPile 2\tPile 3\tPile 4\n1\t2\t3\t2",
          "Game list\n1 2 3 2", "N1,N2,N3,N4 # in order, left to right\n1,2,3,2",
          "\x83\x51\x81\x5B\x83\x80\n1 2 3 2", "\x8ER1,\x8ER2,\x8ER3,\x8ER4\n1,2,3,2"}) {
        EXPECT_EQ(read_all(input).games, (Games{{1, 2, 3, 2}})) << input;
    }
}

TEST(Reader, KeepsThePilesThatNumberedNamesAllow) {
    for (const std::string names : {"N1,N2,N3,extra", "A1,A2,B1,B2", "N0,N1,N2,N3",
                                    "Big pile,Pile 1,Pile 2,Pile 3", "left,N1,middle,right"}) {
        EXPECT_EQ(read_all(names + "\n1,2,3,2").games, (Games{{1, 2, 3, 2}})) << names;
    }
}

TEST(Reader, TakesAllElseFromAHashOnForAComment) {
    for (const std::string comment :
         {"# --steal 1/3 --take 1,4,10", "## take 1,2,3", "# updated 12/25, 2026", "#1/2,1/3",
          "##1,2,3", "# steal 1/2, 1/3", "#why?", "###", "###,,,", "#I/O", "#スピル!",
          "### a, b"}) {
        for (const std::string game : {"1 2 3 2", "1,2,3,2", "1;2;3;2"}) {
            const Reading reading =
                read_all(comment + '\n' + game + ' ' + comment + "\n\t" + comment + '\n' + game);
            EXPECT_EQ(reading, (Reading{Games(2, {1, 2, 3, 2}), {}, ""})) << comment << game;
        }
    }
    EXPECT_EQ(read_all("1\t2\t3\t4\t#why?\n1,2,#note").games, (Games{{1, 2, 3, 4}, {1, 2}}));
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

TEST(Reader, RefusesWithTheLineTheTextAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"", "no game"},
        {"only a title\n# and a comment\n", "no game"},
        {"1 1\r\n\r\n2 -1", "line 3: \"-1\" is not a pile's size: it is negative"},
        {"1.5", "\"1.5\" is not a pile's size: it must be a whole number"},
        {"1O", "\"1O\" is not"},
        {"l 2 3 4", "\"l\" is not"},
        {"a b 3 4", "\"a\" is not"},
        {"1 1\ntotal", "line 2: \"total\" is not"},
        {"١ ٢\n1 1", "line 1"},
        {"#N/A\n1 1", "line 1: \"#N/A\" is not a pile's size: it is a spreadsheet's error"},
        {"1 2 3 #REF!", "\"#REF!\" is not"},
        {"1,2,3,#DIV/0!", "\"#DIV/0!\" is not"},
        {"1,2,3,#####", "\"#####\" is not"},
        {"1, 1, 1, #####", "\"#####\" is not"},
        {"###,1,1\t# note\n1", "line 1: \"###\" is not"},
        {"id,a,b\nx,#N/A,#N/A", "line 2: \"#N/A\" is not"},
        {"1.000", "whole number"},
        {"1,500.00", "perhaps has a thousands separator"},
        {"1 500.00", "perhaps has a thousands separator"},
        {"l 2", "\"l\" is not"},
        {"PK\x03\x04 and so on\n1",
         "line 1: this is a spreadsheet's workbook, not text: save it as CSV"},
        {"1000000000000000001", "too large, and the limit is 10^18"},
        {"18446744073709551617", "too large"},
        {"1,,3,4", "cell 2 of \"1,,3,4\" is missing"},
        {",2,3,4", "cell 1 of"},
        {"N1,N2,N3,N4\n1,1,1,", "line 2: cell 4 of \"1,1,1,\" is missing: the header has 4"},
        {"N1,N2,N3,N4\n0,1,2,3,2", "has 5 cells, but the header has 4"},
        {",N1,N2,N3,N4\n0,1,2,3,", "cell 5 of"},
        {"1\t1\t1\t1\n1\t\t1\t1", "line 2: cell 2 of"},
        {"1\t1\t1\t1\n\n# a gap\n\t1\t1\t1", "line 4: cell 1 of"},
        {"N1\tN2\tN3\tN4\n1\t1\t1", "cell 4 of"},
        {"Pile #1,Pile #2,Pile #3,Pile #4\n1,1,1,", "cell 4 of"},
        {"Pile #1\tPile #2\tPile #3\n1\t1", "cell 3 of"},
        {"#,N1,N2\n1,1,", "cell 3 of"},
        {"case,N1,N2,winner\nfirst,1,,Taro", "cell 3 of"},
        {"id,a,b\n1,2,3\nTotal,2,3", "line 3: \"Total,2,3\" is a row of totals"},
        {"id,winner\n1,Taro", "no column is a pile"},
        {"1 500\t1\t1\t1",
         "\"1 500\" is not a pile's size: it holds two numbers, or perhaps a thou"},
        {"1\t1\u00A0500\u00A0000", "perhaps a thousands separator"},
        {"1,1\n###,1,1,1\n1,1", "line 2: \"###\" is not a pile's size: it is a spreadsheet's"},
        {"1,1\n#スピル!,1,1,1\n1,1", "line 2: \"#スピル!\" is not"},
        {"1;1\n#Н/Д;###;1 # note", "line 2: \"#Н/Д\" is not"},
        {"1,1\n#N/A,1.5,-1", "line 2: \"#N/A\" is not"},
        {"1\t1\n###\t1", "line 2: \"###\" is not"},
        {"###\t1\n1\t1", "line 1: \"###\" is not"},
        {"1\t1\t###", "\"###\" is not"},
        {"#REF! 1 1 # note\n1", "\"#REF!\" is not"},
        {"N1,N2,winner\n###,1,Taro", "\"###\" is not"},
        {"\x81\x40\x82\x50\x81\x40\x82\x51\n1 1", "line 1"},  // CP932, after a wide space.
        {"\xA3\xB1 \xA3\xB2\n1 1", "line 1"},                 // EUC-JP for １ ２.
        {"1,5;2", "\"1,5\" is not a pile's size: it holds two numbers"},
        {"1 500;2", "\"1 500\" is not a pile's size: it holds two numbers"},
        {"1,500 2,300", "\"500 2\" is not a pile's size: it holds two numbers"},
        {"\"1,500\",2", "\"1,500\" is not"},
        {"1,\"2", "is not a pile's size"},
        {"1 000", "\"1 000\" perhaps has a thousands separator"},
        {"1,050,2,3", "\"1,050\" perhaps"},
        {"1,500", "\"1,500\" perhaps"},
        {"1 2\n2,1,500", "\"1,500\" perhaps"},
        {"1\0 \0002\0"s, "\"1\\x00\" is not a pile's size: the text is neither UTF-8"},
        {"\x82\x50 \x82\x51\n1 1", "line 1: \"\\x82P\" is not"},  // Shift JIS for １ ２.
        {"\xFF\xFE"
         "1\0002"s,
         "is not a pile's size"},
        {"1 \x1B[2J\u202E", "\"\\x1b[2J\\u202e\" is not"},
        {"1 " + std::string(99, 'x') + " 2", std::string(40, 'x') + "\"... is not"},
    };
    for (const auto& [input, message] : refusals) {
        EXPECT_THAT(read_all(input).error, HasSubstr(message)) << input;
    }
}

TEST(Reader, TakesCommasThatCannotBeThousands) {
    EXPECT_EQ(read_all("1,500,2,300").games, (Games{{1, 500, 2, 300}}));
    EXPECT_EQ(read_all("1,2\n1,500").games, (Games{{1, 2}, {1, 500}}));
    EXPECT_EQ(read_all("a,b\n1,500").games, (Games{{1, 500}}));
    for (const char* input : {"1 500", "1, 500", "1;500", R"("1","500")"}) {
        EXPECT_EQ(read_all(input).games, (Games{{1, 500}})) << input;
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
