#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "tests/read_all.hpp"
#include "text/unicode.hpp"

// Any bytes give games or an error that is safe to print, however they are cut into chunks.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input(data, data + size);
    const Reading reading = read_all(input);
    const auto is_safe = [](const std::string& text) {
        return cardsteal::text::escape(text) == text;
    };
    const bool sound = reading == read_all(input, 1) && is_safe(reading.error) &&
                       std::ranges::all_of(reading.notes, is_safe) &&
                       (!reading.games.empty() || !reading.error.empty());
    if (!sound) std::abort();
    return 0;
}
