#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/system.hpp"

namespace cardsteal::cli {

inline constexpr std::size_t max_output_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_resident_bytes = std::size_t{512} << 20;

struct Solution {
    std::vector<std::string> command;
    std::chrono::duration<double> timeout;
};

enum class Verdict : std::uint8_t {
    accepted,
    wrong_answer,
    runtime_error,
    time_limit,
    memory_limit,
    output_limit,
};

struct Run {
    Verdict verdict = Verdict::accepted;  ///< All but the answer is judged.
    int wait_status = 0;
    std::string output;
    std::string errors;
};

/// Runs a solution, one input at a time. It takes over its process: it adopts all orphans below,
/// which is how it finds a child that left its process group, and it kills them after each run.
class Runner {
public:
    explicit Runner(Solution solution);

    /// Throws if the solution cannot be started, and on SIGINT or SIGTERM.
    Run run(std::string_view input);

private:
    /// Reads the signals that have come. Throws on any but a child's exit.
    void take_signals();

    Solution solution_;
    Descriptor signals_;
};

}  // namespace cardsteal::cli
