#include "judge/trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <iterator>
#include <list>
#include <sstream>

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

// Judges the output of a run that ended well, word by word.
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

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds weighing_interval{10};
constexpr std::size_t max_output_bytes = std::size_t{1} << 20;
constexpr std::size_t bytes_kept = 4096;

// A run under way.
class Job {
public:
    Job(const Runner& runner, CaseId id, double timeout)
        : runner_(runner),
          timeout_(timeout),
          process_(runner.launch, runner.problem.input_text(id)) {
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
        } else if (exit ? exit->peak_bytes > runner_.memory_bytes : stays_too_heavy()) {
            fail(Verdict::memory_limit,
                 fmt::format("takes over {} MiB of memory", runner_.memory_bytes >> 20));
        } else if (exit && exit->status != 0) {
            run_.status = exit->status;
            fail(Verdict::runtime_error, exit->how);
        } else if (exit) {
            judge_output(runner_.problem, run_);
        } else if (run_.seconds > timeout_) {
            fail(Verdict::time_limit, fmt::format("runs for over {} s", timeout_));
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
        const bool was_heavy =
            std::exchange(heavy_, process_.holds_more_than(runner_.memory_bytes));
        weighed_ = Clock::now();
        return was_heavy && heavy_;
    }

    const Runner& runner_;
    double timeout_;
    os::Process process_;
    Run run_;
    Clock::time_point counted_ = Clock::now();
    Clock::time_point weighed_ = counted_;
    bool paused_ = false;
    bool heavy_ = false;
};

// Waits a moment, and takes out the jobs that have ended.
std::vector<Run> wait_for(std::list<Job>& running) {
    std::vector<os::Process*> processes;
    for (Job& job : running) processes.push_back(&job.process());
    os::Process::wait_for_any(processes, weighing_interval);
    os::heed_signals([&](bool paused) {
        for (Job& job : running) job.set_paused(paused);
    });
    std::vector<Run> ended;
    running.remove_if([&](Job& job) {
        const std::optional<Run> run = job.poll();
        if (run) ended.push_back(*run);
        return run.has_value();
    });
    return ended;
}

}  // namespace

std::string_view abbreviation(Verdict verdict) {
    constexpr std::array names{"AC", "WA", "RE", "TLE", "MLE", "OLE"};
    return names.at(static_cast<std::size_t>(verdict));
}

void Runner::run(std::span<const CaseId> cases, std::size_t jobs,
                 const std::function<bool(const Run&)>& take) const {
    std::list<Job> running;
    std::map<CaseId, Run> finished;
    auto next = cases.begin();
    for (const CaseId id : cases) {
        while (!finished.contains(id)) {
            try {
                for (; running.size() < jobs && next != cases.end(); ++next) {
                    running.emplace_back(*this, *next, timeout);
                }
            } catch (const os::SystemError&) {
                if (running.empty()) throw;
                jobs = running.size();  // The system has no more processes or files for us.
            }
            for (Run& run : wait_for(running)) finished.emplace(run.id, std::move(run));
            tick();
        }
        if (!take(finished.extract(id).mapped())) return;
    }
}

Run Runner::run_alone(CaseId id, double seconds) const {
    std::list<Job> running;
    running.emplace_back(*this, id, seconds);
    for (;; tick()) {
        if (const std::vector<Run> ended = wait_for(running); !ended.empty()) return ended.front();
    }
}

std::vector<CaseId> Trial::left_of(std::span<const CaseId> cases, bool keep_going) const {
    std::vector<CaseId> left;
    for (const CaseId id : cases) {
        if (!answers.contains(id) && (keep_going || !failure || id < failure->id)) {
            left.push_back(id);
        }
    }
    return left;
}

void Trial::run(const Runner& runner, std::span<const CaseId> cases, bool keep_going) {
    for (std::vector<CaseId> left; !(left = left_of(cases, keep_going)).empty();) {
        std::optional<Run> doubted;
        runner.run(left, jobs, [&](const Run& run) {
            if (std::min(jobs, left.size()) > 1 && is_smallest_failure(run)) {
                doubted = run;
                return false;
            }
            record(run);
            return keep_going || !run.failed();
        });
        if (!doubted) continue;
        const Run again = runner.run_alone(doubted->id, runner.timeout);
        record(again);
        if (again.failed()) continue;
        passed_alone = again.id;
        jobs = 1;
        on_fluke(*doubted);
    }
}

bool Trial::is_smallest_failure(const Run& run) const {
    return run.failed() && (!failure || run.id < failure->id);
}

void Trial::record(const Run& run) {
    answers.emplace(run.id, run.answer);
    if (is_smallest_failure(run)) failure = run;
    if (run.seconds >= slowest.seconds) slowest = run;
    if (run.failed()) ++failed;
    omits_newline = omits_newline || (!run.failed() && !run.ends_line);
}

}  // namespace cardsteal::judge
