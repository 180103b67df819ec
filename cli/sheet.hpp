// Gives a sheet back, a row for a row, with the answers after its last column.
#pragma once

#include <deque>

#include "cli/console.hpp"
#include "text/games.hpp"

namespace cardsteal::cli {

class SheetWriter {
public:
    SheetWriter(const text::GameReader& reader, bool with_margins)
        : reader_(reader), with_margins_(with_margins) {}

    /// A row with piles waits for its `answer`, and the rows after it wait with it.
    void add(const text::Row& row) {
        if (separator_ != 0) {
            write(row);
            return;
        }
        // Only the first game shows which line above it is the header, and what the separator is.
        if (row.line == 1) line_end_ = reader_.line_end();
        above_.push_back(row);
        if (row.is_title || (row.piles.empty() && row.fault.empty())) return;
        header_ = reader_.header().value_or(text::Header{row.cells.separator});
        separator_ = header_.separator;
        if (separator_ == ' ') separator_ = ',';
        if (reader_.has_byte_order_mark) print_text("\uFEFF");
        const auto last =
            std::ranges::find(above_.rbegin(), above_.rend(), true, &text::Row::is_header);
        if (last != above_.rend()) header_line_ = last->line;
        for (const text::Row& earlier : std::exchange(above_, {})) write(earlier);
    }

    void answer(Margin margin) {
        end_row(name(winner_by(margin)), with_margins_ ? fmt::to_string(margin) : "");
    }
    /// In place of an answer.
    void refuse(std::string_view message) {
        complain(message);
        end_row("", "");
    }

    [[nodiscard]] bool has_bad_rows() const { return has_bad_rows_; }

private:
    void write(const text::Row& row) {
        const bool is_header = row.line == header_line_;
        const bool is_bad = !row.fault.empty() && row.line > header_line_;
        if (is_bad && !row.lacks_piles) complain(text::at_line(row.line, row.fault));
        if (!is_header && !is_bad && row.piles.empty()) {
            emit(join(split_as_written(row.text)) + line_end_);
            return;
        }

        std::vector<std::string> cells = split_as_written(row.text);
        std::size_t width = cells.size();
        if (needs_converting(row)) {
            cells = is_header ? header_.names : row.cells.texts();
            width = cells.size();
            if (!row.cells.remark.empty()) cells.push_back(row.cells.remark);
            for (std::string& cell : cells) cell = quoted(cell);
        }
        if (!header_.names.empty()) width = header_.names.size();
        cells.resize(std::max(cells.size(), width));

        emit(join(std::span(cells).first(width)));
        const std::span beyond = std::span(cells).subspan(width);
        const std::string rest = (beyond.empty() ? "" : separator_ + join(beyond)) + line_end_;
        if (!row.piles.empty()) {
            waiting_.push_back(rest);
            return;
        }
        emit((is_header ? answer_cells("winner", "margin") : answer_cells("", "")) + rest);
    }

    // A game with a separator of its own takes the sheet's, and its remark becomes a cell.
    [[nodiscard]] bool needs_converting(const text::Row& row) const {
        if (header_.separator == ' ' && row.cells.separator == ' ') return true;
        if (row.line == header_line_) return row.text.find(separator_) == text::npos;
        return !row.piles.empty() &&
               (row.cells.separator != separator_ || row.text.find(separator_) == text::npos ||
                (header_.names.empty() && !row.cells.remark.empty()));
    }

    // A quote that a remark leaves open would swallow the rows below.
    [[nodiscard]] std::vector<std::string> split_as_written(std::string_view row) const {
        text::Cells cells = text::split(row, separator_);
        if (cells.is_open) cells.written.back() = quoted(cells.written.back());
        return std::move(cells.written);
    }

    [[nodiscard]] std::string quoted(const std::string& cell) const {
        if (cell.find_first_of({separator_, '"', '\r', '\n'}) == text::npos) return cell;
        std::string doubled;
        for (const char c : cell) doubled.append(c == '"' ? 2 : 1, c);
        return fmt::format("\"{}\"", doubled);
    }

    // Such as =1+1 and "@x", but not -2 or a lone dash. The cell is as written, quotes and all.
    static bool is_formula(std::string_view cell) {
        const std::size_t start = cell.find_first_not_of("\" \t\r\n");
        if (start == text::npos || cell.starts_with(R"(""")")) return false;
        cell = cell.substr(start, cell.find_last_not_of("\" ") + 1 - start);
        for (const std::string_view sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
            if (cell.starts_with(sign)) return cell != sign && !is_number(std::string(cell));
        }
        return false;
    }

    static bool is_number(std::string cell) {
        std::erase_if(cell, [](char c) { return c == ',' || c == '.' || c == '%'; });
        char* end = nullptr;
        static_cast<void>(std::strtod(cell.c_str(), &end));
        return cell.find_first_not_of("0123456789eE+-") == text::npos && *end == '\0';
    }

    [[nodiscard]] std::string join(std::span<const std::string> cells) const {
        std::string row;
        for (const std::string& cell : cells) {
            if (&cell != cells.data()) row += separator_;
            const std::size_t start = row.size() + (cell.starts_with('"') ? 1 : 0);
            row += cell;
            if (is_formula(cell)) row.insert(start, "'");
        }
        return row;
    }

    [[nodiscard]] std::string answer_cells(std::string_view winner, std::string_view margin) const {
        std::string cells = fmt::format("{}{}", separator_, winner);
        return with_margins_ ? cells.append(1, separator_).append(margin) : cells;
    }

    void emit(std::string_view text) {
        if (waiting_.empty()) {
            print_text(text);
            return;
        }
        waiting_.back() += text;
    }

    void end_row(std::string_view winner, std::string_view margin) {
        print_text(answer_cells(winner, margin) + waiting_.front());
        waiting_.pop_front();
    }

    void complain(std::string_view message) {
        note(message);
        has_bad_rows_ = true;
    }

    const text::GameReader& reader_;
    bool with_margins_;
    std::vector<text::Row> above_;
    char separator_ = 0;  // Unknown above the first game.
    std::string line_end_;
    text::Header header_;
    std::uint64_t header_line_ = 0;
    std::deque<std::string> waiting_;  // For each unanswered game, the text up to the next one's.
    bool has_bad_rows_ = false;
};

}  // namespace cardsteal::cli
