#include <algorithm>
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

template <class Parse>
void parses_or_refuses(Parse parse) {
    try {
        parse();
    } catch (const cardsteal::Error& error) {
        require(is_safe(error.what()));
    }
}

}  // namespace

// Any bytes give a value, or an error that is safe to print. How they come in chunks does not
// count.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input(data, data + size);
    const Reading reading = read_all(input);
    require(reading == read_all(input, 1));
    require(is_safe(reading.error) && std::ranges::all_of(reading.notes, is_safe));
    require(!reading.games.empty() || !reading.error.empty());

    if (size > 16) return 0;  // Values are short, and refusals slow.
    parses_or_refuses([&] { return GameOptions{.take = input}.rules(); });
    parses_or_refuses([&] { return GameOptions{.steal = input}.rules(); });
    parses_or_refuses([&] { return GameOptions{.hands = input}.position({}); });
    parses_or_refuses([&] { return parse_piles(input); });
    parses_or_refuses([&] { return parse_side(input); });
    parses_or_refuses([&] { require(parse_move(input).take >= 1); });
    parses_or_refuses([&] { require(parse_timeout(input) > 0); });
    parses_or_refuses(
        [&] { require(parse_pile_range(input).first <= parse_pile_range(input).last); });
    return 0;
}
