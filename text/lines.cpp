#include "text/lines.hpp"

#include <utf8.h>

#include "cardsteal/error.hpp"
#include "text/unicode.hpp"

namespace cardsteal::text {

std::optional<std::string_view> LineReader::next() {
    while (true) {
        const std::string_view line = unread_.substr(0, unread_.find('\n'));
        const bool whole = line.size() < unread_.size();
        if (!whole && line.size() <= max_line_bytes) {
            if (ended_) return std::nullopt;
            read_more();
            continue;
        }
        unread_.remove_prefix(line.size() + (whole ? 1 : 0));
        if (std::exchange(in_long_line_, !whole)) continue;
        ++number_;
        if (line.size() <= max_line_bytes) return line;
        throw InvalidInput(quote(line) + " is longer than the limit of 64 KiB a line");
    }
}

std::optional<std::string_view> LineReader::peek(std::size_t offset) {
    while (unread_.find('\n', offset) == std::string_view::npos) {
        if (ended_ || unread_.size() > max_line_bytes) return std::nullopt;
        read_more();
    }
    return unread_.substr(offset, unread_.find('\n', offset) - offset);
}

void LineReader::read_more() {
    const std::string_view bytes = source_();
    ended_ = bytes.empty();
    undecoded_ += bytes;
    decoded_.erase(0, decoded_.size() - unread_.size());
    append_with_plain_line_ends(decode());
    if (ended_ && !undecoded_.empty()) decoded_ += "\uFFFD";  // Half a character.
    if (ended_ && !decoded_.empty()) decoded_ += '\n';
    unread_ = decoded_;
}

// Takes the whole characters out of `undecoded_`. A byte-order mark stays, as U+FEFF.
std::string LineReader::decode() {
    if (encoding_ == Encoding::unknown) {
        if (undecoded_ == "\xFF" || undecoded_ == "\xFE") return "";
        encoding_ = Encoding::utf8;
        if (undecoded_.starts_with("\xFF\xFE")) encoding_ = Encoding::utf16_little;
        if (undecoded_.starts_with("\xFE\xFF")) encoding_ = Encoding::utf16_big;
    }
    if (encoding_ == Encoding::utf8) return std::exchange(undecoded_, {});

    // Emoji and the like take two units, a lead and a trail. Half of one is no reason to fail.
    const auto is_lead = [](char16_t unit) { return (unit & 0xFC00) == 0xD800; };
    const auto is_trail = [](char16_t unit) { return (unit & 0xFC00) == 0xDC00; };
    const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 0; at + 2 <= undecoded_.size(); at += 2) {
        auto unit = static_cast<char16_t>((undecoded_[at + high] & 0xFF) << 8 |
                                          (undecoded_[at + 1 - high] & 0xFF));
        const bool after_lead = !units.empty() && is_lead(units.back());
        if (after_lead != is_trail(unit)) (after_lead ? units.back() : unit) = u'\uFFFD';
        units += unit;
    }
    if (!units.empty() && is_lead(units.back())) units.pop_back();  // Its trail is still to come.
    undecoded_.erase(0, 2 * units.size());
    return utf8::utf16to8(units);
}

// A CR ends its line at once, since whoever sent it may be waiting for the answer.
void LineReader::append_with_plain_line_ends(std::string_view text) {
    while (!text.empty()) {
        if (std::exchange(after_cr_, false) && text.front() == '\n') text.remove_prefix(1);
        const std::size_t cr = text.find('\r');
        decoded_ += text.substr(0, cr);
        if (cr == std::string_view::npos) return;
        decoded_ += '\n';
        after_cr_ = true;
        text.remove_prefix(cr + 1);
    }
}

}  // namespace cardsteal::text
