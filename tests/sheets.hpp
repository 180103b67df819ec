// Writes a random sheet with known games, as a spreadsheet or a CSV library would save it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

class Sheet {
public:
    using Cells = std::vector<std::string>;
    /// Whether its piles are called so, or have other names.
    enum class Kind : std::uint8_t { named, unnamed };

    Sheet(unsigned seed, Kind kind) : random_(seed) {
        const std::size_t piles = 2 + below(4);
        pile_names = name_piles(piles, kind);
        Cells header = pile_names;
        Cells others{"id",
                     "Name",
                     "Student",
                     "Seat",
                     "Guess (Taro=0)",
                     "total",
                     "notes; more, \"x\"",
                     "出席番号",
                     "Game #",
                     "Class\nand year",
                     "Gr\u00F6\u00DFe"};
        const bool has_quiz_marks = below(3) == 0;
        if (has_quiz_marks) header.insert(header.end(), {"Q1", "Q2", "Q3", "Q4"});
        for (std::size_t count = below(5); count > 0; --count) {
            const auto name = others.begin() + static_cast<std::ptrdiff_t>(below(others.size()));
            header.insert(header.begin() + static_cast<std::ptrdiff_t>(below(header.size() + 1)),
                          *name);
            others.erase(name);
        }
        for (const std::string& name : pile_names) {
            pile_columns.push_back(
                static_cast<std::size_t>(std::ranges::find(header, name) - header.begin()));
        }
        for (std::size_t count = below(3); count > 0; --count) {
            rows.push_back(pick<Cells>({{"Card games"}, {"2026-12-29"}, {}, {"Nim, \"week\" 3"}}));
            rows.back().resize(below(2) == 0 ? header.size() : 1);
        }
        header_row = rows.size();
        rows.push_back(header);
        add_games(header);
    }

    /// In UTF-8.
    [[nodiscard]] std::string text() const {
        std::string text;
        for (const Cells& row : rows) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (column > 0) text += separator;
                text += quoted(row[column]);
            }
            text += line_end_;
        }
        return text;
    }

    /// In its own encoding.
    [[nodiscard]] std::string bytes() const {
        if (!is_utf16) return (has_mark ? "\uFEFF" : "") + text();
        std::string bytes = "\xFF\xFE";
        const std::string utf8 = text();
        for (std::size_t at = 0; at < utf8.size();) {
            unsigned code = utf8[at++] & 0xFF;
            if (code >= 0x80) code &= code < 0xE0 ? 0x1FU : 0x0FU;
            while (at < utf8.size() && (utf8[at] & 0xC0) == 0x80) {
                code = code << 6 | (utf8[at++] & 0x3F);
            }
            bytes += {static_cast<char>(code), static_cast<char>(code >> 8)};
        }
        return bytes;
    }

private:
    std::mt19937 random_;

public:
    char separator = pick<char>({',', ';', '\t'});
    bool is_utf16 = below(4) == 0;
    bool has_mark = is_utf16 || below(3) == 0;
    std::vector<Cells> rows;
    std::size_t header_row = 0;
    std::vector<std::size_t> pile_columns;
    Cells pile_names;
    std::vector<std::vector<std::int64_t>> games;

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    template <class Item>
    Item pick(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

    Cells name_piles(std::size_t piles, Kind kind) {
        if (kind == Kind::unnamed) {
            const Cells names{"left", "middle, low", "right", "far", "near"};
            return {names.begin(), names.begin() + static_cast<std::ptrdiff_t>(piles)};
        }
        if (piles == 4 && below(3) == 0) {
            return pick<Cells>({{"Spades", "Hearts", "Diamonds", "Clubs"}, {"♠", "♥", "♦", "♣"}});
        }
        const auto form = pick<Cells>({{"N", "1", ""},
                                       {"Pile #", "1", ""},
                                       {"山", "0", ""},
                                       {"Heap ", "1", "\n(cards; all)"},
                                       {"", "a", ""},
                                       {"Pile ", "A", ""}});
        Cells names;
        while (names.size() < piles) {
            names.push_back(form[0] + static_cast<char>(form[1][0] + std::ssize(names)) + form[2]);
        }
        return names;
    }

    void add_games(const Cells& header) {
        const Cells texts{
            "Aiko", "Sato, Ann", "a; b",     "x\ty", "5\" tall", "\"",  "see\n7,7,7,6,\n1;1\n",
            "",     "No # 5",    "第1局、5", "=1+1", "-",        "1,5", " x "};
        const auto numbered = random_();  // A bit for each column.
        for (std::size_t count = 1 + below(5); count > 0; --count) {
            Cells& row = rows.emplace_back();
            for (std::size_t column = 0; column < header.size(); ++column) {
                const bool has_numbers = (numbered >> column & 1) != 0 || header[column] == "id";
                row.push_back(has_numbers ? std::to_string(below(40)) : pick(texts));
                if (column > 0 && !has_numbers && below(9) == 0) {
                    row.back() = pick<std::string>({"#N/A", "# 7", "#3"});
                }
            }
            auto& piles = games.emplace_back();
            for (const std::size_t column : pile_columns) {
                piles.push_back(static_cast<std::int64_t>(below(14)));
                row[column] = std::to_string(piles.back());
            }
            if (below(9) == 0) rows.emplace_back(header.size());
        }
    }

    [[nodiscard]] std::string quoted(const std::string& cell) const {
        if (!quotes_all_ && cell.find_first_of({separator, '"', '\n'}) == std::string::npos) {
            return cell;
        }
        std::string text = "\"";
        for (const char c : cell) text.append(c == '"' ? 2 : 1, c);
        return text + '"';
    }

    std::string line_end_ = pick<std::string>({"\n", "\r\n", "\r"});
    bool quotes_all_ = below(3) == 0;
};
