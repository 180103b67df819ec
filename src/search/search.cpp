#include "src/search/search.hpp"

#include <new>

#include "src/search/handicap_search.hpp"
#include "src/search/limits.hpp"
#include "src/search/need_search.hpp"

namespace cardsteal::internal {

void Task::report(double done) const {
    if (options.progress && !options.progress(done)) throw Cancelled();
}

Cost Search::cost(const Rules& rules, const Position& start) {
    count_cards(start);
    return HandicapSearch::applies(rules, start) ? HandicapSearch::cost(rules, start)
                                                 : NeedSearch::cost(rules, start);
}

std::unique_ptr<Search> Search::begin(const Task& task) {
    const auto [positions, bytes, analysis_bytes] = cost(task.rules, task.start);
    const Demand demand{positions, task.scope == Scope::opening ? bytes : analysis_bytes};
    demand.check_against(task.options.memory_limit);
    try {
        if (!HandicapSearch::applies(task.rules, task.start)) {
            return std::make_unique<NeedSearch>(task);
        }
        return std::make_unique<HandicapSearch>(task);
    } catch (const std::bad_alloc&) {
        demand.refuse("which the system does not grant");
    }
}

}  // namespace cardsteal::internal
