#include "src/search/side_by_side.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <exception>
#include <future>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "cardsteal/solver.hpp"
#include "src/search/plan.hpp"
#include "src/search/search.hpp"
#include "src/search/totals_search.hpp"
#include "src/system_hints.hpp"

namespace cardsteal::internal {
namespace {

// Each worker needs a ring, some work that outweighs its start, and several searches, or the
// others would wait long for its last.
unsigned useful_workers(const Solver& solver, const std::vector<Bundle>& plan, unsigned cores) {
    double all_work = 0;
    double most_work = 1'000'000;
    double most_bytes = 0;
    for (const Bundle& bundle : plan) {
        all_work += bundle.work;
        most_work = std::max(most_work, bundle.work);
        most_bytes = std::max(most_bytes, bundle.bytes);
    }
    return static_cast<unsigned>(std::min({static_cast<double>(cores), all_work / most_work / 4,
                                           bytes_for_speed(solver) / most_bytes}));
}

}  // namespace

SideBySide::SideBySide(const Solver& solver, const std::vector<Bundle>& plan, SearchBundle search)
    : solver_(solver), plan_(plan), search_(std::move(search)) {
    if (plan.size() == 1) return;
    const unsigned cores = most_threads(solver.options());
    const unsigned workers = useful_workers(solver, plan, cores);
    if (workers < 2 || has_few_addresses()) return;
    jobs_ = std::vector<Job>(plan.size());
    try {
        while (workers_.size() < workers) {
            workers_.emplace_back([this, threads = cores / workers] { work(threads); });
            if (workers_.size() > 1) send_to_another_core(workers_.back());
        }
    } catch (const std::exception&) {
        // No more threads to be had. Those that started share all the bundles.
    }
}

Answers SideBySide::wait_for(std::size_t bundle, const SolverOptions& options) {
    if (workers_.empty()) return std::nullopt;
    Job& job = jobs_[bundle];
    report(options, 0);
    while (job.answers.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout) {
        report(options, job.done);
    }
    Answers answers = job.answers.get();
    if (!answers) stop();
    return answers;
}

void SideBySide::work(unsigned threads) {
    TotalsSearch wide;
    for (std::size_t next = next_job_++; next < jobs_.size() && !stopped_; next = next_job_++) {
        Job& job = jobs_[next];
        const auto progress = [&](double done) {
            job.done = done;
            return !stopped_;
        };
        try {
            job.promise.set_value(
                search_(plan_[next], {solver_.options().memory_limit, threads, progress}, wide));
        } catch (const std::exception&) {
            job.promise.set_value(std::nullopt);  // Alone it may yet fit.
        }
    }
}

void SideBySide::stop() {
    stopped_ = true;
    for (std::thread& worker : workers_) worker.join();
    workers_.clear();
}

}  // namespace cardsteal::internal
