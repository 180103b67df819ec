// The lines above the first game, and what they say about its columns.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/fields.hpp"

namespace cardsteal::text {

/// It has no columns, and so binds nothing, unless its line has several named cells.
class Header {
public:
    Header() = default;

    /// Nothing unless the line has a letter, and fewer than half of its fields begin like a number.
    static std::optional<Header> of_title(std::string_view line);
    /// A comment such as #,N1,N2 is a header too, if the first game turns out as wide.
    static Header of_comment(std::string_view line);

    [[nodiscard]] std::size_t columns() const { return is_pile_.size(); }
    [[nodiscard]] bool is_pile(std::size_t column) const {
        return column >= columns() || is_pile_[column];
    }
    [[nodiscard]] char separator() const { return separator_; }
    /// The names of the columns that are no piles, quoted for a note.
    [[nodiscard]] const std::string& other_columns() const { return other_columns_; }

    /// Whether these cells are a game, however many words its other columns hold.
    [[nodiscard]] bool shows_game(const Fields& cells) const;

private:
    explicit Header(const Fields& names);

    char separator_ = ' ';
    std::vector<bool> is_pile_;
    std::string other_columns_;
};

}  // namespace cardsteal::text
