// The line that says which columns are the piles.
#pragma once

#include <optional>

#include "text/values.hpp"

namespace cardsteal::text {

/// In `key,a,b,total` the piles are columns 1 and 2, and 0 is a rival: the file does not say that
/// it is no pile, so a number in it is refused.
struct Header {
    char separator = ' ';
    std::vector<std::string> names{};
    std::vector<std::size_t> piles{};
    std::vector<std::size_t> rivals{};
    bool may_be_title = false;  ///< As a comment or plain words are, if a true header follows.

    /// The row's cells up to its remark. In another column than a pile's, # is text.
    [[nodiscard]] Cells split(std::string_view row) const;
    [[nodiscard]] bool finds_game_in(const Cells& row) const;
};

/// The header that this line is, if it has the columns that were told, or else a series of names.
/// A line with numbers in the told columns is a game, and gives a header without names.
std::optional<Header> find_header(std::string_view line, const PileColumns& told = {});

/// The columns of the wanted names, as far as each is the name of just one.
std::vector<std::size_t> columns_named(const std::vector<std::string>& wanted, const Cells& names);

/// As in "#,a,b", where the sign is a name and starts no comment.
bool has_hash_column(std::string_view line);
/// Whether a column of this name is known to be no pile, as "id" is.
bool is_listed(std::string_view name);
/// "Total", in the words that spreadsheets offer for a last row or column.
bool means_total(std::string_view cell);

}  // namespace cardsteal::text
