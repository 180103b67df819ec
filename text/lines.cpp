#include "text/lines.hpp"

#include <utf8.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cardsteal/error.hpp"

namespace cardsteal::text {

// A CR ends its line at once, since whoever sent it may be waiting for the answer.
std::optional<std::string_view> LineReader::next() {
    for (std::size_t length = 0;; read_more()) {
        const std::string_view text = text_;
        if (after_cr_ && start_ < text.size()) {
            after_cr_ = false;
            if (text[start_] == '\n') ++start_;
        }
        if (cr_ < start_) cr_ = std::min(text.find('\r', start_), text.size());
        const std::size_t end = std::min(text.substr(0, cr_).find('\n', start_ + length), cr_);
        length = end - start_;
        if (length > max_line_bytes) {
            refuse_line(number_ + 1, "it is longer than the limit of 4 MiB");
        }
        if (end < text.size()) {
            ++number_;
            after_cr_ = end == cr_;
            const bool has_mark = text[start_] == '\xEF' && text.substr(start_, 3) == "\uFEFF";
            if (has_mark) has_byte_order_mark_ = true;
            const std::size_t first = std::exchange(start_, end + 1) + (has_mark ? 3 : 0);
            return text.substr(first, end - first);
        }
        if (is_broken_) refuse_line(number_ + 1, "its UTF-16 is broken; save the file again");
        if (ended_) return std::nullopt;
    }
}

std::string_view LineReader::line_end() {
    if (!after_cr_) return lacks_last_end_ ? "" : "\n";
    while (start_ == text_.size() && !ended_ && !is_broken_) read_more();
    return start_ < text_.size() && text_[start_] == '\n' ? "\r\n" : "\r";
}

void LineReader::read_more() {
    text_.erase(0, std::exchange(start_, 0));
    const std::size_t old_size = text_.size();
    const std::string_view bytes = source_();
    ended_ = bytes.empty();
    mark_ += bytes.substr(0, 2 - mark_.size());
    undecoded_ += bytes;
    if (is_utf16()) {
        decode();
    } else if (ended_ || (mark_ != "\xFF" && mark_ != "\xFE")) {
        text_ += undecoded_;
        undecoded_.clear();
    }
    lacks_last_end_ = ended_ && !is_broken_ && !text_.empty();
    if (lacks_last_end_) text_ += '\n';
    cr_ = std::min(text_.find('\r', old_size), text_.size());
}

void LineReader::decode() {
    const std::size_t high = mark_ == "\xFE\xFF" ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 0; at + 2 <= undecoded_.size(); at += 2) {
        units += static_cast<char16_t>((undecoded_[at + high] & 0xFF) << 8 |
                                       (undecoded_[at + 1 - high] & 0xFF));
    }
    // An emoji takes two units, and the second may be still to come.
    if (!units.empty() && (units.back() & 0xFC00) == 0xD800) units.pop_back();
    undecoded_.erase(0, 2 * units.size());
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text_));
        is_broken_ = ended_ && !undecoded_.empty();
    } catch (const utf8::exception&) {
        is_broken_ = true;
    }
}

std::string LineReader::encode(std::string_view text) const {
    if (!is_utf16()) return std::string(text);
    const int first = mark_ == "\xFE\xFF" ? 8 : 0;  // The shift for a unit's first byte.
    std::string bytes;
    for (const char16_t unit : utf8::utf8to16(text)) {
        bytes += {static_cast<char>(unit >> first), static_cast<char>(unit >> (8 - first))};
    }
    return bytes;
}

std::string at_line(std::uint64_t line, std::string_view message) {
    return "line " + std::to_string(line) + ": " + std::string(message);
}

void refuse_line(std::uint64_t line, std::string_view cause) {
    throw InvalidInput(at_line(line, cause));
}

}  // namespace cardsteal::text
