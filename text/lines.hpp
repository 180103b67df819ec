// Bytes to lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cardsteal/error.hpp"

namespace cardsteal::text {

inline constexpr std::size_t max_line_bytes = std::size_t{4} << 20;

/// Gives the next bytes of input, or none at its end. They stay valid until the next call.
using Source = std::function<std::string_view()>;

/// UTF-16 with a byte-order mark becomes UTF-8, and all other bytes pass as they are. It takes any
/// line end, and asks the source for more only when it has no whole line left.
class LineReader {
public:
    explicit LineReader(Source source) : source_(std::move(source)) {}

    /// The next line without a byte-order mark, valid until the next call. Its line end follows it
    /// in memory. Throws InvalidInput for a line that is too long or is broken UTF-16.
    std::optional<std::string_view> next();

    /// The end of the line last read; empty if the input ends without one. After a CR it waits for
    /// the next byte, which invalidates that line.
    std::string_view line_end();
    /// The number of the line last read, from 1.
    [[nodiscard]] std::uint64_t number() const { return number_; }
    /// Whether any line so far began with a byte-order mark, as each of several joined files may.
    [[nodiscard]] bool has_byte_order_mark() const { return has_byte_order_mark_; }
    /// Turns text that was made of these lines back into the input's encoding.
    [[nodiscard]] std::string encode(std::string_view text) const;

private:
    void read_more();
    void decode();
    [[nodiscard]] bool is_utf16() const { return mark_ == "\xFF\xFE" || mark_ == "\xFE\xFF"; }

    Source source_;
    std::string mark_;       // The first two bytes, which tell UTF-16.
    std::string undecoded_;  // Half a character, between two reads.
    std::string text_;
    std::size_t start_ = 0;  // Of the next line.
    std::size_t cr_ = 0;     // The next carriage return, or the end of the text.
    std::uint64_t number_ = 0;
    bool after_cr_ = false;
    bool has_byte_order_mark_ = false;
    bool is_broken_ = false;  // Whether bad UTF-16 follows the text.
    bool ended_ = false;
    bool lacks_last_end_ = false;
};

/// "line 3: ", and then the message.
std::string at_line(std::uint64_t line, std::string_view message);
/// Throws InvalidInput, with the line before the cause.
[[noreturn]] void refuse_line(std::uint64_t line, std::string_view cause);
/// Does the work, and puts the line before the message if it throws InvalidInput or LimitExceeded.
auto on_line(std::uint64_t line, const auto& work) {
    try {
        return work();
    } catch (const InvalidInput& error) {
        refuse_line(line, error.what());
    } catch (const LimitExceeded& error) {
        throw LimitExceeded(at_line(line, error.what()));
    }
}

}  // namespace cardsteal::text
