// A target is a null-window test: is the margin at least this? These choose the next ones.
#pragma once

#include <array>
#include <cstddef>
#include <set>
#include <utility>

#include "cardsteal/position.hpp"

namespace cardsteal::internal {

/// Eight fill one AVX2 register. More would save a sweep now and then, but outgrow the cache.
inline constexpr std::size_t targets_per_sweep = 8;
using Targets = std::array<Margin, targets_per_sweep>;

/// The least and the greatest margin that each unsettled position can still have. All positions
/// meet the same targets, so no two windows overlap.
using Windows = std::set<std::pair<Margin, Margin>>;

/// Deals the targets out among the windows, and cuts each evenly. Margins come `step` apart.
Targets spread_targets(const Windows& windows, Margin step);

/// About how many sweeps will close them all.
double estimate_sweeps(const Windows& windows, Margin step);

}  // namespace cardsteal::internal
