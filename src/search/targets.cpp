#include "src/search/targets.hpp"

#include <algorithm>
#include <cmath>

namespace cardsteal::internal {

Targets spread_targets(const Windows& windows, Margin step) {
    Targets targets{};
    Margin used = 0;
    auto windows_left = static_cast<Margin>(windows.size());
    for (const auto& [low, high] : windows) {
        const Margin margins = (high - low) / step + 1;
        const Margin ration = (std::ssize(targets) - used + windows_left - 1) / windows_left;
        const Margin cuts = std::min(ration, margins - 1);
        for (Margin cut = 1; cut <= cuts; ++cut) {
            targets[static_cast<std::size_t>(used++)] = low + cut * margins / (cuts + 1) * step;
        }
        --windows_left;
    }
    return targets;
}

// A sweep yields most when each target halves a window of its own.
double estimate_sweeps(const Windows& windows, Margin step) {
    double bits = 0;
    for (const auto& [low, high] : windows) bits += std::log2((high - low) / step + 1);
    const auto cut = static_cast<double>(std::min(windows.size(), targets_per_sweep));
    return std::ceil(bits / (cut * std::log2(targets_per_sweep / cut + 1)));
}

}  // namespace cardsteal::internal
