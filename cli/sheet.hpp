// Gives a sheet back, a row for a row, with the answers in columns of their own.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "reader/games.hpp"

namespace cardsteal::cli {

using Answers = std::vector<std::string>;  ///< The cells that a row gains.

class SheetWriter {
public:
    using Write = std::function<void(std::string_view)>;

    /// `names` head the new columns. `write` gets whole rows, in the encoding that the reader
    /// found; or for a terminal in UTF-8, with control characters escaped.
    SheetWriter(const reader::GameReader& reader, Answers names, const Write& write,
                bool is_terminal = false);

    /// If an `answer` is to come, the row waits for it, and the rows after it wait with it.
    void add(const reader::Row& row, bool gets_answer);
    /// Of the first game that waits. The cells that it lacks stay empty.
    void answer(Answers answers);
    /// A note for each kind of change so far that the user may not expect.
    [[nodiscard]] std::vector<std::string> changes() const;

private:
    struct WaitingGame {
        std::string before;  // Its cells before the answers.
        std::string after;   // The others, its line end, and all rows up to the next game.
    };

    std::string as_one_cell(std::string_view written);
    std::string join(const auto& cells);
    void append(const std::string& row);

    Answers names_;
    Answers written_names_;  // As the header got them.
    Write write_;
    bool is_terminal_;
    char separator_;
    std::string line_end_ = "\n";  // The last that a row had.
    std::size_t width_;            // The cells before the answers.
    std::deque<WaitingGame> waiting_;
    std::uint64_t line_ = 0;    // Of the row last added.
    std::size_t formulas_ = 0;  // The cells that got a '.
    std::uint64_t first_formula_line_ = 0;
};

}  // namespace cardsteal::cli
