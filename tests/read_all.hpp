#pragma once

#include <string>
#include <vector>

#include "cardsteal/error.hpp"
#include "text/games.hpp"

using Games = std::vector<std::vector<cardsteal::Cards>>;

struct Reading {
    Games games;
    std::vector<std::string> notes;
    std::string error;
    friend bool operator==(const Reading&, const Reading&) = default;
};

// Hands the reader `chunk` bytes at a time.
inline Reading read_all(std::string_view input, std::size_t chunk = 4096,
                        const cardsteal::text::PileColumns& told = {}) {
    Reading reading;
    cardsteal::text::GameReader reader(
        [&] {
            const std::string_view bytes = input.substr(0, chunk);
            input.remove_prefix(bytes.size());
            return bytes;
        },
        [&](const std::string& note) { reading.notes.push_back(note); }, told);
    try {
        for (auto piles = reader.next(); !piles.empty(); piles = reader.next()) {
            reading.games.emplace_back(piles.begin(), piles.end());
        }
    } catch (const cardsteal::InvalidInput& error) {
        reading.error = error.what();
    }
    return reading;
}
