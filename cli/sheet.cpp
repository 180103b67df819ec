#include "cli/sheet.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "reader/games.hpp"
#include "text/cells.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace cardsteal::cli {
namespace {

using text::npos;

// Such as -2, +1.5e-3, -5%, -$1 000.00 and -inf. The backslash is CP932's yen.
bool is_amount(std::string_view cell) {
    const std::string word = text::lower_case(text::trim(cell));
    if (word == "-inf" || word == "+inf" || word == "-infinity" || word == "+infinity") return true;
    constexpr std::u32string_view trimmings = U",.% \u00A0\u202F$¢£¥€₩₹￥円\\";
    std::string number;
    while (!cell.empty()) {
        const auto [code, bytes] = text::pop_character(cell);
        if (trimmings.find(code) == npos) number += bytes;
    }
    char* end = nullptr;
    static_cast<void>(std::strtod(number.c_str(), &end));
    return number.find_first_not_of("0123456789eE+-") == npos && *end == '\0';
}

// Such as =1+1 and @x, but not an amount or a lone dash. Spreadsheets skip blanks and controls.
bool is_formula(std::string_view cell) {
    while (!cell.empty() && (cell.front() & 0xFF) <= ' ') cell.remove_prefix(1);
    for (const std::string_view sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
        if (cell.starts_with(sign)) return text::trim(cell) != sign && !is_amount(cell);
    }
    return false;
}

// With _2 or a higher number if the header has any of these names, as from an earlier run.
Answers unlike(const text::Cells& header, const Answers& names) {
    std::set<std::string> taken;
    for (const std::string& name : header.texts()) taken.insert(text::as_name(name));
    const auto is_taken = [&](const std::string& name) { return taken.contains(name); };
    for (int run = 1;; ++run) {
        Answers fresh = names;
        for (std::string& name : fresh) name += run > 1 ? '_' + std::to_string(run) : "";
        if (std::ranges::none_of(fresh, is_taken)) return fresh;
    }
}

}  // namespace

SheetWriter::SheetWriter(const reader::GameReader& reader, Answers names, const Write& write,
                         bool is_terminal)
    : names_(std::move(names)),
      written_names_(names_),
      write_([=, &lines = reader.lines()](std::string_view rows) {
          write(is_terminal ? std::string(rows) : lines.encode(rows));
      }),
      is_terminal_(is_terminal),
      separator_(reader.layout().separator == ' ' ? ',' : reader.layout().separator),
      width_(reader.layout().written_width()) {
    if (reader.lines().has_byte_order_mark() && !is_terminal) write_("\uFEFF");
}

// A cell as it was written, but such that a spreadsheet takes it for one cell, and runs nothing.
// LibreOffice splits cells at commas, semicolons and tabs alike.
std::string SheetWriter::as_one_cell(std::string_view written) {
    if (text::is_digits(written)) return std::string(written);  // Most cells of a large sheet.
    const std::string_view trimmed = text::trim(written);
    std::string cell = text::unquote(trimmed).value_or(std::string(written));
    if (is_formula(cell)) {
        cell.insert(0, "'");
        if (++formulas_ == 1) first_formula_line_ = line_;
    }
    if (!trimmed.starts_with('"') && cell.find_first_of(",;\t\r\n") == npos) return cell;
    std::string quoted = "\"";
    for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

// Each cell comes after a separator.
std::string SheetWriter::join(const auto& cells) {
    std::string row;
    for (const std::string_view cell : cells) {
        row += separator_ + (is_terminal_ ? text::escape(as_one_cell(cell)) : as_one_cell(cell));
    }
    return row;
}

void SheetWriter::add(const reader::Row& row, bool gets_answer) {
    using Kind = reader::Row::Kind;
    line_ = row.line;
    if (!is_terminal_ && !row.end.empty()) line_end_ = row.end;
    if (row.kind == Kind::no_game) {
        append(join(text::split(row.text, separator_).written).substr(1) + line_end_);
        return;
    }
    std::vector<std::string_view> cells = row.cells.written;
    cells.resize(std::max(cells.size(), width_));
    if (!row.cells.remark.empty()) cells.push_back(row.cells.remark);
    const std::string before = join(std::span(cells).first(width_)).substr(1);
    const std::string after = join(std::span(cells).subspan(width_)) + line_end_;
    if (gets_answer) {
        waiting_.push_back({before, after});
    } else if (row.kind == Kind::header) {
        written_names_ = unlike(row.cells, names_);
        append(before + join(written_names_) + after);
    } else {
        append(before + join(Answers(names_.size())) + after);
    }
}

std::vector<std::string> SheetWriter::changes() const {
    std::vector<std::string> notes;
    if (written_names_ != names_) {
        std::string list;
        for (const std::string& name : written_names_) list += ", " + text::quote(name);
        notes.push_back("the usual names are in use, so the answers are in " + list.substr(2));
    }
    if (formulas_ > 0) {
        notes.push_back("put a ' before " + text::counted(formulas_, "cell") +
                        " that a spreadsheet would run as a formula; the first is in line " +
                        std::to_string(first_formula_line_));
    }
    return notes;
}

void SheetWriter::answer(Answers answers) {
    answers.resize(names_.size());
    write_(waiting_.front().before + join(answers) + waiting_.front().after);
    waiting_.pop_front();
}

void SheetWriter::append(const std::string& row) {
    if (waiting_.empty()) {
        write_(row);
    } else {
        waiting_.back().after += row;
    }
}

}  // namespace cardsteal::cli
