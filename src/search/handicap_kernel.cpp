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

using Children = std::span<const Child>;

// The moves from the smallest pile form a chain, in which each cell waits for those before it. The
// latest cell stays in a register, and for the contest's amounts all three that a move can reach.
template <bool TakesOneToThree>
struct HandicapRows : HandicapKernel {
    static constexpr std::size_t in_registers = TakesOneToThree ? 3 : 1;

    template <std::size_t Bytes>
    [[gnu::always_inline]] void fill(const Row& row) const {
        // First the moves from the other piles, by vectors as far as those go.
        Handicap* const cells = ring + row.place;
        const bool vectored = gather_by_vectors<Bytes>(row);
        const Index abreast = vectored ? row.abreast : 0;
        const auto gather_rest = [&](Index size) {
            Handicap greatest = vectored ? cells[size] : no_child;
            for (const Child child : row.children.subspan(vectored ? row.level : 0)) {
                greatest = std::max(greatest, ring[child.beside(size, second_offsets)]);
            }
            return greatest;
        };

        Handicap ceiling = 2 * (row.in_hands + 1);
        const Handicap first_child = vectored ? cells[0] : gather_rest(0);
        cells[0] = row.children.empty() ? row.in_hands + 1 : ceiling - first_child;
        cells[just_emptied] = divisor * cells[0] - 2 * bias;

        // Newest first. The spare cell may repeat: that changes no maximum.
        Handicap latest[in_registers];
        std::fill_n(latest, in_registers, cells[just_emptied]);
        const auto settle = [&](Index size, Handicap greatest) {
            for (const int take : amounts.subspan(in_registers)) {
                if (TakesOneToThree || take > size) break;
                greatest = std::max(greatest, cells[take == size ? just_emptied : size - take]);
            }
            for (std::size_t back = in_registers - 1; back > 0; --back) {
                greatest = std::max(greatest, latest[back]);
                latest[back] = latest[back - 1];
            }
            ceiling -= 2;
            cells[size] = latest[0] = ceiling - std::max(greatest, latest[0]);
        };
        Index size = 1;
        for (; size < abreast; ++size) settle(size, cells[size]);
        for (; size <= row.largest; ++size) settle(size, gather_rest(size));
    }

    // Leaves in each cell the greatest of those children that lie side by side. False, with
    // nothing done, if too few do to fill a vector.
    template <std::size_t Bytes>
    [[nodiscard, gnu::always_inline]] bool gather_by_vectors(const Row& row) const {
        if (row.abreast < Index{Bytes / sizeof(Handicap)}) {
            if constexpr (Bytes > 16) return gather_by_vectors<16>(row);
            return false;
        }
        gather<Bytes>(ring + row.place, row.children.first(row.level), row.abreast,
                      row.largest + 1);
        gather<Bytes>(ring + row.place, row.children, 0, row.abreast);
        return true;
    }

    // Two vectors share each walk over the children. The last ones reach back, to stay in the row.
    template <std::size_t Bytes>
    [[gnu::always_inline]] void gather(Handicap* cells, Children children, Index begin,
                                       Index end) const {
        constexpr Index lanes = Bytes / sizeof(Handicap);
        for (Index next = begin; next < end; next += 2 * lanes) {
            const Index left = std::min(next, end - lanes);
            const Index right = std::min(next + lanes, end - lanes);
            Vector<Handicap, Bytes> on_left;
            on_left.lanes += no_child;
            auto on_right = on_left;
            for (const auto [place, sinking] : children) {
                const Handicap* const first = ring + (place + second_offsets[sinking]);
                on_left.raise_to(first + left);
                on_right.raise_to(first + right);
            }
            std::memcpy(cells + left, &on_left, Bytes);
            std::memcpy(cells + right, &on_right, Bytes);
        }
    }
};

}  // namespace

RowFiller HandicapKernel::compiled_for(Simd simd) const {
    if (amounts.size() == 3 && amounts.back() == 3) {
        return compile_for(simd, HandicapRows<true>{*this});
    }
    return compile_for(simd, HandicapRows<false>{*this});
}

}  // namespace cardsteal::internal
