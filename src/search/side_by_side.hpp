// Runs a plan's searches on a thread each. The threads of one sweep pass its cells from core to
// core, and a sweep of two piles has only one. Searches side by side share nothing.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <future>
#include <optional>
#include <thread>
#include <vector>

#include "cardsteal/position.hpp"
#include "cardsteal/solver.hpp"
#include "src/search/plan.hpp"
#include "src/search/totals_search.hpp"

namespace cardsteal::internal {

using Answers = std::optional<std::vector<Margin>>;

class SideBySide {
public:
    /// Gives no answers, or throws, if the system has no room.
    using SearchBundle = std::function<Answers(const Bundle&, const SolverOptions&, TotalsSearch&)>;

    /// Starts on the bundles in their order, unless that would not pay. The plan must outlive this.
    SideBySide(const Solver& solver, const std::vector<Bundle>& plan, SearchBundle search);
    SideBySide(const SideBySide&) = delete;
    SideBySide& operator=(const SideBySide&) = delete;
    ~SideBySide() { stop(); }

    /// Waits for a bundle's answers, and meanwhile reports its progress to these options. If none
    /// come, no thread is left, and this bundle and all later ones are the caller's to search.
    Answers wait_for(std::size_t bundle, const SolverOptions& options);

private:
    struct Job {
        std::promise<Answers> promise;
        std::future<Answers> answers = promise.get_future();
        std::atomic<double> done{0};
    };

    void work(unsigned threads);
    void stop();

    const Solver& solver_;
    const std::vector<Bundle>& plan_;
    SearchBundle search_;
    std::vector<Job> jobs_;
    std::atomic<std::size_t> next_job_{0};
    std::atomic<bool> stopped_{false};
    std::vector<std::thread> workers_;
};

}  // namespace cardsteal::internal
