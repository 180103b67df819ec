#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace cardsteal::text {

inline constexpr std::size_t max_line_bytes = std::size_t{64} * 1024;

/// Gives the next bytes of input, or none at its end. They stay valid until the next call.
using Source = std::function<std::string_view()>;

/// Turns UTF-8, or UTF-16 with a byte-order mark, into UTF-8 lines. It takes any line end, holds
/// one line at a time, and asks the source for more only when it has no whole line left.
class LineReader {
public:
    explicit LineReader(Source source) : source_(std::move(source)) {}

    /// The next line, valid until the next call. A line feed follows it in memory, so a scan needs
    /// no other bound. For one that is too long it throws InvalidInput at once, and a later call
    /// goes on after it.
    std::optional<std::string_view> next();

    /// The line that begins so many bytes into those to come, which `next` will still give. Nothing
    /// at the end of the input, or where that is too far ahead.
    std::optional<std::string_view> peek(std::size_t offset);

    /// The number of the line last read, from 1.
    [[nodiscard]] std::uint64_t number() const { return number_; }

private:
    enum class Encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };

    void read_more();
    std::string decode();
    void append_with_plain_line_ends(std::string_view text);

    Source source_;
    Encoding encoding_ = Encoding::unknown;
    std::string undecoded_;
    std::string decoded_;
    std::string_view unread_;  // The end of `decoded_`.
    std::uint64_t number_ = 0;
    bool after_cr_ = false;
    bool in_long_line_ = false;
    bool ended_ = false;
};

}  // namespace cardsteal::text
