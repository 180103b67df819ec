#include "judge/run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "cardsteal/position.hpp"
#include "judge/problem.hpp"
#include "text/cells.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace cardsteal::judge {
namespace {

constexpr std::array winners{Winner::taro, Winner::jiro, Winner::draw};

bool is_margin(std::string_view word) {
    if (word == "0") return true;
    if (word.starts_with('-')) word.remove_prefix(1);
    return text::is_digits(word) && word.front() != '0';
}

// Why this output is no answer at all, right or wrong.
std::string flaw_in_form(const std::string& output, const std::vector<std::string>& words,
                         bool asks_margin) {
    const std::string wanted =
        asks_margin ? "the margin alone, as in 4, -2 or 0" : "one word: Taro, Jiro or Draw";
    if (words.empty()) return "prints nothing; it should print " + wanted;
    const std::string flaw = "prints in the wrong form: ";
    if (output.starts_with("\uFEFF") || output.starts_with("\xFF\xFE")) {
        return flaw + "a byte-order mark comes first; it should print plain ASCII";
    }
    if (words.size() > 1) {
        return flaw + std::to_string(words.size()) + " words; it should print " + wanted +
               ". Prompts and debugging belong on standard error";
    }
    for (const Winner winner : winners) {
        if (asks_margin || text::lower_case(words.front()) != text::lower_case(name(winner))) {
            continue;
        }
        return flaw + text::quote(words.front()) + " for " + text::quote(name(winner)) +
               ", and upper and lower case matter";
    }
    return flaw + text::quote(words.front()) + "; it should print " + wanted + ", in ASCII";
}

}  // namespace

void judge_output(const Problem& problem, Run& run) {
    std::istringstream output(run.output);
    const std::vector<std::string> words(std::istream_iterator<std::string>(output), {});
    const bool asks_margin = problem.format().asks_margin;
    if (words.size() != run.games.size()) {
        run.verdict = Verdict::wrong_answer;
        run.fault = problem.format().batch
                        ? fmt::format("prints {} for {}; it should print one word for each",
                                      text::counted(words.size(), "answer"),
                                      text::counted(run.games.size(), "game"))
                        : flaw_in_form(run.output, words, asks_margin);
        return;
    }
    std::string lines = run.output;
    std::erase(lines, '\r');
    run.is_untidy = lines != fmt::format("{}\n", fmt::join(words, "\n"));
    run.winners.resize(words.size());
    for (std::size_t i = 0; i < words.size(); ++i) {
        for (const Winner winner : winners) {
            if (words[i] == name(winner) && !asks_margin) run.winners[i] = winner;
        }
        if (words[i] != problem.answer(run.games[i])) run.wrong.push_back(i);
    }
    if (run.wrong.empty()) return;
    run.verdict = Verdict::wrong_answer;
    run.first_wrong = words[run.place()];
    run.is_well_formed =
        asks_margin ? is_margin(run.first_wrong) : run.winners[run.place()].has_value();
    run.fault = asks_margin ? "gives the wrong margin" : "names the wrong winner";
    if (!run.is_well_formed) run.fault = flaw_in_form(run.output, {run.first_wrong}, asks_margin);
}

std::string_view abbreviation(Verdict verdict) {
    constexpr std::array names{"AC", "WA", "RE", "TLE", "MLE", "OLE"};
    return names.at(static_cast<std::size_t>(verdict));
}

void Excerpt::append(std::string_view text) {
    while (!text.empty()) {
        if (!in_line) lines.emplace_back();
        if (lines.size() > 2 * lines_at_each_end) {
            lines.erase(lines.begin() + lines_at_each_end);
            ++left_out;
        }
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines.back() += text.substr(0, std::min(end, 1'000 - lines.back().size()));
        in_line = end == text.size();
        text.remove_prefix(in_line ? end : end + 1);
    }
}

}  // namespace cardsteal::judge
