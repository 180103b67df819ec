#include "ranking.hpp"

#include <algorithm>
#include <utility>

namespace cardsteal {
namespace {

std::vector<int> largest_piles(const Position& position, std::size_t count) {
    std::vector<int> piles(std::max(count, position.piles().size()));
    std::transform(position.piles().begin(), position.piles().end(), piles.begin(),
                   [](Cards pile) { return static_cast<int>(pile); });
    std::sort(piles.begin(), piles.end());
    piles.erase(piles.begin(), piles.end() - static_cast<Index>(count));
    return piles;
}

std::vector<int> sorted_start(const Position& start) {
    const auto in_play = std::count_if(start.piles().begin(), start.piles().end(),
                                       [](Cards pile) { return pile > 0; });
    return largest_piles(start, std::max<std::size_t>(2, static_cast<std::size_t>(in_play)));
}

// table[pile][size] counts the ways to fill piles 0 to `pile` with the last one below `size`,
// and `spare` more for each row.
template <class Number>
std::vector<std::vector<Number>> count_below(const std::vector<int>& start, Number spare) {
    std::vector<std::vector<Number>> table(start.size());
    for (std::size_t pile = 0; pile < start.size(); ++pile) {
        std::vector<Number>& below = table[pile];
        below.resize(static_cast<std::size_t>(start[pile]) + 2, pile == 0 ? spare : 0);
        for (std::size_t size = 1; size < below.size(); ++size) {
            const Number ending_here =
                pile == 0 ? 1 : table[pile - 1][std::min(size, table[pile - 1].size() - 1)];
            below[size] = below[size - 1] + ending_here;
        }
    }
    return table;
}

// A move reaches back as many slabs as the largest amount. The ring holds just that many: the
// farthest child is the one cell that its parent overwrites, and nothing else reads it by then.
std::size_t slabs_in_ring(const Rules& rules, const std::vector<int>& start) {
    return static_cast<std::size_t>(std::min(rules.amounts().back(), start.back() + 1));
}

}  // namespace

Ranking::Size Ranking::measure(const Rules& rules, const Position& start) {
    const std::vector<int> piles = sorted_start(start);
    const std::vector<double> slabs = count_below(piles, 1.0).back();
    return {.positions = count_below(piles, 0.0).back().back(),
            .ranks = slabs.back(),
            .ring = slabs.back() - slabs[slabs.size() - 1 - slabs_in_ring(rules, piles)]};
}

Ranking::Ranking(const Rules& rules, const Position& start)
    : start_(sorted_start(start)),
      offsets_(count_below(start_, Index{1})),
      slab_ranks_(offsets_.back()) {
    // The last slabs are the largest. They lie end to end, and each lends its place to earlier
    // ones.
    std::vector<Index>& places = offsets_.back();
    places.pop_back();
    const std::size_t in_ring = slabs_in_ring(rules, start_);
    const Index first = slab_ranks_[places.size() - in_ring];
    for (std::size_t slab = places.size(); slab-- > 0;) {
        const std::size_t heir = slab + in_ring;
        places[slab] = heir < places.size() ? places[heir] : slab_ranks_[slab] - first;
    }
}

Index Ranking::rank(const Position& position) const {
    const std::vector<int> piles = largest_piles(position, start_.size());
    Index rank = slab_rank(piles.back());
    for (std::size_t pile = 0; pile < top(); ++pile) rank += offsets(pile)[piles[pile]];
    return rank;
}

}  // namespace cardsteal
