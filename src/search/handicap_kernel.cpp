// The recurrence, proven in docs/search.md:
//
//     handicap(piles) = 2 (cards in hands + 1) - max over moves of handicap(child)
//
// A steal leads to a row's spare cell, which holds divisor * handicap - 2 bias.
#include "src/search/handicap_kernel.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <limits>

namespace cardsteal::internal {
namespace {

constexpr Handicap no_child = std::numeric_limits<Handicap>::min();

// The moves from the smallest pile form a chain, in which each cell waits for those before it.
// The amounts start with 1 to `Near`, and the cells that those reach stay in registers.
template <std::size_t Near>
struct HandicapRows : HandicapKernel {
    template <std::size_t Bytes>
    [[gnu::always_inline]] void fill(const Row& row) const {
        Handicap* const cells = ring + row.place;
        const Index gathered = gather_abreast<Bytes>(row);

        Handicap ceiling = 2 * (row.in_hands + 1);
        const Handicap first_child = gathered > 0 ? cells[0] : gather(row, 0);
        cells[0] = row.children.empty() ? row.in_hands + 1 : ceiling - first_child;
        cells[just_emptied] = divisor * cells[0] - 2 * bias;

        // The latest cells, newest first. The spare one may repeat: that changes no maximum.
        Handicap latest[Near];
        std::fill_n(latest, Near, cells[just_emptied]);
        const auto settle = [&](Index size, Handicap greatest) {
            for (const int take : amounts.subspan(Near)) {
                if (take > size) break;
                greatest = std::max(greatest, cells[take == size ? just_emptied : size - take]);
            }
            for (std::size_t back = Near - 1; back > 0; --back) {
                greatest = std::max(greatest, latest[back]);
                latest[back] = latest[back - 1];
            }
            ceiling -= 2;
            cells[size] = latest[0] = ceiling - std::max(greatest, latest[0]);
        };
        Index size = 1;
        for (; size < gathered; ++size) settle(size, cells[size]);
        for (; size <= row.largest; ++size) settle(size, gather(row, size));
    }

    // The greatest handicap that a move from the other piles leads to.
    [[nodiscard, gnu::always_inline]] Handicap gather(const Row& row, Index size) const {
        Handicap greatest = no_child;
        for (const Child child : row.children) {
            greatest = std::max(greatest, ring[child.beside(size, second_offsets)]);
        }
        return greatest;
    }

    // The same by vectors, for as many of the row's first cells as have their children side by
    // side. It leaves the results in those cells, and gives their number.
    template <std::size_t Bytes>
    [[nodiscard, gnu::always_inline]] Index gather_abreast(const Row& row) const {
        constexpr Index lanes = Bytes / sizeof(Handicap);
        if (row.abreast < lanes) {
            if constexpr (Bytes > 16) return gather_abreast<16>(row);
            return 0;
        }
        for (Index next = 0; next < row.abreast; next += 2 * lanes) {
            // Two vectors share a walk over the children. The last overlap, to stay in the row.
            const Index left = std::min(next, row.abreast - lanes);
            const Index right = std::min(next + lanes, row.abreast - lanes);
            Vector<Handicap, Bytes> on_left;
            on_left.lanes += no_child;
            auto on_right = on_left;
            for (const auto [place, sinking] : row.children) {
                const Handicap* const children = ring + (place + second_offsets[sinking]);
                on_left.raise_to(children + left);
                on_right.raise_to(children + right);
            }
            std::memcpy(ring + row.place + left, &on_left, Bytes);
            std::memcpy(ring + row.place + right, &on_right, Bytes);
        }
        return row.abreast;
    }
};

}  // namespace

RowFiller HandicapKernel::compiled_for(Simd simd) const {
    if (amounts.size() >= 3 && amounts[2] == 3) return compile_for(simd, HandicapRows<3>{*this});
    return compile_for(simd, HandicapRows<1>{*this});
}

}  // namespace cardsteal::internal
