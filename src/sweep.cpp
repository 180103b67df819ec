// Threads take slabs in turn and follow each other closely. A slab is cut into blocks by its
// second-largest pile, and a block starts once the slab before has finished the block after it.
// By then its children are ready, and what it overwrites is no longer read (docs/search.md).
#include "sweep.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <limits>
#include <thread>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "system_hints.hpp"

namespace cardsteal {
namespace {

constexpr int all_blocks = std::numeric_limits<int>::max();
constexpr Index cells_per_report = 1 << 16;

// What the threads share.
struct Pipeline {
    std::vector<std::atomic<int>> blocks_done;  // For each slab.
    std::atomic<int> next_slab{0};
    std::atomic<Index> cells_done{0};
    std::atomic<bool> stopped{false};
};

class Worker {
public:
    Worker(const Sweep& sweep, Pipeline& pipeline, bool reports)
        : sweep_(sweep),
          ranking_(sweep.ranking),
          pipeline_(pipeline),
          reports_(reports),
          levels_(ranking_.top() + 2) {
        levels_.back().in_hands = sweep.cards;
        levels_.back().cells = sweep.ring - just_emptied;
    }

    void work() {
        const int last = ranking_.start().back();
        for (int slab = pipeline_.next_slab++; slab <= last; slab = pipeline_.next_slab++) {
            fill_slab(slab);
        }
        if (reports_) wait_for(last, all_blocks);
    }

private:
    // The piles from the largest down to one of them, with their sizes chosen.
    struct Level {
        int size = -1;
        int in_hands = 0;
        Cell* cells = nullptr;
        std::span<const Child> children;
        std::vector<Child> room;  // For the children: push_back would cost a tenth of a sweep.
    };

    void fill_slab(int slab) {
        const std::size_t top = ranking_.top();
        choose(top, slab);
        if (top == 1) {
            fill_block(slab, top);  // With two piles a slab is a single row.
        } else {
            for (int block = 0; block <= largest_under(top); ++block) {
                if (slab > 0) wait_for(slab - 1, block + 2);
                choose(top - 1, block);
                fill_block(slab, top - 1);
                blocks_done(slab).store(block + 1, std::memory_order_release);
            }
        }
        blocks_done(slab).store(all_blocks, std::memory_order_release);
    }

    void fill_block(int slab, std::size_t pile) {
        fill_under(pile);
        const Cell* const cells = levels_[pile].cells;
        const Index length = ranking_.offsets(pile - 1)[largest_under(pile) + 1];
        sweep_.visit(ranking_.slab_rank(slab) + (cells - levels_[ranking_.top()].cells),
                     {cells + just_emptied, static_cast<std::size_t>(length)});
    }

    void fill_under(std::size_t pile) {
        const Level& level = levels_[pile];
        const int largest = largest_under(pile);
        if (pile > 1 && level.size > 0) {
            for (int size = 0; size <= largest; ++size) {
                choose(pile - 1, size);
                fill_under(pile - 1);
            }
            return;
        }
        // Below an empty pile all are empty, so a thousand small piles cost no more than a few.
        sweep_.kernel(sweep_.board, {level.cells, largest, level.in_hands, level.children});
        unreported_ += largest + 2;
        if (unreported_ >= cells_per_report) check_in();
    }

    void choose(std::size_t pile, int size) {
        const Level& above = levels_[pile + 1];
        Level& level = levels_[pile];
        level.size = size;
        level.in_hands = above.in_hands - size;
        level.cells = above.cells + ranking_.offsets(pile)[size];

        const std::span<const int> amounts = sweep_.board.amounts;
        level.room.resize(std::max(level.room.size(), above.children.size() + amounts.size()));
        Child* next = level.room.data();
        for (const auto [cells, sinking] : above.children) {
            *next++ = {cells + ranking_.offsets(pile + 1)[std::max<Index>(sinking, size)],
                       std::min<Index>(sinking, size)};
        }
        for (const int take : amounts) {
            if (take > size || size == above.size) break;  // Equal piles have the same moves.
            *next++ = {above.cells, take == size ? just_emptied : size - take};
        }
        level.children = {level.room.data(), next};
    }

    [[nodiscard]] int largest_under(std::size_t pile) const {
        return std::min(levels_[pile].size, ranking_.start()[pile - 1]);
    }

    std::atomic<int>& blocks_done(int slab) {
        return pipeline_.blocks_done[static_cast<std::size_t>(slab)];
    }

    void wait_for(int slab, int blocks) {
        while (blocks_done(slab).load(std::memory_order_acquire) < blocks) {
            check_in();
            std::this_thread::yield();
        }
    }

    void check_in() {
        if (pipeline_.stopped) throw Cancelled();
        if (unreported_ > 0) pipeline_.cells_done += std::exchange(unreported_, 0);
        const Index done = pipeline_.cells_done;
        if (!reports_ || done < reported_ + cells_per_report) return;
        reported_ = done;
        sweep_.report(static_cast<double>(done) / static_cast<double>(ranking_.ranks()));
    }

    const Sweep& sweep_;
    const Ranking& ranking_;
    Pipeline& pipeline_;
    bool reports_;
    std::vector<Level> levels_;  // One a pile, and an empty one above the largest.
    Index unreported_ = 0;
    Index reported_ = 0;
};

}  // namespace

void Sweep::run() const {
    const auto slabs = static_cast<std::size_t>(ranking.start().back()) + 1;
    Pipeline pipeline{.blocks_done = std::vector<std::atomic<int>>(slabs)};
    std::exception_ptr failure;
    const auto work = [&](bool reports) noexcept {
        try {
            Worker(*this, pipeline, reports).work();
        } catch (...) {
            if (!pipeline.stopped.exchange(true)) failure = std::current_exception();
        }
    };

    std::vector<std::thread> helpers;
    try {
        while (ranking.top() > 1 && helpers.size() + 1 < threads) {
            send_to_another_core(helpers.emplace_back(work, false));
        }
    } catch (const std::exception&) {
        // No more threads to be had. Those that started share all the slabs.
    }
    work(true);
    for (std::thread& helper : helpers) helper.join();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace cardsteal
