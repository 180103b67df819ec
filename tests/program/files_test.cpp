// A whole file at once: many games, a sheet that comes back, and a judge's input.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <random>
#include <regex>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tests/oracle.hpp"
#include "tests/program/process.hpp"
#include "tests/sheets.hpp"

namespace {

using ManyGames = Shell;
class SheetBack : public Shell {
protected:
    /// The sheet as it comes back with status 0, whatever the notes.
    static std::string marked(const std::string& sheet, const std::string& options = "") {
        const auto [status, out, err] = run("cardsteal solve --csv " + options, sheet);
        EXPECT_EQ(status, 0) << err;
        return out;
    }
};
using Answer = Shell;

TEST_F(ManyGames, GetTheOraclesAnswersInOrderFromAFileOrAPipe) {
    std::mt19937 random(102);
    for (auto [options, rules] : {std::pair{"", oracle::Game()},
                                  {"--take 2,3 --steal 1/3", oracle::Game({2, 3}, 1, 3, true)}}) {
        std::string games;
        std::string winners;
        std::string margins;
        for (int game = 0; game < 20'000; ++game) {
            oracle::State state{std::vector<oracle::Number>(3), {2, 1}, 1};
            for (auto& pile : state.piles) {
                games += std::to_string(pile = static_cast<int>(random() % 9)) + ' ';
            }
            games += '\n';
            const oracle::Number margin = rules.margin(state);
            winners += rules.winner(state) + '\n';
            margins +=
                rules.winner(state) + (margin > 0 ? " +" : " ") + std::to_string(margin) + '\n';
        }
        const std::string solve = "cardsteal solve --hands 2,1 --turn jiro " + std::string(options);
        EXPECT_TRUE(output_of(solve + " --margin", games) == margins);
        EXPECT_TRUE(output_of("cat | " + solve, games) == winners);
    }
}

TEST_F(ManyGames, OfAnyMixGetTheOraclesMoves) {
    std::mt19937 random(102);
    for (auto [options, rules] : {std::pair{"", oracle::Game()},
                                  {"--take 2,3 --steal 1/3", oracle::Game({2, 3}, 1, 3, true)}}) {
        std::string games;
        std::string wins;
        std::string bests;
        const auto words = [](const std::optional<oracle::Option>& move) {
            return (move ? ' ' + std::to_string(move->pile + 1) + ' ' + std::to_string(move->take)
                         : "") +
                   '\n';
        };
        for (int game = 0; game < 3'000; ++game) {
            const bool has_many = game % 10 == 9;
            oracle::State state{
                std::vector<oracle::Number>(has_many ? 5 + random() % 6 : 3), {2, 1}, 1};
            for (auto& pile : state.piles) {
                games +=
                    std::to_string(pile = static_cast<int>(random() % (has_many ? 4 : 9))) + ' ';
            }
            games += '\n';
            const oracle::Number margin = rules.margin(state);
            wins += rules.winner(state) + words(rules.first_win(state));
            bests += rules.winner(state) + (margin > 0 ? " +" : " ") + std::to_string(margin) +
                     words(rules.best(state));
        }
        const std::string solve =
            "cardsteal solve --move --hands 2,1 --turn jiro " + std::string(options);
        EXPECT_TRUE(run(solve, games).out == wins);
        EXPECT_TRUE(run(solve + " --margin", games).out == bests);
    }
}

TEST_F(ManyGames, GetTheirMovesInASheetInADialogueAndForAnyPile) {
    EXPECT_EQ(output_of("cardsteal solve --csv --move", "a,b\n2,1\n1,1\n"),
              "a,b,winner,from,take\n2,1,Taro,1,1\n1,1,Jiro,,\n");
    EXPECT_EQ(output_of("cardsteal solve --csv --move --margin", "2,1\n0,0\n"),
              "2,1,Taro,1,1,1\n0,0,Draw,0,,\n");
    EXPECT_EQ(output_of("cardsteal solve --move 1000000000000000000 4 3"), "Taro 1 1\n");
    EXPECT_EQ(
        output_of("coproc cardsteal solve --move\n"
                  "echo 2 1 >&${COPROC[1]}; read -r -t 60 answer <&${COPROC[0]}; echo $answer"),
        "Taro 1 1\n");
    // So many of one total take several searches, each with its share of the moves' results.
    EXPECT_EQ(
        output_of("head -n 50000 < <(yes 2 1 0 0) | cardsteal solve --move --margin | uniq -c"),
        "  50000 Taro +1 1 1\n");
}

TEST_F(ManyGames, AreAnsweredBeyondWhatIsGatheredAtOnce) {
    EXPECT_EQ(output_of("head -n 600000 < <(yes $'1 2 3 2\\n1 1 1 1') | cardsteal solve --margin |"
                        "paste - - | uniq -c"),
              " 300000 Taro +4\tJiro -2\n");
}

TEST_F(ManyGames, AreAnsweredUpToABadOrTooLargeOne) {
    for (const std::string bad :
         {"1 x", "20000 1", "900 900 900 900 900", "$(seq -s ' ' 200001)"}) {
        const auto [status, out, err] = run("printf '%s\\n' '2 1' 4 '1 2 3 2' \"" + bad +
                                            "\" 1 1 >games;"
                                            "cardsteal solve --margin --file games");
        EXPECT_EQ(status, 2);
        EXPECT_EQ(out, "Taro +1\nJiro -2\nTaro +4\n") << bad;
        EXPECT_THAT(err, HasSubstr("line 4: "));
    }
}

TEST_F(ManyGames, MayHave200000PilesOfTheLargestSize) {
    // The XOR of the sizes mod 4 is that of the last pile.
    run("head -n 199999 < <(yes 1000000000000000000) | paste -s -d ' ' | sed 's/$/ 7/' >game");
    EXPECT_EQ(output_of("cardsteal solve --file game"), "Taro\n");
    EXPECT_EQ(output_of("tr ' ' , <game | cardsteal solve --csv | tail -c 8"), ",7,Taro\n");
    EXPECT_EQ(output_of("{ echo 200000; cat game; } | cardsteal answer --count"), "Taro\n");
    EXPECT_EQ(run("cardsteal check --file game --count -- cardsteal answer --count").status, 0);
}

// RFC 4180, for output that is known to follow it.
std::vector<Sheet::Cells> parse_csv(std::string_view text, char separator) {
    std::vector<Sheet::Cells> rows{{""}};
    bool in_quotes = false;
    for (char before = 0; const char c : text) {
        if (c == '"') in_quotes = !in_quotes;
        if (c == '"' && in_quotes && before == '"') rows.back().back() += c;
        if (c != '"' && (in_quotes || (c != separator && c != '\r' && c != '\n'))) {
            rows.back().back() += c;
        } else if (c == separator) {
            rows.back().emplace_back();
        } else if (c == '\r' || (c == '\n' && before != '\r')) {
            rows.push_back({""});
        }
        before = c;
    }
    rows.pop_back();
    return rows;
}

TEST_F(SheetBack, HasTheSameCellsAndTheOraclesAnswers) {
    oracle::Game game;
    for (unsigned seed = 0; seed < 150; ++seed) {
        const Sheet sheet(seed, Sheet::Kind::named);
        if (sheet.pile_columns.size() > 4) continue;  // The oracle would take long.
        std::vector<Sheet::Cells> expected = sheet.rows;
        for (std::size_t i = 0, games = 0; i < expected.size(); ++i) {
            Sheet::Cells& row = expected[i];
            std::ranges::replace(row, std::string("=1+1"), std::string("'=1+1"));
            if (i == sheet.header_row) row.insert(row.end(), {"winner", "margin"});
            if (i <= sheet.header_row || row[sheet.pile_columns[0]].empty()) continue;
            const oracle::State state{sheet.games[games++]};
            row.insert(row.end(), {game.winner(state), std::to_string(game.margin(state))});
        }
        const std::string bytes = marked(sheet.bytes(), "--margin");
        const std::string back =
            sheet.is_utf16 ? output_of("iconv -f UTF-16LE -t UTF-8", bytes) : bytes;
        ASSERT_EQ(back.starts_with("\uFEFF"), sheet.has_mark);
        EXPECT_EQ(parse_csv(back.substr(sheet.has_mark ? 3 : 0), sheet.separator), expected)
            << back;
        EXPECT_EQ(run("cardsteal solve --margin", bytes).out,
                  run("cardsteal solve --margin", sheet.bytes()).out);
    }
}

TEST_F(SheetBack, KeepsEveryByteAndPutsTheWinnersInOneColumn) {
    for (const auto& [sheet, back] : std::vector<std::pair<std::string, std::string>>{
             {"Name;a;b\r\n\"x\r\ny\nz\";1;2\r\n;;\r\n\x8E\x52;4;4",
              "Name;a;b;winner\r\n\"x\r\ny\nz\";1;2;Taro\r\n;;\r\n\x8E\x52;4;4;Jiro\r\n"},
             {"a,b,note\n1,2\n1,2,,,\n# a,1,\"b\nc\"\n",
              "a,b,note,winner\n1,2,,Taro\n1,2,,Taro,,\n# a,1,\"b\nc\"\n"},
             {"1,2\n# a, \"b\n", "1,2,Taro\n# a,\" \"\"b\"\n"},
             {"# Monday\n1 2\n\n4 4 # so, so\n", "# Monday\n1,2,Taro\n\n4,4,Jiro,\"# so, so\"\n"},
             {"1\t2\n", "1\t2\tTaro\n"},
             {"a,b\r\r\n1,2\r\r\n", "a,b,winner\r\r\n1,2,Taro\r\r\n"},
             {"# x\na,b\r\n1,2\n2,2\r", "# x\na,b,winner\r\n1,2,Taro\n2,2,Jiro\r"},
             {"#id,a,b\r\"x\ny\",1,2\r\n", "#id,a,b,winner\r\"x\ny\",1,2,Taro\r\n"},
             {"id a b\n7 1 2\n", "id,a,b,winner\n7,1,2,Taro\n"},
             {"Game  Pile 1  Pile 2\n1  3  3\n", "Game,Pile 1,Pile 2,winner\n1,3,3,Jiro\n"},
             {"#ID,a,b,Score\n1,3,3,\n#2,1,2\n",
              "#ID,a,b,Score,winner\n1,3,3,,Jiro\n#2,1,2,,Taro\n"},
             {"# id a b\n7;1;2\n", "id;a;b;winner\n7;1;2;Taro\n"},
             {"Name,a,b,\nAnn,1,2,late\n", "Name,a,b,,winner\nAnn,1,2,late,Taro\n"},
             {"Name,a,b\nAnn,,\nBob,1,2\n", "Name,a,b,winner\nAnn,,,\nBob,1,2,Taro\n"},
             {"Name,a,b\nAnn Lee\nBob,1,2\n", "Name,a,b,winner\nAnn Lee,,,\nBob,1,2,Taro\n"},
             {"1 2 3 2\n1 1\n", "1,2,3,2,Taro\n1,1,,,Jiro\n"},
             {"Name a b Notes\nAnn　1 １ \"山田　太郎１\"\n",
              "Name,a,b,Notes,winner\nAnn,1,１,\"山田　太郎１\",Jiro\n"},
             {"a,b,Winner\n2,2,Taro\n", "a,b,Winner,winner_2\n2,2,Taro,Jiro\n"}}) {
        EXPECT_EQ(marked(sheet), back);
    }
    EXPECT_EQ(marked("Ann,,\nBob,1,2\n", "--columns 2-3"), "Ann,,,\nBob,1,2,Taro\n");
    EXPECT_EQ(marked("Ann,1,2\nBen,1,1,late\n", "--columns 2-3"),
              "Ann,1,2,Taro\nBen,1,1,Jiro,late\n");
}

TEST_F(SheetBack, KeepsItsLineEndsWhereverAReadEnds) {
    for (const std::string end : {"\r\r\n", "\r\n", "\r"}) {
        std::string sheet = "a,b" + end;
        std::string back = "a,b,winner" + end;
        for (int row = 0; row < 100'000; ++row) {
            sheet += (row % 7 == 0 ? "11,1" : "2,1") + end;
            back += (row % 7 == 0 ? "11,1,Taro" : "2,1,Taro") + end;
        }
        EXPECT_TRUE(marked(sheet) == back);
    }
}

TEST_F(SheetBack, SaysWhatElseChanged) {
    const auto notes_on = [](const std::string& sheet) {
        return run("cardsteal solve --csv --margin --columns a,b", sheet).err;
    };
    EXPECT_EQ(notes_on("a,b,note\n1,2,-2\n1,2,-inf\n"), "");
    EXPECT_EQ(notes_on("a,b,note\n1,2,ok\n1,2,- late\n1,2,=A1\n"),
              "cardsteal: put a ' before 2 cells that a spreadsheet would run as a formula; the "
              "first is in line 3\n");
    EXPECT_THAT(notes_on("a,b,Winner\n1,2,Taro\n"),
                HasSubstr(R"(the answers are in "winner_2", "margin_2")"));
}

TEST_F(SheetBack, KeepsUtf16InItsByteOrder) {
    for (const std::string order : {"UTF-16LE", "UTF-16BE"}) {
        EXPECT_EQ(run("iconv -f UTF-8 -t " + order +
                          " | cardsteal solve --csv | iconv -t UTF-8 -f " + order,
                      "\uFEFF名前\ta\tb\r\n🂡\t1\t2\r\n")
                      .out,
                  "\uFEFF名前\ta\tb\twinner\r\n🂡\t1\t2\tTaro\r\n");
    }
}

TEST_F(SheetBack, OnATerminalIsWholeRowsOfHarmlessUtf8) {
    run("iconv -f UTF-8 -t UTF-16 >sheet",
        "名前,a,b,c,d\r\033[2J,1,1,1,1\rAiko,300,300,300,9000\r");
    Terminal terminal("cardsteal solve --csv --margin --file sheet");
    const std::string screen = terminal.read_until(" left");
    EXPECT_THAT(screen, AllOf(HasSubstr("名前,a,b,c,d,winner,margin\r\n"),
                              HasSubstr("\\x1b[2J,1,1,1,1,Jiro,-2\r\n"), Not(HasSubstr("Aiko"))));
    terminal.type("\x03");
    terminal.wait();
}

TEST_F(SheetBack, RunsNoFormula) {
    for (const std::string cell :
         {"=A1", "+A1", "-1-1", "@SUM(A1)", " =A1", "＝A1", "-$E$1", "-info"}) {
        EXPECT_EQ(marked(cell + ",x y\nnote,a,b\n\"" + cell + "\",1,2\n"),
                  "'" + cell + ",x y\nnote,a,b,winner\n\"'" + cell + "\",1,2,Taro\n");
    }
    using namespace std::string_literals;
    for (const auto& [cell, back] : {std::pair{"x;=1+1;"s, "\"x;=1+1;\""s},
                                     {"y\t=2+2", "\"y\t=2+2\""},
                                     {"\0=4+4"s, "'\0=4+4"s},
                                     {R"("a" or "b")", R"("""a"" or ""b""")"},
                                     {" \"a,=1\"", "\"a,=1\""}}) {
        EXPECT_EQ(marked("a,b,note\n1,2," + cell + "\n"),
                  "a,b,note,winner\n1,2," + back + ",Taro\n");
    }
    for (const std::string cell : {"-2", "+4", "\"-1,5\"", "-1.5e-3", "-5%", "-", "a=b", "-$5.00",
                                   "-1 000", "-inf", "-Inf", "+Infinity", "\"-5,00 €\""}) {
        EXPECT_EQ(marked("note,a,b\n" + cell + ",1,2\n"),
                  "note,a,b,winner\n" + cell + ",1,2,Taro\n");
    }
}

TEST_F(SheetBack, GoesOnAfterABadRow) {
    const auto [status, out, err] =
        run("cardsteal solve --csv --margin",
            "Name,a,b\nAnn,x,1\nBob,2,1\nCy,20000,1\nDi,,1\nEd,2,1\nFay,,,4\n");
    EXPECT_EQ(status, 2);
    EXPECT_EQ(out,
              "Name,a,b,winner,margin\nAnn,x,1,,\nBob,2,1,Taro,1\nCy,20000,1,,\nDi,,1,,\nEd,2,1,"
              "Taro,1\nFay,,,,,4\n");
    EXPECT_THAT(err, AllOf(HasSubstr("line 2: \"x\""), HasSubstr("line 4: an exact search"),
                           HasSubstr("line 5: cell 2"), HasSubstr("line 7: ")));
    const Outcome first_is_bad = run("cardsteal solve --csv --columns 1-2", "1,x\n1,2\n");
    EXPECT_EQ(first_is_bad.status, 2);
    EXPECT_EQ(first_is_bad.out, "1,x,\n1,2,Taro\n");
    const Outcome longer = run("cardsteal solve --csv", "1 1\n1 2 3 2\n");
    EXPECT_EQ(longer.status, 2);
    EXPECT_EQ(longer.out, "1,1,Jiro\n1,2,,3,2\n");
    EXPECT_THAT(
        longer.err,
        HasSubstr(
            "line 2: it has more piles than the first game, so the answers have no free column"));
}

TEST_F(SheetBack, NamesTheFirstTenRowsWhosePilesAreEmpty) {
    const auto note_on = [](const std::string& rows) {
        const auto [status, out, err] =
            run("cardsteal solve --csv --columns N1,N2", "Name,Class,N1,N2\nBen,3B,2,1\n" + rows);
        EXPECT_EQ(status, 0);
        return err;
    };
    const std::string start = "cardsteal: no answer for ";
    EXPECT_EQ(note_on(",,,\n# Eve,3B,,\n"), "");
    EXPECT_EQ(note_on("12 Jan 2026,,,\n"), start + "1 row whose piles are empty: line 3\n");
    EXPECT_EQ(note_on("Sato, Aiko;3B;3;3\nEve,3B,,\n"),
              start + "2 rows whose piles are empty: lines 3, 4\n");
    EXPECT_EQ(note_on(output_of("printf 'Eve,3B,,\\n%.0s' {1..12}")),
              start +
                  "12 rows whose piles are empty: lines 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 and 2 "
                  "more\n");
}

// A class with absent students, and perhaps with rows that were pasted from elsewhere.
struct ClassSheet {
    ClassSheet(unsigned seed, bool has_pasted_rows) : random(seed) {
        add_row({"Name", "Class", "N1", "N2", "Note"}, own);
        add_row({"Ben", "3B", "2", "1", ""}, own);
        for (std::size_t count = random() % 40; count > 0; --count) {
            if (random() % 8 == 0) {
                text += pick({"", own + own, "# Cy" + own + "3B"}) + '\n';
                ++lines;
            }
            const bool is_absent = random() % 3 == 0;
            const auto pile = [&] { return is_absent ? "" : std::to_string(random() % 14); };
            std::string name = pick({"Ann", "Sato, Aiko", "12 Jan 2026", "2026-01-05", "5/1/2026",
                                     "No. 7", "17", "Seat 4, row 2", "Lee; Bo", "山田、太郎"});
            const bool is_pasted = has_pasted_rows && random() % 3 == 0;
            if (!is_pasted && name.find(own) != std::string::npos) name = '"' + name + '"';
            add_row({name, pick({"3B", "6", ""}), pile(), pile(), pick({"", "late"})},
                    is_pasted ? pick({",", ";", "\t", " ", ", ", "，", "|"}) : own);
            students.push_back(lines);
        }
    }

    std::string pick(const Sheet::Cells& items) { return items[random() % items.size()]; }

    void add_row(const Sheet::Cells& cells, const std::string& between) {
        for (const std::string& cell : cells) text += (&cell == cells.data() ? "" : between) + cell;
        text += '\n';
        ++lines;
    }

    std::mt19937 random;
    std::string own = pick({",", ";", "\t"});  // The sheet's separator.
    std::string text;
    std::size_t lines = 0;
    std::vector<std::size_t> students;  // Their lines.
};

TEST_F(SheetBack, AnswersNamesOrCountsEveryRowAndTakesNoAbsenceForAFault) {
    const std::regex lines_named("lines? ([0-9]+(, [0-9]+)*)(:|\n| and ([0-9]+) more)");
    for (unsigned seed = 0; seed < 200; ++seed) {
        const bool has_pasted_rows = seed % 2 == 0;
        const ClassSheet sheet(seed, has_pasted_rows);
        const auto [status, out, err] =
            run(seed % 4 < 2 ? "cardsteal solve --csv" : "cardsteal solve --csv --columns 3-4",
                sheet.text);
        SCOPED_TRACE(sheet.text + err);
        EXPECT_TRUE(status == 0 || (status == 2 && has_pasted_rows));

        std::set<std::size_t> named;
        std::size_t counted = 0;
        for (std::sregex_iterator at(err.begin(), err.end(), lines_named), end; at != end; ++at) {
            const std::vector<Sheet::Cells> lines = parse_csv(at->str(1) + '\n', ',');
            for (const std::string& line : lines.front()) named.insert(std::stoul(line));
            if ((*at)[4].matched) counted = std::stoul(at->str(4));
        }
        const std::vector<Sheet::Cells> rows = parse_csv(out, sheet.own.front());
        ASSERT_EQ(rows.size(), sheet.lines);
        const auto is_unmentioned = [&](std::size_t line) {
            return rows[line - 1].at(5).empty() && !named.contains(line);
        };
        EXPECT_EQ(std::ranges::count_if(sheet.students, is_unmentioned), counted);
    }
}

TEST_F(SheetBack, LeavesTotalsAndAveragesUnmarkedWithANote) {
    for (const std::string label :
         {"Total", "Grand Total", "Overall average", "平均", "\x8D\x87\x8C\x76"}) {
        const std::string sheet = "Name,a,b\nAnn,2,1\n" + label + ",2,1\n";
        const auto [status, out, err] = run("cardsteal solve --csv", sheet);
        EXPECT_EQ(status, 0);
        EXPECT_EQ(out, "Name,a,b,winner\nAnn,2,1,Taro\n" + label + ",2,1,\n");
        EXPECT_THAT(err, HasSubstr("line 3: a row of totals or averages gets no answer"));
    }
}

TEST_F(SheetBack, StopsAtASecondHeader) {
    const auto [status, out, err] = run("cardsteal solve --csv", "a,b,id\n2,1,7\nid,a,b\n7,1,1\n");
    EXPECT_EQ(status, 2);
    EXPECT_EQ(out, "a,b,id,winner\n2,1,7,Taro\n");
    EXPECT_THAT(err, HasSubstr("line 3: this is a second header"));
}

TEST_F(SheetBack, IsNamedWhereItHelpsAndStillGuessesNothing) {
    EXPECT_THAT(error_of("cardsteal solve", "Name,a,b\nAnn,,\n"), HasSubstr("--csv"));
    EXPECT_THAT(error_of("cardsteal solve --csv", "Seat,up,down\n7,1,2\n"), HasSubstr("--columns"));
}

TEST_F(Answer, KeepsOrderAndRepeats) {
    oracle::Game game({1, 4}, 1, 3, true);
    const std::string nine = std::to_string(game.margin({{9, 2, 5}})) + '\n';
    EXPECT_EQ(output_of("cardsteal answer --take 1,4 --steal 1/3 --margin --count --batch 5",
                        "3\r\n3\r\n9\t2 5 \r\n\r\n1\r\n7\r\n3\r\n9 2 5"),
              nine + std::to_string(game.margin({{7}})) + '\n' + nine);
}

TEST_F(Answer, NotesAChangeInTheNumberOfPilesOnce) {
    const auto [status, out, err] = run("cardsteal answer --batch 10", "3\n1 2 3 2 1\n1 1 1\n4\n");
    EXPECT_EQ(status, 0);
    EXPECT_EQ(out, "Taro\nTaro\nJiro\n");
    EXPECT_EQ(err, "cardsteal: line 3: the number of piles changes from 5 to 3\n");
}

TEST_F(Answer, IsWhatCasesWritesAndWhatCheckAccepts) {
    for (const std::string options : {"", "--margin --count", "--batch 7 --steal 1/3",
                                      "--batch 30 --count --margin --take 2,3"}) {
        run("rm -rf d; cardsteal cases d " + options);
        output_of("for f in d/*.in; do cardsteal answer " + options +
                  " <$f | cmp - ${f%in}out || exit; done");
        EXPECT_THAT(
            run("cardsteal check --quick " + options + " -- cardsteal answer " + options).out,
            StartsWith("AC"));
    }
}

TEST_F(Answer, RefusesAWrongCountOrALeftoverWithItsLine) {
    for (const auto& [options, input, cause] : std::vector<std::array<std::string, 3>>{
             {"--batch 2", "3\n1\n1\n1\n",
              "line 1: expected the number of games alone, from 1 to 2"},
             {"--batch 2", "1 2 3 2\n", "line 1: expected the number of games"},
             {"--batch 2", "2\n1 1\n", "line 1: the count is 2, but the input has 1 game"},
             {"--batch 2", "1\n1 1\n\n2 2\n", "line 4: it is an extra line"},
             {"--batch 2 --count", "2\n1\n5\n3\n1 1\n",
              "line 4: the count is 3, but the input has 2 piles"},
             {"--count", "2\n", "line 1: the count is 2, but the input has 0 piles"},
             {"", "4\n1 2 3 2\n", "line 2: it is an extra line"},
             {"", "1 x\n", "line 1: \"x\" is not"},
             {"", "1 2 \"3\" 2\n", R"(line 1: "\"3\"" is not a number in ASCII digits)"},
             {"--batch 2", "1\n1 2.0\n", "line 2: \"2.0\" is not"},
             {"", "１ 2 3 2\n", "line 1: \"１\" is not"},
             {"", "1　2\n", "line 1: \"1　2\" is not"},
             {"", "\uFEFF1 2\n", "line 1: it has a byte-order mark"},
             {"", std::string("\xFF\xFE\x31\0", 4), "line 1: it has a byte-order mark"},
             {"", "", "no game"},
             {"--batch 2 --margin", "2\n1\n20000\n", "line 3: an exact search"}}) {
        EXPECT_THAT(error_of("cardsteal answer " + options, input), HasSubstr(cause));
    }
    EXPECT_THAT(run("cardsteal solve", "1\n1 2\n").err, HasSubstr("cardsteal answer"));
}

}  // namespace
