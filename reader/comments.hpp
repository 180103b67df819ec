// What a comment is. A # also starts names such as "#ID", ids such as "#2" and errors such as
// "#N/A", so there are three tests, for what is known about the file.
#pragma once

#include <algorithm>
#include <string_view>

#include "text/cells.hpp"

namespace cardsteal::reader {

/// It starts with "# ". In a sheet, no other row is a comment.
inline bool is_comment_in_any_file(std::string_view row) {
    while (!row.empty() && text::is_blank(row.front())) row.remove_prefix(1);
    return row.starts_with("# ");
}

/// It starts with a # that is not a column's whole name, as that of "#,a,b" is. Above the first
/// game such a row is a comment or a header, and only the next row can tell which.
inline bool may_be_comment(std::string_view row) {
    row.remove_prefix(std::min(row.find_first_not_of(" \t"), row.size()));
    return row.starts_with('#') && row.find_first_of(",;\t") != 1;
}

/// In a file of plain numbers any # starts a remark, unless it starts an error. A line with only
/// separators before that is a comment.
inline bool has_text_before_remark(std::string_view line) {
    return text::split_plain(line).size() > 0;
}

/// A comment's text, or any other row as it is. numpy writes its header as a comment: "# id,N1,N2".
inline std::string_view without_hash(std::string_view row) {
    if (!may_be_comment(row)) return row;
    return row.substr(std::min(row.find_first_not_of("# \t"), row.size()));
}

}  // namespace cardsteal::reader
