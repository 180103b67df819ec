#include "judge/trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <iterator>
#include <list>
#include <map>
#include <sstream>
#include <vector>

#include "os/system.hpp"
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

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds weighing_interval{10};
constexpr std::size_t bytes_kept = 4096;

// A run under way.
class Job {
public:
    Job(const Runner& runner, CaseId id)
        : runner_(runner), process_(runner.launch, runner.problem.input_text(id) + '\n') {
        run_.id = id;
    }

    os::Process& process() { return process_; }

    void set_paused(bool paused) {
        count_time();
        process_.set_paused(paused);
        paused_ = paused;
    }

    // The judged run, once it has ended or has passed a limit.
    std::optional<Run> poll() {
        // In this order, so that a run is never late only because we were.
        count_time();
        const std::optional<os::Exit> exit = process_.exit();
        process_.read(run_.output, run_.errors, max_output_bytes + 1);
        if (run_.output.size() > max_output_bytes) {
            fail(Verdict::output_limit, fmt::format("prints over {} MiB", max_output_bytes >> 20));
        } else if (exit ? exit->peak_bytes > max_resident_bytes : stays_too_heavy()) {
            fail(Verdict::memory_limit,
                 fmt::format("takes over {} MiB of memory", max_resident_bytes >> 20));
        } else if (exit && exit->status != 0) {
            run_.status = exit->status;
            fail(Verdict::runtime_error, exit->how);
        } else if (exit) {
            judge_output(runner_.problem, run_);
        } else if (run_.seconds > runner_.timeout) {
            fail(Verdict::time_limit, fmt::format("runs for over {} s", runner_.timeout));
        } else {
            return std::nullopt;
        }
        for (std::string* text : {&run_.output, &run_.errors}) {
            text->resize(std::min(text->size(), bytes_kept));
        }
        return run_;
    }

private:
    void fail(Verdict verdict, std::string fault) {
        run_.verdict = verdict;
        run_.fault = std::move(fault);
    }

    void count_time() {
        const Clock::time_point now = Clock::now();
        if (!paused_) run_.seconds += std::chrono::duration<double>(now - counted_).count();
        counted_ = now;
    }

    // Twice in a row: while a process forks or exits, pages can be counted double.
    bool stays_too_heavy() {
        if (counted_ - weighed_ < weighing_interval) return false;
        const bool was_heavy = std::exchange(heavy_, process_.holds_more_than(max_resident_bytes));
        weighed_ = Clock::now();
        return was_heavy && heavy_;
    }

    const Runner& runner_;
    os::Process process_;
    Run run_;
    Clock::time_point counted_ = Clock::now();
    Clock::time_point weighed_ = counted_;
    bool paused_ = false;
    bool heavy_ = false;
};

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

void Runner::run(std::span<const CaseId> cases, const std::function<bool(const Run&)>& take) const {
    std::list<Job> running;
    std::map<CaseId, Run> finished;
    std::size_t most = jobs;
    auto next = cases.begin();
    for (const CaseId id : cases) {
        while (!finished.contains(id)) {
            try {
                for (; running.size() < most && next != cases.end(); ++next) {
                    running.emplace_back(*this, *next);
                }
            } catch (const std::system_error&) {
                if (running.empty()) throw;
                most = running.size();  // The system has no more processes or files for us.
            }
            std::vector<os::Process*> processes;
            for (Job& job : running) processes.push_back(&job.process());
            os::Process::wait_for_any(processes, weighing_interval);
            os::heed_signals([&](bool paused) {
                for (Job& job : running) job.set_paused(paused);
            });
            running.remove_if([&](Job& job) {
                const std::optional<Run> run = job.poll();
                return run && finished.emplace(run->id, *run).second;
            });
            tick();
        }
        if (!take(finished.extract(id).mapped())) return;
    }
}

void Trial::run(Runner runner, bool keep_going, const std::function<void(const Run&)>& on_fluke) {
    const auto rest = [&] { return std::span(cases).subspan(answers.size()); };
    const auto goes_on = [&] { return !rest().empty() && (keep_going || !failure); };
    const auto record = [&](const Run& run) {
        answers.push_back(run.answer);
        if (run.failed() && failed++ == 0) failure = run;
        slowest_seconds = std::max(slowest_seconds, run.seconds);
        omits_newline = omits_newline || (!run.failed() && !run.ends_line);
        return goes_on();
    };

    std::optional<Run> doubted;
    if (std::min(runner.jobs, cases.size()) > 1) {
        runner.run(cases, [&](const Run& run) {
            if (run.failed()) doubted = run;
            return !doubted && record(run);
        });
    }
    if (doubted) {
        runner.run(rest().first(1), record);
        if (!failure) {
            on_fluke(*doubted);
            runner.jobs = 1;
        }
    }
    if (goes_on()) runner.run(rest(), record);
}

}  // namespace cardsteal::judge
