#include "text/wrap.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace cardsteal::text {
namespace {

std::string wrap_line(std::string_view line, std::size_t width, std::size_t hang) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    if (indent == 4) return std::string(line);
    std::string wrapped;
    for (std::size_t column = 0; !line.empty();) {
        // A word, with the spaces before it.
        const std::size_t gap = std::min(line.find_first_not_of(' '), line.size());
        std::string_view word = line.substr(0, line.find(' ', gap));
        line.remove_prefix(word.size());
        if (column > 0 && column + width_of(word) > width) {
            column = indent + hang;
            wrapped.append("\n").append(column, ' ');
            word.remove_prefix(gap);
        }
        wrapped += word;
        column += width_of(word);
    }
    return wrapped;
}

}  // namespace

std::size_t width_of(std::string_view text) {
    std::size_t width = 0;
    for (bool in_style = false; !text.empty();) {
        const char32_t code = pop_character(text).code;
        const bool wide = (code >= 0x2E80 && code <= 0xD7FF) || (code >= 0xFF00 && code <= 0xFF60);
        in_style = in_style || code == '\033';
        if (!in_style) width += wide ? 2 : 1;
        in_style = in_style && code != 'm';
    }
    return width;
}

std::string wrap(std::string_view text, std::size_t width, std::size_t hang) {
    std::string wrapped;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
         text.remove_prefix(end + 1)) {
        wrapped += wrap_line(text.substr(0, end), width, hang) + '\n';
    }
    return wrapped + wrap_line(text, width, hang);
}

}  // namespace cardsteal::text
