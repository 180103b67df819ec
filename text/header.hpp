// The lines above the first game, and what they say about its columns.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/fields.hpp"

namespace cardsteal::text {

bool is_title(std::string_view line);
/// "Total", in the words that spreadsheets offer for a last row or column.
bool means_total(std::string_view cell);

/// It has no columns, and so binds nothing, unless its line has several named cells.
class Header {
public:
    Header() = default;
    /// Without the comment, unless the # belongs to a name: "id,#", "id,#cards", "Pile #1,Pile #2".
    static Header of_title(std::string_view line);
    /// If it is like "#,N1,N2".
    static std::optional<Header> of_comment(std::string_view line);

    [[nodiscard]] std::size_t columns() const { return is_pile_.size(); }
    [[nodiscard]] bool is_pile(std::size_t column) const {
        return column >= columns() || is_pile_[column];
    }
    [[nodiscard]] char separator() const { return separator_; }
    /// The names of the columns that are no piles, quoted for a note.
    [[nodiscard]] const std::string& other_columns() const { return other_columns_; }

    [[nodiscard]] bool is_as_wide_as(std::string_view row) const;
    /// Whether this line is a game, however many words its other columns hold.
    [[nodiscard]] bool shows_game(std::string_view line) const;
    /// Where the row's comment starts. An id such as #3, before a pile, starts none.
    [[nodiscard]] std::size_t find_comment(std::string_view row) const;

private:
    explicit Header(std::string_view line);

    char separator_ = ' ';
    std::vector<bool> is_pile_;
    std::string other_columns_;
};

}  // namespace cardsteal::text
