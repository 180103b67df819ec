// What all methods share: a pass over the rows, and the means to write a kernel that fills one.
#pragma once

#include <cstddef>
#include <cstring>
#include <functional>
#include <span>

#include "src/search/ranking.hpp"
#include "src/search/search.hpp"

namespace cardsteal::internal {

/// Where a move leads, while the lower piles are still open. The pile that the move shrank sinks
/// past the larger ones among them, as in an insertion sort. In the row `? 5 7`,
/// taking 3 from the 7 leads to `? 4 5`: the 5 is settled as the largest pile, and the 4 sinks.
struct Child {
    Index place;    ///< The sum of the offsets of the piles that are settled.
    Index sinking;  ///< The size of the one that is not.

    /// Its place when the smallest pile holds `size`. Up to `sinking`, these lie side by side.
    [[nodiscard]] Index place_at(Index size, const Index* second_offsets) const {
        return size <= sinking ? place + second_offsets[sinking] + size
                               : place + second_offsets[size] + sinking;
    }
};

/// The positions that differ only in the smallest pile. Before them lies a spare cell, at
/// `just_emptied`, for the first position as a steal reaches it.
struct SweepRow {
    Index place;   ///< Of the position where the smallest pile is empty.
    int largest;   ///< The smallest pile runs from 0 to this.
    int in_hands;  ///< The cards in both hands while it is empty.

    // One vector can load a move's results for several cells, where those lie side by side. In the
    // row 0 5 7 to 3 5 7, taking 3 from the 5 leads to 0 2 7, 1 2 7 and 2 2 7, which do, and then
    // to 2 3 7 in another row. The three moves from the 7 leave at least 4, and so stay in one row
    // each.
    Index vector_cells;           ///< The first cells, which every move keeps side by side: here 3.
    std::size_t vector_children;  ///< The first moves, which keep all cells side by side: here 3.

    std::span<const Child> children;  ///< The moves from the other piles.
};

/// The contest's amounts, for which the kernels have a quicker way.
inline bool are_one_to_three(std::span<const int> amounts) {
    return amounts.size() == 3 && amounts.back() == 3;
}

/// Fills a row's cells from those of its children.
using RowFiller = std::function<void(const SweepRow&)>;

template <class Number, std::size_t Bytes>
struct Vector {
    using Lanes [[gnu::vector_size(Bytes)]] = Number;
    Lanes lanes{};

    /// Keeps in each lane the greater of it and its counterpart.
    [[gnu::always_inline]] void raise_to(const Vector& other) {
        const Lanes theirs = other.lanes;
        const Lanes ours = lanes;
        lanes = theirs > ours ? theirs : ours;
    }

    [[gnu::always_inline]] void raise_to(const Number* numbers) {
        Lanes other;
        std::memcpy(&other, numbers, Bytes);
        raise_to(Vector{other});
    }

    /// Straight from `lanes`, GCC would write two halves, and the next cell's load would stall.
    [[gnu::always_inline]] void write_to(Number* numbers) const {
        const Lanes whole = lanes;
        std::memcpy(numbers, &whole, Bytes);
    }
};

/// Calls `kernel.fill<Bytes>`, which must be inlined to get the instructions of its width. It works
/// on copies, so the compiler knows that writing a cell does not change them.
template <class Kernel>
RowFiller compile_for([[maybe_unused]] Simd simd, const Kernel& kernel) {
#ifdef __x86_64__
    if (simd == Simd::wide) {
        return [kernel](const SweepRow& row) __attribute__((target("avx2"))) {
            Kernel(kernel).template fill<32>(SweepRow(row));
        };
    }
#endif
    return [kernel](const SweepRow& row) { Kernel(kernel).template fill<16>(SweepRow(row)); };
}

/// One pass over every position within some bounds, children before parents. It knows where the
/// cells are, but not what they hold.
struct Sweep {
    const Task& task;
    const Ranking& ranking;
    RowFiller fill;
    /// If set, sees each finished block once, before the ring reuses it, on any of the threads.
    std::function<void(Block)> visit;
    double done_before = 0;  ///< Of the task, for its progress callback.
    double share = 0.99;     ///< What this pass adds to that. 1 must mean finished.

    void run() const;
};

}  // namespace cardsteal::internal
