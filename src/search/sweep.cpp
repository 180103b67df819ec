// The order of a sweep. A worker chooses the sizes of the piles from the largest down, until only
// the smallest is open. That is a row, which a kernel fills. The comments follow the position
// 3 5 7, with moves of 1 to 3 cards: it lies in slab 7, in its block 5, in the row `? 5 7`.
//
// Threads take slabs in turn and follow each other closely. Block 5 of slab 7 starts once slab 6
// has finished its block 6. By then its children are ready, and what it overwrites is no longer
// read (docs/search.md).
#include "src/search/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <limits>
#include <span>
#include <thread>
#include <utility>
#include <vector>

#include "cardsteal/solver.hpp"
#include "src/search/ranking.hpp"
#include "src/search/search.hpp"
#include "src/system_hints.hpp"

namespace cardsteal::internal {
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
          amounts_(sweep.task.rules.amounts()),
          pipeline_(pipeline),
          reports_(reports),
          prefixes_(ranking_.top() + 2) {
        for (std::size_t pile = 0; pile <= ranking_.top(); ++pile) {
            prefixes_[pile].offsets = ranking_.offsets(pile);
        }
        prefixes_.back().in_hands = sweep.task.bounds.cards;
        prefixes_.back().place = -just_emptied;
        prefixes_.back().vector_cells = ranking_.piles().back() + 1;
    }

    void work() {
        const int last = ranking_.piles().back();
        for (int slab = pipeline_.next_slab++; slab <= last; slab = pipeline_.next_slab++) {
            fill_slab(slab);
        }
        if (reports_) wait_for(last, all_blocks);
    }

private:
    // The piles from the largest down to one of them, with their sizes chosen: `? ? 7`, and then
    // `? 5 7`. It is a row once only the smallest pile is open.
    struct Prefix : SweepRow {
        int size = -1;
        const Index* offsets = nullptr;  // Of the pile chosen last.
        std::vector<Child> storage;  // For the children: push_back would cost a tenth of a sweep.
    };

    void fill_slab(int slab) {
        const std::size_t top = ranking_.top();
        choose(top, slab);
        if (top == 1) {
            fill_block(slab, top);  // With two piles a slab is a single row.
        } else {
            for (int block = 0; block <= prefixes_[top].largest; ++block) {
                if (slab > 0) wait_for(slab - 1, block + 2);
                choose(top - 1, block);
                fill_block(slab, top - 1);
                blocks_done(slab).store(block + 1, std::memory_order_release);
            }
        }
        blocks_done(slab).store(all_blocks, std::memory_order_release);
    }

    // Fills the block whose last chosen pile is this one, and shows it to the visitor.
    void fill_block(int slab, std::size_t pile) {
        fill_under(pile);
        if (!sweep_.visit) return;
        const Prefix& block = prefixes_[pile];
        const Index within_slab = block.place - prefixes_[ranking_.top()].place;
        sweep_.visit({.rank = ranking_.slab_rank(slab) + within_slab,
                      .place = block.place + just_emptied,
                      .cells = ranking_.offsets(pile - 1)[block.largest + 1]});
    }

    // Fills every row under this pile's prefix. Under `? ? 7` those are `? 0 7`, `? 1 7` and so on.
    void fill_under(std::size_t pile) {
        const Prefix& prefix = prefixes_[pile];
        if (pile > 1 && prefix.size > 0) {
            for (int size = 0; size <= prefix.largest; ++size) {
                choose(pile - 1, size);
                fill_under(pile - 1);
            }
            return;
        }
        // Below an empty pile all are empty, so a thousand small piles cost no more than a few.
        sweep_.fill(prefix);
        unreported_ += prefix.largest + 2;
        if (unreported_ >= cells_per_report) check_in();
    }

    // Extends the prefix above by one pile of this size, and works out where each move from the
    // chosen piles leads. All the rows below share that work, so no position is ever sorted.
    // Here `? ? 7` becomes `? 5 7`.
    [[gnu::always_inline]] void choose(std::size_t pile, int size) {
        const Prefix& above = prefixes_[pile + 1];
        Prefix& prefix = prefixes_[pile];
        const std::size_t most = above.children.size() + amounts_.size();
        if (prefix.storage.size() < most) prefix.storage.resize(most);

        // The moves from the 7 left 6, 5 or 4 sinking. The greater of that and the 5 settles as the
        // largest pile, and the other sinks on: `? 5 6`, `? 5 5` and `? 4 5`.
        Child* next = prefix.storage.data();
        const Index* const offsets = above.offsets;
        for (const auto [place, sinking] : above.children) {
            *next++ = sinking >= size ? Child{place + offsets[sinking], size}
                                      : Child{place + offsets[size], sinking};
        }
        // A game has only so many cards, though the bounds of several together may hold more.
        const int in_hands = above.in_hands - size;
        const int largest = std::min({size, in_hands, ranking_.piles()[pile - 1]});
        Index vector_cells = std::min<Index>(above.vector_cells, largest + 1);
        // The 5 adds its own moves: `? 4 7`, `? 3 7` and `? 2 7`. A second 7 would only repeat
        // some.
        if (size != above.size) {
            for (const int take : amounts_) {
                if (take > size) break;
                const Index left = take == size ? just_emptied : size - take;
                *next++ = {above.place, left};
                vector_cells = std::min(vector_cells, left + 1);
            }
        }
        prefix.size = size;
        prefix.place = above.place + prefix.offsets[size];
        prefix.largest = largest;
        prefix.in_hands = in_hands;
        prefix.vector_cells = vector_cells;
        // A move can be read as vectors as long as the row's own pile stays the smallest. The 7
        // shrinks to no less than 4, so in a row that ends by `4 5 7` that holds for all the 7's
        // moves, which stand first.
        prefix.vector_children = above.vector_cells > largest ? above.children.size() : 0;
        prefix.children = {prefix.storage.data(), next};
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

    // Stops if another worker has, and lets the caller's thread report the progress of all.
    void check_in() {
        if (pipeline_.stopped) throw Cancelled();
        if (unreported_ > 0) pipeline_.cells_done += std::exchange(unreported_, 0);
        const Index done = pipeline_.cells_done;
        if (!reports_ || done < reported_ + cells_per_report) return;
        reported_ = done;
        const double part = static_cast<double>(done) / static_cast<double>(ranking_.ranks());
        report(sweep_.task.options, sweep_.done_before + sweep_.share * part);
    }

    const Sweep& sweep_;
    const Ranking& ranking_;
    std::span<const int> amounts_;
    Pipeline& pipeline_;
    bool reports_;
    std::vector<Prefix> prefixes_;  // One a pile, and an empty one above the largest.
    Index unreported_ = 0;
    Index reported_ = 0;
};

// A thread pays once a slab outweighs the handshakes, and the whole sweep the thread's start. With
// two piles a slab is a single row, which no other can follow closely.
unsigned useful_threads(const Ranking& ranking, const SolverOptions& options) {
    const Index slab = ranking.ranks() / (ranking.piles().back() + 1);
    const Index useful = std::min(ranking.ranks() / 50'000, slab / 1'000);
    if (useful < 2 || ranking.top() == 1) return 1;
    return static_cast<unsigned>(std::min<std::int64_t>(useful, most_threads(options)));
}

}  // namespace

void Sweep::run() const {
    const auto slabs = static_cast<std::size_t>(ranking.piles().back()) + 1;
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
        for (unsigned left = useful_threads(ranking, task.options); left > 1; --left) {
            send_to_another_core(helpers.emplace_back(work, false));
        }
    } catch (const std::exception&) {
        // No more threads to be had. Those that started share all the slabs.
    }
    work(true);
    for (std::thread& helper : helpers) helper.join();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace cardsteal::internal
