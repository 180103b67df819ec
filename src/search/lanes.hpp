// A kernel for cells of many lanes. Each lane answers a question of its own about the same piles,
// so a move is one vector maximum for all of them. A recurrence says what the lanes hold.
#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <span>

#include "src/search/ranking.hpp"
#include "src/search/sweep.hpp"

namespace cardsteal::internal {

/// One AVX2 register. A wider cell would save a sweep now and then, but outgrow the cache.
inline constexpr std::size_t cell_bytes = 32;

template <class Number>
struct alignas(cell_bytes) Cell : std::array<Number, cell_bytes / sizeof(Number)> {};

/// A Recurrence has a type `Number`, and three functions:
///
///     game_over(in_hands)                          the cell of a position without a move
///     after_steal(number)                          a lane of a cell as a steal reaches it
///     to_parent(greatest, first_lane, in_hands)    turns the children's maximum into their parent
template <class Recurrence>
struct LaneKernel {
    using Number = typename Recurrence::Number;

    Recurrence recurrence;
    Cell<Number>* ring;
    const Index* second_offsets;
    std::span<const int> amounts;
    bool takes_one_to_three = are_one_to_three(amounts);

    template <std::size_t Bytes>
    [[gnu::always_inline]] void fill(const SweepRow& row) const {
        Cell<Number>* const cells = ring + row.place;
        if (row.children.empty()) {
            for (int size = 0; size <= row.largest; ++size) {
                cells[size] = recurrence.game_over(row.in_hands - size);
            }
            fill_spare_cell(cells);
            return;
        }
        fill_strip<Bytes, 1>(row, 0);
        fill_spare_cell(cells);
        // The last cell goes alone: if the two smallest piles tie, both have children in this row.
        Index size = 1;
        for (; size + 4 <= row.largest; size += 4) fill_strip<Bytes, 4>(row, size);
        for (; size <= row.largest; ++size) fill_strip<Bytes, 1>(row, size);
    }

private:
    // The greatest of some cells, lane by lane, in SIMD registers of `Bytes` bytes.
    template <std::size_t Bytes>
    class Greatest {
    public:
        [[gnu::always_inline]] Greatest() {
            for (auto& part : parts_) part.lanes += std::numeric_limits<Number>::min();
        }

        [[gnu::always_inline]] void raise_to(const Cell<Number>& cell) {
            for (std::size_t part = 0; part < parts; ++part) {
                parts_[part].raise_to(&cell[part * lanes]);
            }
        }

        [[gnu::always_inline]] void raise_to(const Greatest& other) {
            for (std::size_t part = 0; part < parts; ++part) {
                parts_[part].raise_to(other.parts_[part]);
            }
        }

        /// Becomes the parent of the cells that it has seen.
        [[gnu::always_inline]] void write_parent(const Recurrence& rule, Cell<Number>& parent,
                                                 int in_hands) {
            for (std::size_t part = 0; part < parts; ++part) {
                rule.to_parent(parts_[part], part * lanes, in_hands);
                parts_[part].write_to(&parent[part * lanes]);
            }
        }

    private:
        static constexpr std::size_t parts = cell_bytes / Bytes;
        static constexpr std::size_t lanes = Bytes / sizeof(Number);

        Vector<Number, Bytes> parts_[parts];
    };

    [[gnu::always_inline]] void fill_spare_cell(Cell<Number>* cells) const {
        for (std::size_t lane = 0; lane < cells->size(); ++lane) {
            cells[just_emptied][lane] = recurrence.after_steal(cells[0][lane]);
        }
    }

    // A move from one of the other piles, for a strip of cells.
    template <std::size_t Bytes, std::size_t Width>
    [[gnu::always_inline]] void raise_to_child(Greatest<Bytes> (&greatest)[Width], Child child,
                                               Index first) const {
        constexpr Index width = Width;
        if (first + width - 1 <= child.sinking) {
            const Cell<Number>* const leftmost = ring + child.place_at(first, second_offsets);
            for (Index i = 0; i < width; ++i) greatest[i].raise_to(leftmost[i]);
        } else {
            for (Index i = 0; i < width; ++i) {
                greatest[i].raise_to(ring[child.place_at(first + i, second_offsets)]);
            }
        }
    }

    // The moves from the smallest pile, for one cell.
    template <std::size_t Bytes>
    [[gnu::always_inline]] void raise_within_row(Greatest<Bytes>& greatest,
                                                 const Cell<Number>* cells, Index size) const {
        for (const int take : amounts) {
            if (take >= size) {
                if (take == size) greatest.raise_to(cells[just_emptied]);
                break;
            }
            greatest.raise_to(cells[size - take]);
        }
    }

    // Fills `Width` cells of a row, from the one where the smallest pile holds `first`.
    template <std::size_t Bytes, Index Width>
    [[gnu::always_inline]] void fill_strip(const SweepRow& row, Index first) const {
        Cell<Number>* const cells = ring + row.place;
        Greatest<Bytes> greatest[std::size_t{Width}];

        for (const Child child : row.children) raise_to_child(greatest, child, first);

        // Moves from the smallest pile, whose children are the cells just written. With the
        // contest's amounts that needs no loop, and the strip's own cells stay in their registers.
        const bool is_unrolled = takes_one_to_three && first > 3;
#pragma GCC unroll 4
        for (Index i = 0; i < Width; ++i) {
            const Index size = first + i;
            if (is_unrolled) {
#pragma GCC unroll 3
                for (Index take = 3; take > 0; --take) {
                    take > i ? greatest[i].raise_to(cells[size - take])
                             : greatest[i].raise_to(greatest[i - take]);
                }
            } else {
                raise_within_row(greatest[i], cells, size);
            }
            greatest[i].write_parent(recurrence, cells[size],
                                     row.in_hands - static_cast<int>(size));
        }
    }
};

}  // namespace cardsteal::internal
