#include "judge/pool.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <list>
#include <map>

#include "os/signals.hpp"

namespace cardsteal::judge {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds weighing_interval{10};
constexpr std::size_t bytes_kept = 4096;

// A run under way.
class Job {
public:
    Job(const Pool& pool, CaseId id)
        : pool_(pool), process_(pool.launch, pool.problem.input_text(id) + '\n') {
        run_.id = id;
    }

    os::Process& process() { return process_; }

    void set_paused(bool paused) {
        count_time();
        process_.set_paused(paused);
        paused_ = paused;
    }

    // The judged run, once it has ended or has passed a limit.
    std::optional<Run> finish() {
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
            judge_output(pool_.problem, run_);
        } else if (run_.seconds > pool_.timeout) {
            fail(Verdict::time_limit, fmt::format("runs for over {} s", pool_.timeout));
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

    const Pool& pool_;
    os::Process process_;
    Run run_;
    Clock::time_point counted_ = Clock::now();
    Clock::time_point weighed_ = counted_;
    bool paused_ = false;
    bool heavy_ = false;
};

}  // namespace

void Pool::run(std::span<const CaseId> cases, const std::function<bool(const Run&)>& take) const {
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
                const std::optional<Run> run = job.finish();
                return run && finished.emplace(run->id, *run).second;
            });
            tick();
        }
        if (!take(finished.extract(id).mapped())) return;
    }
}

}  // namespace cardsteal::judge
