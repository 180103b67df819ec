#include "text/titles.hpp"

#include "text/names.hpp"
#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

using std::to_string;

// Whether these words could stand over a row of so many cells.
bool may_be_header(const Cells& row, std::size_t width) {
    const std::size_t words = row.count(is_word);
    if (row.separator == ' ') return words == width || !piles_in_prose(row).empty();
    return words > 1 && words + 1 >= width;
}

}  // namespace

// Such as "Aiko,1,2", "1 x 3", "1O" and "l 2", but not "Table 1".
bool may_be_game(const HeadRow& row) {
    const Cells cells = ways_to_split(row.text).front();
    const auto figures = cells.count([](auto cell) { return !cell.empty() && !is_word(cell); });
    const auto is_prose = [](auto cell) {
        return cell.size() > 1 && is_word(cell) && !is_digit(cell[0]);
    };
    const bool has_figures = figures > (cells.separator == ' ' ? cells.size() / 2 : 0);
    return split_plain(row.text).size() > 0 && (has_figures || cells.count(is_prose) == 0);
}

// The message picks no columns: a wrong pick, once pasted, would give wrong winners.
[[noreturn]] void ask_for_columns(std::string cause, std::uint64_t line, const Cells& names) {
    constexpr std::size_t most_listed = 100;
    cause += ". If line " + to_string(line) +
             " is a title, take it out or put \"# \" before it. If it is the header, give "
             "--columns the piles' numbers or names from this list, with commas between";
    const bool is_utf8 = names.count([](auto name) { return escape_bad_bytes(name) != name; }) == 0;
    cause += is_utf8 ? ":" : ". Saving the file as UTF-8 would show the names:";
    for (std::size_t column = 0, end = std::min(names.size(), most_listed); column < end;
         ++column) {
        cause += "\n    " + to_string(column + 1) + "  " + quote(names[column]);
    }
    throw InvalidInput(cause + (names.size() > most_listed ? "\n    ..." : ""));
}

// If any row may be a header over so many cells, this lists the one with the most names.
void refuse_headers(const Head& head, std::size_t width, const std::string& cause) {
    std::pair<bool, std::size_t> most;  // Names between separators count for more than prose.
    std::pair<std::uint64_t, Cells> likeliest;
    for (const HeadRow& row : head) {
        const bool has_numbers = split_plain(row.text).count(begins_like_a_number) > 0;
        if (is_comment(row.text) || (has_numbers && may_be_game(row))) continue;
        for (const std::string text = normalize(row.text); const Cells& way : ways_to_split(text)) {
            const std::pair names(way.separator != ' ', way.count(is_word));
            if (names <= most || !may_be_header(way, width)) continue;
            most = names;
            likeliest = {row.line, split(row.text, way.separator)};
        }
    }
    const auto& [line, names] = likeliest;
    if (names.separator == ',' && names.written.size() == 1) {
        refuse_line(line, "a header needs ASCII commas. Put \"# \" before it if it is a title");
    }
    if (line > 0) ask_for_columns(cause, line, names);
}

void refuse_mistyped_games(const Head& head, const Columns& piles) {
    const auto row = std::ranges::find_if(head, may_be_game);
    if (row == head.end()) return;
    try {
        read_piles(piles.empty() ? split_plain(row->text) : ways_to_split(row->text)[0], piles);
    } catch (const InvalidInput& error) {
        refuse_line(row->line, error.what() + how_to_mend + ". --columns chooses the piles");
    }
}

// No row has given a layout. `limit` says so if more rows would have come.
[[noreturn]] void refuse_head(const Head& head, const PileColumns& given,
                              const std::string& limit) {
    std::string cause = piles_unnamed + limit;
    if (!given.numbers.empty()) cause = "no row has numbers in all the given columns" + limit;
    if (!given.names.empty()) cause = "no line has each name of " + given.quoted + " once" + limit;
    const auto game = std::find_if(head.rbegin(), head.rend(), may_be_game);
    refuse_headers(head, game == head.rend() ? 0 : ways_to_split(game->text)[0].size(), cause);
    if (given.names.empty()) refuse_mistyped_games(head, given.numbers);
    throw InvalidInput(cause == piles_unnamed ? input_has_no_game : cause);
}

}  // namespace cardsteal::text
