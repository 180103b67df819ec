#include "text/refusals.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/error.hpp"
#include "text/cells.hpp"
#include "text/head.hpp"
#include "text/lines.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

using std::to_string;

// The game's cells, by the header's separator if the game has that.
Cells cells_under(const Suspect& header, const HeadRow& game) {
    const char separator = header.names.separator;
    if (separator == ' ' || game.text.find(separator) == npos) return split_plain(game.text);
    return split(game.text, separator);
}

// The header's names, if it can be split such that each stands over its own cell.
std::optional<Cells> names_over(const Suspect& header, const Cells& cells) {
    std::vector<Cells> ways{header.names};
    if (header.names.separator == ' ') {  // A name may be several words.
        const std::string_view text = without_hash(header.row->text);
        ways.push_back(split_as_row(text));
        ways.push_back(Cells{.written = names_in_prose(text)});
    }
    for (const Cells& names : ways) {
        const bool may_be_short = names.separator != ' ' && names.separator == cells.separator;
        if (cells.size() > names.written.size()) continue;
        if (may_be_short || names.size() <= cells.written.size()) return names;
    }
    return std::nullopt;
}

std::string why_not_read(const Suspect& header, const std::optional<Cells>& names,
                         const HeadRow& game) {
    const std::string start = "it may be a header, but ";
    if (!names) return start + "its names do not match the cells of line " + to_string(game.line);
    const NamedPiles named = piles_named(*names);
    if (!named.doubt.empty()) return "the piles are unclear, because " + named.doubt;
    if (named.piles.empty()) return start + "its names do not say which columns are the piles";
    if (is_comment(header.row->text)) return start + "it starts with \"#\" as a comment does";
    return start + "only spaces separate its names";
}

// The message picks no columns: a wrong pick, once pasted, would give wrong winners. It offers
// the names only where --columns would find them.
std::string how_to_choose(const Suspect& header, const std::optional<Cells>& names,
                          const Cells& cells) {
    constexpr std::size_t most_listed = 100;
    const bool names_work =
        names && names->written == header.names.written && names->separator == cells.separator;
    std::string advice = std::string("Choose the piles with --columns, by their numbers") +
                         (names_work ? " or names" : "") + " in this list, separated by commas";
    const Cells& listed = names ? *names : cells;
    const bool is_utf8 =
        listed.count([](auto cell) { return escape_bad_bytes(cell) != cell; }) == 0;
    advice += is_utf8 ? ":" : ". Save the file as UTF-8 to see the names:";
    const std::size_t count = std::max(listed.size(), cells.size());
    for (std::size_t column = 0; column < std::min(count, most_listed); ++column) {
        advice += "\n    " + to_string(column + 1) + "  " + quote(listed[column]);
    }
    return advice + (count > most_listed ? "\n    ..." : "");
}

}  // namespace

void ask_for_columns(const Suspect& header, const HeadRow& game, std::string cause,
                     const std::string& if_title) {
    const std::uint64_t line = header.row->line;
    const std::string narrowed = normalize(header.row->text);
    if (header.names.separator == ' ' && ways_to_split(narrowed)[0].separator == ',') {
        refuse_line(line,
                    "it may be a header, but its commas are not ASCII. Use \",\" in the header "
                    "and in its rows" +
                        if_title);
    }
    const Cells cells = cells_under(header, game);
    const std::optional<Cells> names = names_over(header, cells);
    cause = cause.empty() ? at_line(line, why_not_read(header, names, game))
                          : cause + ". Line " + to_string(line) + " may be the header";
    const bool may_be_title = !names || piles_named(*names).doubt.empty();
    throw InvalidInput(cause + (may_be_title ? if_title : "") + ". " +
                       how_to_choose(header, names, cells));
}

}  // namespace cardsteal::text
