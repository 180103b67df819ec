// Gives a sheet back, a row for a row, with the answers after its last column.
#pragma once

#include <deque>

#include "text/games.hpp"

namespace cardsteal::cli {

class SheetWriter {
public:
    SheetWriter(const text::GameReader& reader, bool with_margins,
                std::function<void(std::string_view)> write)
        : write_(std::move(write)),
          with_margins_(with_margins),
          separator_(reader.layout().separator == ' ' ? ',' : reader.layout().separator),
          line_end_(reader.lines().line_end()) {
        if (reader.lines().has_byte_order_mark()) write_("\uFEFF");
    }

    /// A row with piles waits for its `answer`, and the rows after it wait with it.
    void add(const text::Row& row) {
        using Kind = text::Row::Kind;
        if (row.kind == Kind::no_game) {
            emit(join(split_as_written(row.text)) + line_end_);
            return;
        }

        std::vector<std::string> cells(row.cells.written.begin(), row.cells.written.end());
        if (row.cells.separator != separator_) {
            cells = row.cells.texts();
            for (std::string& cell : cells) cell = quoted(cell);
        }
        if (row.kind == Kind::header) header_width_ = cells.size();
        const std::size_t width = header_width_ > 0 ? header_width_ : cells.size();
        cells.resize(std::max(cells.size(), width));
        if (!row.cells.remark.empty()) cells.push_back(quoted(std::string(row.cells.remark)));

        emit(join(std::span(cells).first(width)));
        const std::span beyond = std::span(cells).subspan(width);
        const std::string rest = (beyond.empty() ? "" : separator_ + join(beyond)) + line_end_;
        if (row.kind == Kind::game) {
            waiting_.push_back(rest);
            return;
        }
        emit((row.kind == Kind::header ? answer_cells("winner", "margin") : answer_cells("", "")) +
             rest);
    }

    void answer(Margin margin) {
        end_row(name(winner_by(margin)), with_margins_ ? std::to_string(margin) : "");
    }
    /// In place of an answer.
    void leave_unmarked() { end_row("", ""); }

private:
    // A quote that a remark leaves open would swallow the rows below.
    [[nodiscard]] std::vector<std::string> split_as_written(std::string_view row) const {
        const text::Cells cells = text::split(row, separator_);
        std::vector<std::string> written(cells.written.begin(), cells.written.end());
        if (cells.is_open) written.back() = quoted(written.back());
        return written;
    }

    [[nodiscard]] std::string quoted(const std::string& cell) const {
        if (cell.find_first_of({separator_, '"', '\r', '\n'}) == text::npos) return cell;
        std::string doubled;
        for (const char c : cell) doubled.append(c == '"' ? 2 : 1, c);
        return '"' + doubled + '"';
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
        std::string cells = separator_ + std::string(winner);
        return with_margins_ ? cells.append(1, separator_).append(margin) : cells;
    }

    void emit(std::string_view text) {
        if (waiting_.empty()) {
            write_(text);
            return;
        }
        waiting_.back() += text;
    }

    void end_row(std::string_view winner, std::string_view margin) {
        write_(answer_cells(winner, margin) + waiting_.front());
        waiting_.pop_front();
    }

    std::function<void(std::string_view)> write_;
    bool with_margins_;
    char separator_;
    std::string line_end_;
    std::size_t header_width_ = 0;
    std::deque<std::string> waiting_;  // For each unanswered game, the text up to the next one's.
};

}  // namespace cardsteal::cli
