#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/rules.hpp"
#include "reader/games.hpp"
#include "reader/head.hpp"
#include "text/lines.hpp"
#include "text/values.hpp"

using Games = std::vector<std::vector<cardsteal::Cards>>;

struct Reading {
    Games games;
    std::vector<std::string> notes;
    std::string error;
    friend bool operator==(const Reading&, const Reading&) = default;
};

// Hands out `chunk` bytes at a time.
inline cardsteal::text::Source in_chunks(std::string_view input, std::size_t chunk) {
    return [=]() mutable {
        const std::string_view bytes = input.substr(0, chunk);
        input.remove_prefix(bytes.size());
        return bytes;
    };
}

// For Purpose::sheet a bad row gets a note and the reading goes on, as under --csv.
inline Reading read_all(std::string_view input, std::size_t chunk = 4096,
                        const cardsteal::text::PileColumns& given = {},
                        cardsteal::reader::Purpose purpose = cardsteal::reader::Purpose::games) {
    using namespace cardsteal::reader;
    using cardsteal::text::at_line;
    Reading reading;
    const auto note = [&](const std::string& words) { reading.notes.push_back(words); };
    try {
        GameReader reader(in_chunks(input, chunk), note, given, purpose);
        while (const Row* row = reader.next()) {
            if (purpose == Purpose::sheet && row->kind != Row::Kind::game) {
                if (row->kind == Row::Kind::fault) note(at_line(row->line, row->cause));
            } else if (row->is_game_or_throw()) {
                reading.games.push_back(row->piles);
            }
        }
    } catch (const cardsteal::InvalidInput& error) {
        reading.error = error.what();
    }
    return reading;
}
