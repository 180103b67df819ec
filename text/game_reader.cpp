#include "text/game_reader.hpp"

#include <algorithm>
#include <utility>

#include "cardsteal/game.hpp"
#include "text/unicode.hpp"
#include "text/values.hpp"

namespace cardsteal::text {
namespace {

using std::to_string;

// Could two neighbouring numbers be groups of digits in one? Only a group has a reason to start
// with 0. Otherwise it takes a bare comma, in an input that shows no other use of commas.
void check_not_grouped(std::string_view left, char separator, std::string_view right,
                       bool doubtful_comma) {
    if (separator == ';' || left.size() > 3 || right.size() != 3) return;
    if (right.front() != '0' && !doubtful_comma) return;
    throw InvalidInput(quote(std::string(left) + separator + std::string(right)) +
                       " perhaps has a thousands separator: leave it out of one number, or write "
                       "two with a space between and no leading zero");
}

// `seen_commas` says whether an earlier line had any.
std::vector<Cards> read_fields(std::string_view line, const Fields& fields, bool seen_commas) {
    const auto& [separator, items] = fields;
    std::vector<Cards> piles;
    piles.reserve(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (items[i].empty()) {
            throw InvalidInput("cell " + to_string(i + 1) + " of " + quote(line) + " is missing");
        }
        piles.push_back(parse_pile(items[i]));
    }
    const bool doubtful_comma = separator == ',' && !seen_commas && items.size() != contest_piles;
    for (std::size_t i = 1; i < items.size(); ++i) {
        const bool touching = items[i].data() == items[i - 1].data() + items[i - 1].size() + 1;
        if (touching) check_not_grouped(items[i - 1], separator, items[i], doubtful_comma);
    }
    return piles;
}

}  // namespace

GameReader::GameReader(Source source, std::function<void(const std::string&)> note)
    : lines_(std::move(source)), note_(std::move(note)) {}

std::span<const Cards> GameReader::next() {
    try {
        while (const auto line = lines_.next()) {
            if (!read_plain(*line)) read_any(*line);
            if (piles_.empty()) continue;
            if (header_names_ > 1 && piles_.size() != header_names_) {
                throw InvalidInput(quote(*line) + " has " + to_string(piles_.size()) +
                                   " numbers, but the header has " + to_string(header_names_) +
                                   " names");
            }
            seen_game_ = true;
            return piles_;
        }
    } catch (const InvalidInput& error) {
        throw InvalidInput(at_line(error.what()));
    }
    if (!seen_game_) throw InvalidInput("the input has no game: expected piles, such as 1 2 3 2");
    return {};
}

std::string GameReader::at_line(std::string_view message) const {
    return "line " + to_string(lines_.number()) + ": " + std::string(message);
}

// Large files are mostly digits with single spaces. This leaves anything else to `read_any`.
bool GameReader::read_plain(std::string_view line) {
    piles_.clear();
    const auto value = [](char digit) { return static_cast<std::uint64_t>(digit - '0'); };
    for (const char* at = line.data(); at < line.data() + line.size(); ++at) {
        const char* const first = at;
        if (!is_digit(*at)) return false;
        std::uint64_t pile = value(*at++);
        // One digit or two is a toss-up in most files, so the second is taken without a branch.
        const std::uint64_t more = is_digit(*at) ? 1 : 0;
        pile += more * (pile * 9 + value(*at));
        for (at += more; is_digit(*at); ++at) pile = pile * 10 + value(*at);

        if (at - first > 18 || (at - first == 3 && *first == '0')) return false;
        if (*at != ' ' && *at != '\n') return false;
        piles_.push_back(static_cast<Cards>(pile));
    }
    return true;
}

void GameReader::read_any(std::string_view line) {
    piles_.clear();
    const std::string plain = normalize(line);
    const Fields fields = split_fields(plain);
    const auto& [separator, items] = fields;
    if (!seen_game_ && is_title(fields)) {
        const auto unnamed = static_cast<std::size_t>(std::count(items.begin(), items.end(), ""));
        header_names_ = separator == ' ' ? 0 : items.size() - unnamed;
        note_(at_line("skipped " + quote(trim(plain)) + " as a title or header"));
    } else {
        piles_ = read_fields(line, fields, seen_commas_);
    }
    seen_commas_ = seen_commas_ || separator == ',';
}

std::vector<Cards> parse_piles(std::string_view line) {
    const std::string plain = normalize(line);
    return read_fields(line, split_fields(plain), false);
}

std::vector<Cards> parse_piles(std::span<const std::string> words) {
    std::vector<Cards> piles;
    for (std::size_t i = 0; i < words.size(); ++i) {
        piles.push_back(parse_pile(words[i]));
        if (i > 0) check_not_grouped(normalize(words[i - 1]), ' ', normalize(words[i]), false);
    }
    return piles;
}

}  // namespace cardsteal::text
