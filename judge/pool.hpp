#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "judge/verdict.hpp"
#include "os/process.hpp"

namespace cardsteal::judge {

inline constexpr std::size_t max_output_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_resident_bytes = std::size_t{512} << 20;

/// Runs a solution on many cases at once. One thread watches them all.
struct Pool {
    const Problem& problem;
    os::Launch launch;
    double timeout;  ///< In seconds.
    std::size_t jobs;
    std::function<void()> tick;  ///< Called about every 10 ms, or more often.

    /// Hands the runs to `take` in the order of `cases`, with the first 4 KiB of what they wrote.
    /// Once it returns false, or anything throws, the other runs are killed. It heeds signals.
    void run(std::span<const CaseId> cases, const std::function<bool(const Run&)>& take) const;
};

}  // namespace cardsteal::judge
