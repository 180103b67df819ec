#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "cardsteal/error.hpp"
#include "cli/sheet.hpp"
#include "reader/games.hpp"
#include "reader/head.hpp"
#include "tests/read_all.hpp"
#include "text/cells.hpp"
#include "text/unicode.hpp"
#include "text/values.hpp"

namespace {

using namespace cardsteal::reader;
using namespace cardsteal::text;

void require(bool condition) {
    if (!condition) std::abort();
}

bool is_safe(const std::string& text) { return escape(text) == text; }

void parse_as(std::size_t kind, const std::string& text) {
    switch (kind % 9) {
        case 0: (void)GameOptions{.take = text}.rules(); break;
        case 1: (void)GameOptions{.steal = text}.rules(); break;
        case 2: (void)GameOptions{.hands = text}.position({}); break;
        case 3: read_piles(split_plain(text)); break;
        case 4: parse_side(text); break;
        case 5: require(parse_move(text).take >= 1); break;
        case 6: require(parse_timeout(text) > 0); break;
        case 7: parse_columns(text); break;
        default: require(parse_pile_range(text).first <= parse_pile_range(text).last);
    }
}

// A list of columns stands on lines of its own.
bool is_safe_message(std::string message) {
    for (std::size_t at = 0; (at = message.find("\n    ")) != npos;) message.erase(at, 1);
    return is_safe(message);
}

// Whether the row's ASCII letters and digits all stand in the text, in their order. Quotes, blanks
// and separators may change.
bool keeps_text(std::string_view row, std::string_view back) {
    for (const char c : row) {
        if ((c & 0x80) != 0 || !(is_letter(c) || is_digit(c))) continue;
        const std::size_t at = back.find(c);
        if (at == npos) return false;
        back.remove_prefix(at + 1);
    }
    return true;
}

// As solve --csv does. Every row comes back with its text, and a game with its answer.
void give_back(std::string_view input, const PileColumns& given) {
    GameReader reader(in_chunks(input, 4096), [](const std::string&) {}, given, Purpose::sheet);
    std::string back;
    cardsteal::cli::SheetWriter sheet(reader, {"winner"},
                                      [&](std::string_view text) { back += text; });
    while (const Row* row = reader.next()) {
        back.clear();
        sheet.add(*row, row->kind == Row::Kind::game);
        if (row->kind == Row::Kind::game) sheet.answer({"Taro"});
        require(keeps_text(row->text, back));
        require(row->kind != Row::Kind::game || keeps_text("Taro", back));
    }
}

// None, some numbers, or the input's own first line, which may well name its columns.
PileColumns columns_for(const std::string& input) {
    if (input.size() % 4 == 2) return {.numbers = {2, 1}};
    if (input.size() % 4 != 3) return {};
    try {
        return parse_columns(input.substr(0, input.find_first_of(";\n")));
    } catch (const cardsteal::Error&) {
        return parse_columns("a,b");
    }
}

}  // namespace

// Any bytes give a value, or an error that is safe to print. How they come in chunks does not
// count.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input(data, data + size);
    const PileColumns given = columns_for(input);
    const Reading reading = read_all(input, 4096, given);
    require(reading == read_all(input, 1, given));
    require(is_safe_message(reading.error) && std::ranges::all_of(reading.notes, is_safe));
    require(!reading.games.empty() || !reading.error.empty());
    try {
        give_back(input, given);
    } catch (const cardsteal::Error&) {
        require(!reading.error.empty());
    }

    try {
        if (size > 0) parse_as(data[0], input.substr(1));
    } catch (const cardsteal::Error& error) {
        require(is_safe(error.what()));
    }
    return 0;
}
