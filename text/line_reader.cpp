#include "text/line_reader.hpp"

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

void LineReader::read_more() {
    const std::string_view bytes = source_();
    ended_ = bytes.empty();
    undecoded_ += bytes;
    decoded_.erase(0, decoded_.size() - unread_.size());
    append_with_plain_line_ends(decode());
    if (ended_ && !undecoded_.empty()) append_utf8(decoded_, U'\uFFFD');  // Half a character.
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

    const auto unit = [&](std::size_t at) -> char32_t {
        const char32_t first = static_cast<unsigned char>(undecoded_[at]);
        const char32_t second = static_cast<unsigned char>(undecoded_[at + 1]);
        return encoding_ == Encoding::utf16_big ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    std::size_t at = 0;
    for (; at + 2 <= undecoded_.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800) {
            if (at + 4 > undecoded_.size()) break;
            if (const char32_t low = unit(at + 2); (low & 0xFC00) == 0xDC00) {
                code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
                at += 2;
            }
        }
        append_utf8(text, code);
    }
    undecoded_.erase(0, at);
    return text;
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
