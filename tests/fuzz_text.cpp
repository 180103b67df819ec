#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "tests/read_all.hpp"
#include "text/unicode.hpp"
#include "text/values.hpp"

namespace {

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

}  // namespace

// Any bytes give a value, or an error that is safe to print. How they come in chunks does not
// count.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input(data, data + size);
    const std::array<PileColumns, 4> columns{{{}, {}, {.numbers = {2, 1}}, {.names = {"a", "b"}}}};
    const PileColumns& told = columns.at(size % columns.size());
    const Reading reading = read_all(input, 4096, told);
    require(reading == read_all(input, 1, told));
    const std::string message = reading.error.substr(0, reading.error.find("\n    --columns "));
    require(is_safe(message) && std::ranges::all_of(reading.notes, is_safe));
    require(!reading.games.empty() || !reading.error.empty());

    try {
        if (size > 0) parse_as(data[0], input.substr(1));
    } catch (const cardsteal::Error& error) {
        require(is_safe(error.what()));
    }
    return 0;
}
