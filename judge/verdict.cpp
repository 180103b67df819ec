#include "judge/verdict.hpp"

#include <array>
#include <iterator>
#include <sstream>
#include <vector>

#include "text/fields.hpp"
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
               ", and capitals count";
    }
    return flaw + text::quote(words.front()) + "; it should print " + wanted + ", in ASCII";
}

}  // namespace

std::string_view abbreviation(Verdict verdict) {
    constexpr std::array names{"AC", "WA", "RE", "TLE", "MLE", "OLE"};
    return names.at(static_cast<std::size_t>(verdict));
}

void judge_output(const Problem& problem, Run& run) {
    std::istringstream output(run.output);
    const std::vector<std::string> words(std::istream_iterator<std::string>(output), {});
    const std::string word = words.size() == 1 ? words.front() : "";
    run.ends_line =
        run.output.find('\n', run.output.find_last_not_of(" \t\r\n")) != std::string::npos;
    for (const Winner winner : winners) {
        if (word == name(winner) && !problem.asks_margin()) run.answer = winner;
    }
    if (word == problem.answer_text(run.id)) return;
    run.verdict = Verdict::wrong_answer;
    if (run.answer) {
        run.fault = "names the wrong winner";
    } else if (problem.asks_margin() && is_margin(word)) {
        run.fault = "gives the wrong margin";
    } else {
        run.fault = flaw_in_form(run.output, words, problem.asks_margin());
    }
}

}  // namespace cardsteal::judge
