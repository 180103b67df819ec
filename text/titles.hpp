// The lines above the first game. Only that game shows which of them is the header.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/header.hpp"
#include "text/values.hpp"

namespace cardsteal::text {

struct Line {
    std::uint64_t number;
    std::string text;
};

class Titles {
public:
    /// A line that may be the header.
    struct Candidate {
        Header header{};
        std::size_t names_found = 0;  ///< Of those that were told.
        int rank = 0;                 ///< 2 with numbered names, or else 1 with different ones.
        bool is_prose = false;        ///< A comment or plain words, which must fit more closely.
        /// If it is the header, this line was no title but a bad row, such as 1,NA,NA.
        std::optional<Line> bad_row{};
    };

    explicit Titles(PileColumns told) : told_(std::move(told)) {}

    void add_comment(std::string_view line);
    /// False, with nothing added, if it is no title but the first game.
    bool add_title(std::uint64_t number, std::string_view line);
    /// Whether this line is a game under some header so far, however many words it holds too.
    [[nodiscard]] bool shows_game(std::string_view line) const;
    [[nodiscard]] const Header& last_title() const { return last_title_; }

    /// Throws InvalidInput unless each name that was told is that of one column.
    [[nodiscard]] Candidate header_for(std::string_view first_game) const;

private:
    [[nodiscard]] Candidate read_names(const Fields& fields, bool is_prose) const;
    [[nodiscard]] Header told_by_numbers(std::string_view row) const;
    void remember(Candidate candidate);

    PileColumns told_;
    std::vector<Candidate> candidates_;  // The newest last.
    Header last_title_;
};

}  // namespace cardsteal::text
