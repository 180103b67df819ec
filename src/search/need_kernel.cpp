// The recurrence, proven in docs/search.md. A move leaves the opponent's hand alone, so the mover
// gets their way if that hand is below the opponent's need in some child:
//
//     need(piles, mover) = cards in hands + 1 - max over moves of need(child, opponent)
//
// A steal does change that hand. It leads to a row's spare cell, whose needs allow for the loss.
#include "src/search/need_kernel.hpp"

#include <algorithm>
#include <cstring>

namespace cardsteal::internal {
namespace {

// A cell's needs, held in SIMD registers of `Bytes` bytes.
template <std::size_t Bytes>
class Needs {
public:
    [[gnu::always_inline]] void raise_to(const NeedCell& cell) {
        for (std::size_t part = 0; part < parts; ++part) {
            parts_[part].raise_to(&cell.needs[part * lanes]);
        }
    }

    // With the greatest needs among a position's children here, writes the position's own.
    [[gnu::always_inline]] void write_parent(NeedCell& parent, int in_hands) const {
        for (std::size_t part = 0; part < parts; ++part) {
            Lanes needs = static_cast<Need>(in_hands + 1) - parts_[part].lanes;
            needs = needs > 0 ? needs : 0;
            // Taro's needs come from Jiro's and his from Taro's: swap the lanes of each pair.
            // NOLINTNEXTLINE(modernize-use-auto): GCC 12 deduces a scalar.
            const Pairs pairs = reinterpret_cast<Pairs>(needs);
            const Pairs swapped = pairs << 16 | pairs >> 16;
            std::memcpy(&parent.needs[part * lanes], &swapped, Bytes);
        }
    }

private:
    using Lanes = typename Vector<Need, Bytes>::Lanes;
    using Pairs [[gnu::vector_size(Bytes)]] = std::uint32_t;
    static constexpr std::size_t parts = sizeof(NeedCell) / Bytes;
    static constexpr std::size_t lanes = Bytes / sizeof(Need);

    Vector<Need, Bytes> parts_[parts];
};

// With no move left, a hand h of `in_hands` cards leads by 2h - in_hands.
NeedCell game_over(const Targets& targets, int in_hands) {
    const auto to_lead_by = [&](Margin lead) {
        return static_cast<Need>(std::clamp<Margin>((lead + in_hands + 1) / 2, 0, in_hands + 1));
    };
    NeedCell cell{};
    for (std::size_t target = 0; target < targets.size(); ++target) {
        cell.needs[NeedCell::lane(target, Player::taro)] = to_lead_by(targets[target]);
        cell.needs[NeedCell::lane(target, Player::jiro)] = to_lead_by(1 - targets[target]);
    }
    return cell;
}

}  // namespace

void NeedKernel::fill_spare(const Row& row) const {
    const auto& needs = ring[row.place].needs;
    std::transform(needs.begin(), needs.end(), ring[row.place + just_emptied].needs.begin(),
                   [&](Need need) { return before_steal[need]; });
}

// Fills `Width` cells of a row, from the one where the smallest pile holds `first`.
template <std::size_t Bytes, Index Width>
void NeedKernel::fill_strip(const Row& row, Index first) const {
    NeedCell* const cells = ring + row.place;
    Needs<Bytes> greatest[std::size_t{Width}];

    // Moves from the other piles.
    for (const Child child : row.children) {
        if (first + Width - 1 <= child.sinking) {
            const NeedCell* const leftmost = ring + child.beside(first, second_offsets);
            for (Index i = 0; i < Width; ++i) greatest[i].raise_to(leftmost[i]);
        } else {
            for (Index i = 0; i < Width; ++i) {
                greatest[i].raise_to(ring[child.beside(first + i, second_offsets)]);
            }
        }
    }

    // Moves from the smallest pile, whose children are the cells just written.
#pragma GCC unroll 4
    for (Index i = 0; i < Width; ++i) {
        const Index size = first + i;
        for (const int take : amounts) {
            if (take >= size) {
                if (take == size) greatest[i].raise_to(cells[just_emptied]);
                break;
            }
            greatest[i].raise_to(cells[size - take]);
        }
        greatest[i].write_parent(cells[size], row.in_hands - static_cast<int>(size));
    }
}

template <std::size_t Bytes>
void NeedKernel::fill(const Row& row) const {
    if (row.children.empty()) {
        for (int size = 0; size <= row.largest; ++size) {
            ring[row.place + size] = game_over(targets, row.in_hands - size);
        }
        fill_spare(row);
        return;
    }
    fill_strip<Bytes, 1>(row, 0);
    fill_spare(row);
    // The last cell goes alone: if the two smallest piles tie, both have children in this row.
    Index size = 1;
    for (; size + 4 <= row.largest; size += 4) fill_strip<Bytes, 4>(row, size);
    for (; size <= row.largest; ++size) fill_strip<Bytes, 1>(row, size);
}

RowFiller NeedKernel::compiled_for(Simd simd) const { return compile_for(simd, *this); }

}  // namespace cardsteal::internal
