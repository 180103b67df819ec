#include "text/error_cells.hpp"

#include <algorithm>

#include "text/values.hpp"

namespace cardsteal::text {
namespace {

// Alone or among words, ### and #注意! are more likely comments. #N/A and #REF! never are.
bool is_unmistakable(std::string_view error) {
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    if (error.starts_with("#N/") || error == "#NV") return true;
    return (error.ends_with('!') || error.ends_with('?')) && !error.starts_with("##") &&
           std::any_of(error.begin(), error.end(), is_capital);
}

}  // namespace

bool is_error_cell(std::string_view cell) {
    const auto rules_out = [](char c) { return is_blank(c) || (c >= 'a' && c <= 'z'); };
    if (!cell.starts_with('#') || std::any_of(cell.begin(), cell.end(), rules_out)) return false;
    if (cell.find_first_not_of('#') == npos) return cell.size() > 1;
    const bool marked = cell.find('/') != npos || cell.ends_with('!') || cell.ends_with('?');
    return cell == "#NV" || (marked && has_letter(cell));
}

void refuse_error_cell(std::string_view row, std::size_t hash, const Header& header) {
    const auto word_at = [&](std::size_t at) {
        return row.substr(at, row.find_first_of(" \t,;", at) - at);
    };
    std::size_t comment = hash;
    while (comment < row.size() && is_error_cell(word_at(comment))) {
        comment = find_unquoted(row, '#', comment + word_at(comment).size());
    }
    if (comment == hash) return;

    const std::string_view error = word_at(hash);
    const std::string_view before = row.substr(0, hash);
    row = row.substr(0, comment);
    const auto has_as_cell = [&](const Fields& cells) {
        return cells.has_several_cells() &&
               std::count(cells.items.begin(), cells.items.end(), error) > 0;
    };
    const bool by_tabs =
        has_as_cell(split_at('\t', row)) && trim(before).find_first_of(" ,;") == npos;
    const Fields fields = by_tabs ? split_at('\t', row) : split_fields(row);
    if (!has_as_cell(fields) && !is_unmistakable(error)) return;

    const bool leads = split_fields(before).items.empty();
    if (!leads && !header.is_pile(split_at(header.separator, before).width - 1)) return;
    // With nothing before it, only the numbers after it tell a row from a comment.
    for (std::size_t i = 0; leads && i < fields.items.size(); ++i) {
        const std::string_view cell = fields.items[i];
        const bool is_number =
            is_whole_number(cell) || (begins_like_a_number(cell) && !has_letter(cell));
        if (header.is_pile(i) && !cell.empty() && !is_number && !is_error_cell(cell)) return;
    }
    refuse(error, "a pile's size", "it is a spreadsheet's error value");
}

}  // namespace cardsteal::text
