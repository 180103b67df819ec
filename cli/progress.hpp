#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

namespace cardsteal::cli {

/// "40 s", "3 min" or "2 h 5 min".
std::string describe_seconds(double seconds);

/// How a command's work is going, be it one search or thousands. While that lasts, it writes out
/// the answers that are ready, and soon shows a status line on a terminal's standard error.
class Progress {
public:
    /// Starts the clock for work of so many steps, or 0 if nobody knows how many.
    void start(std::string_view label, std::size_t steps = 0);
    /// Cheap enough for every line of a file.
    void advance() {
        if (++done_ % 1024 == 0) show();
    }
    void show_steps(std::size_t done) {
        done_ = done;
        show();
    }
    /// The next search will answer so many steps.
    void search_for(std::size_t steps) {
        searched_to_ = done_ + steps;
        searched_ = 0;
    }
    /// For a Solver's progress callback.
    void show_search(double done);

    [[nodiscard]] double seconds_spent() const { return seconds_since(started_); }

private:
    using Clock = std::chrono::steady_clock;
    static double seconds_since(Clock::time_point then) {
        return std::chrono::duration<double>(Clock::now() - then).count();
    }

    void show();

    std::string_view label_ = "Searching";
    std::size_t steps_ = 0;
    std::size_t done_ = 0;
    std::size_t searches_ = 0;
    std::size_t searched_to_ = 0;  // The step that the search under way will reach.
    double searched_ = 0;          // Its part that is done.
    Clock::time_point started_ = Clock::now();
    Clock::time_point search_started_ = started_;
    Clock::time_point shown_ = started_;
};

/// There is one status line, and so one of these.
inline Progress progress;

}  // namespace cardsteal::cli
