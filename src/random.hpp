#pragma once

#include <cstddef>
#include <random>

namespace cardsteal::internal {

/// The standard fixes the engine's output but not the distributions', and a seed must mean the
/// same game everywhere. For counts this small the remainder's bias is below 2^-40.
inline std::size_t draw_below(std::size_t count, std::mt19937_64& random) {
    return static_cast<std::size_t>(random() % count);
}

}  // namespace cardsteal::internal
