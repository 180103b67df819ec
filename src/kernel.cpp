// The recurrence, proven in docs/search.md. A move leaves the opponent's hand alone, so the mover
// gets their way if that hand is below the opponent's need in some child:
//
//     need(piles, mover) = cards in hands + 1 - max over moves of need(child, opponent)
//
// A steal does change that hand. It leads to a row's spare cell, whose needs allow for the loss.
#include "kernel.hpp"

#include <algorithm>
#include <cstring>

namespace cardsteal {
namespace {

// A cell's needs, held in SIMD registers of `Bytes` bytes.
template <std::size_t Bytes>
class Needs {
public:
    [[gnu::always_inline]] void raise_to(const Cell& cell) {
        for (std::size_t part = 0; part < parts; ++part) {
            Lanes other;
            std::memcpy(&other, &cell.needs[part * lanes], Bytes);
            parts_[part] = other > parts_[part] ? other : parts_[part];
        }
    }

    // With the greatest needs among a position's children here, writes the position's own.
    [[gnu::always_inline]] void write_parent(Cell& parent, int in_hands) const {
        for (std::size_t part = 0; part < parts; ++part) {
            Lanes needs = static_cast<Need>(in_hands + 1) - parts_[part];
            needs = needs > 0 ? needs : 0;
            // Taro's needs come from Jiro's and his from Taro's: swap the lanes of each pair.
            // NOLINTNEXTLINE(modernize-use-auto): GCC 12 deduces a scalar.
            const Pairs pairs = reinterpret_cast<Pairs>(needs);
            const Pairs swapped = pairs << 16 | pairs >> 16;
            std::memcpy(&parent.needs[part * lanes], &swapped, Bytes);
        }
    }

private:
    using Lanes [[gnu::vector_size(Bytes)]] = Need;
    using Pairs [[gnu::vector_size(Bytes)]] = std::uint32_t;
    static constexpr std::size_t parts = sizeof(Cell) / Bytes;
    static constexpr std::size_t lanes = Bytes / sizeof(Need);

    Lanes parts_[parts] = {};
};

// With no move left, a hand h of `in_hands` cards leads by 2h - in_hands.
Cell game_over(const Targets& targets, int in_hands) {
    const auto to_lead_by = [&](Margin lead) {
        return static_cast<Need>(std::clamp<Margin>((lead + in_hands + 1) / 2, 0, in_hands + 1));
    };
    Cell cell{};
    for (std::size_t target = 0; target < targets.size(); ++target) {
        cell.needs[Cell::lane(target, Player::taro)] = to_lead_by(targets[target]);
        cell.needs[Cell::lane(target, Player::jiro)] = to_lead_by(1 - targets[target]);
    }
    return cell;
}

[[gnu::always_inline]] inline void fill_spare(const Board& board, Cell* cells) {
    std::transform(cells->needs.begin(), cells->needs.end(), cells[just_emptied].needs.begin(),
                   [&](Need need) { return board.before_steal[need]; });
}

// Fills `Width` cells of a row, from the one where the smallest pile holds `first`.
template <std::size_t Bytes, Index Width>
[[gnu::always_inline]] inline void fill_strip(const Board& board, const Row& row, Index first) {
    const Index* const second = board.second_offsets;
    Needs<Bytes> greatest[std::size_t{Width}];

    // Moves from the other piles. Until the smallest pile outgrows the one that a move shrank,
    // the children lie side by side, as their parents do.
    for (const auto [cells, sinking] : row.children) {
        if (first + Width - 1 <= sinking) {
            const Cell* const leftmost = cells + second[sinking] + first;
            for (Index i = 0; i < Width; ++i) greatest[i].raise_to(leftmost[i]);
        } else {
            for (Index i = 0; i < Width; ++i) {
                const Index size = first + i;
                greatest[i].raise_to(
                    cells[second[std::max(size, sinking)] + std::min(size, sinking)]);
            }
        }
    }

    // Moves from the smallest pile, whose children are the cells just written.
#pragma GCC unroll 4
    for (Index i = 0; i < Width; ++i) {
        const Index size = first + i;
        for (const int take : board.amounts) {
            if (take >= size) {
                if (take == size) greatest[i].raise_to(row.cells[just_emptied]);
                break;
            }
            greatest[i].raise_to(row.cells[size - take]);
        }
        greatest[i].write_parent(row.cells[size], row.in_hands - static_cast<int>(size));
    }
}

// The arguments are copies, so the compiler knows that writing a cell does not change them.
template <std::size_t Bytes>
[[gnu::always_inline]] inline void fill_row(const Board board, const Row row) {
    if (row.children.empty()) {
        for (int size = 0; size <= row.largest; ++size) {
            row.cells[size] = game_over(board.targets, row.in_hands - size);
        }
        fill_spare(board, row.cells);
        return;
    }
    fill_strip<Bytes, 1>(board, row, 0);
    fill_spare(board, row.cells);
    // The last cell goes alone: if the two smallest piles tie, both have children in this row.
    Index size = 1;
    for (; size + 4 <= row.largest; size += 4) fill_strip<Bytes, 4>(board, row, size);
    for (; size <= row.largest; ++size) fill_strip<Bytes, 1>(board, row, size);
}

void fill_row_16(const Board& board, const Row& row) { fill_row<16>(board, row); }

#ifdef __x86_64__
[[gnu::target("avx2")]] void fill_row_32(const Board& board, const Row& row) {
    fill_row<32>(board, row);
}
#endif

}  // namespace

const std::vector<Kernel>& kernels() {
    static const std::vector<Kernel> runnable = [] {
        std::vector<Kernel> found{fill_row_16};
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx2")) found.push_back(fill_row_32);
#endif
        return found;
    }();
    return runnable;
}

}  // namespace cardsteal
