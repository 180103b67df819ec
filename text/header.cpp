#include "text/header.hpp"

#include <algorithm>

#include "cardsteal/game.hpp"
#include "text/error_cells.hpp"
#include "text/unicode.hpp"
#include "text/values.hpp"

namespace cardsteal::text {
namespace {

using std::to_string;

void check_width(const Header& header, std::string_view line, const Fields& cells) {
    if (header.told && cells.width < header.least_width()) {
        throw InvalidInput("there is no column " + to_string(header.least_width()) +
                           ": the row has " + to_string(cells.width) + ", " +
                           quote_all(cells.items));
    }
    if (!header.names.empty() && cells.items.size() > header.names.size()) {
        throw InvalidInput(quote(line) + " has " + to_string(cells.items.size()) +
                           " cells, but the header has " + to_string(header.names.size()));
    }
}

}  // namespace

bool Header::is_pile(std::size_t column) const {
    if (told) return std::count(piles.begin(), piles.end(), column) > 0;
    return column >= names.size() || std::binary_search(piles.begin(), piles.end(), column);
}

std::size_t Header::least_width() const {
    return piles.empty() ? 0 : *std::max_element(piles.begin(), piles.end()) + 1;
}

std::size_t Header::find_comment(std::string_view row) const {
    std::size_t hash = find_unquoted(row, '#');
    if (hash == npos || !leaves_out_columns()) return hash;
    const Fields cells = split_at(separator, row);
    const bool leads = split_fields(row.substr(0, hash)).items.empty();
    if (leads && !(told && holds_game(cells) && row.substr(hash, 2) != "# ")) return hash;
    const std::size_t width = least_width();
    for (std::size_t column = 0; hash != npos; hash = find_unquoted(row, '#', hash + 1)) {
        while (column + 1 < cells.items.size() && cells.items[column + 1].data() <= &row[hash]) {
            ++column;
        }
        if (column >= width || (is_pile(column) && !is_error_cell(cells.items[column]))) break;
        if (!told && (column == 0 || row.substr(hash, 2) == "# ")) break;
    }
    return hash;
}

Fields Header::split(std::string_view row) const {
    row = cut_at(find_comment(row), row);
    if (!binds()) return split_fields(row);
    Fields cells = split_at(separator, row);
    if (holds_game(cells)) return cells;
    Fields own = split_fields(row);
    // Runs of tabs may only line the piles up. Beside other columns they may hide an empty cell.
    const bool may_differ = separator != '\t' || !leaves_out_columns();
    if (cells.width < 2 || (may_differ && holds_game(own))) return own;
    return cells;
}

bool Header::holds_game(const Fields& cells) const {
    const auto& items = cells.items;
    const auto is_size = [](std::string_view cell) {
        return is_whole_number(cell) || is_error_cell(cell);
    };
    if (!binds()) return !items.empty() && std::all_of(items.begin(), items.end(), is_size);
    return !piles.empty() && std::all_of(piles.begin(), piles.end(), [&](std::size_t column) {
        return column < items.size() && is_size(items[column]);
    });
}

std::vector<Cards> Header::read(std::string_view line, const Fields& cells,
                                bool seen_commas) const {
    const auto& items = cells.items;
    check_width(*this, line, cells);
    if (binds() && piles.empty()) throw InvalidInput("the header shows that no column is a pile");

    const bool doubtful_comma = cells.separator == ',' && !seen_commas && !told &&
                                std::max(names.size(), items.size()) != contest_piles;
    std::vector<Cards> sizes(binds() ? piles.size() : items.size());
    for (std::size_t pile = 0; pile < sizes.size(); ++pile) {
        const std::size_t i = binds() ? piles[pile] : pile;
        if (i >= items.size() || items[i].empty()) {
            const bool is_short = i >= items.size() && !names.empty();
            throw InvalidInput("cell " + to_string(i + 1) + " of " + quote(line) + " is missing" +
                               (is_short ? ": the header has " + to_string(names.size()) : ""));
        }
        sizes[pile] = parse_pile(items[i]);
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!is_pile(i)) {
            if (told || !means_total(items[i])) continue;
            throw InvalidInput(quote(line) + " is a row of totals, not a game");
        }
        const bool touching =
            i > 0 && items[i].data() == items[i - 1].data() + items[i - 1].size() + 1;
        if (!touching || !is_pile(i - 1)) continue;
        check_not_grouped(items[i - 1], cells.separator, items[i], doubtful_comma);
    }
    return sizes;
}

bool means_total(std::string_view cell) {
    const std::string label = lower_case(cell);  // The last is 合計 in CP932.
    return label == "total" || label == "sum" || label == "合計" || label == "\x8D\x87\x8C\x76";
}

}  // namespace cardsteal::text
