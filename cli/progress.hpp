#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

#include "cardsteal/solver.hpp"
#include "cli/console.hpp"

namespace cardsteal::cli {

/// "40 s", "3 min" or "2 h 5 min".
std::string describe_seconds(double seconds);

/// The status line of one search or of thousands, which shows on a terminal if the work lasts.
class Progress {
public:
    /// Starts the clock for work of so many steps, or 0 if nobody knows how many.
    explicit Progress(std::string_view label, std::size_t steps = 0, const char* unit = "games")
        : label_(label), unit_(unit), steps_(steps) {}
    ~Progress() { show_status(""); }

    /// Cheap enough for every line of a file.
    void advance() {
        if (++done_ % 1024 == 0) show();
    }
    void add(std::size_t steps);
    /// The next search counts for so many steps.
    void search_for(std::size_t steps) {
        search_steps_ = steps;
        searched_ = 0;
    }
    /// These options, with a callback that shows each search here.
    SolverOptions watching(SolverOptions options = {});

    [[nodiscard]] double seconds_spent() const { return seconds_since(started_); }

private:
    using Clock = std::chrono::steady_clock;

    static double seconds_since(Clock::time_point then) {
        return std::chrono::duration<double>(Clock::now() - then).count();
    }

    [[nodiscard]] std::string draw_bar(double done, double spent) const;
    void show();

    std::string_view label_;
    std::string_view unit_;
    std::size_t steps_;
    std::size_t done_ = 0;
    std::size_t searches_ = 0;
    std::size_t search_steps_ = 0;  // What the search under way counts for.
    double searched_ = 0;           // The part of that search that is done.
    Clock::time_point started_ = Clock::now();
    Clock::time_point search_started_ = started_;
    Clock::time_point shown_ = started_;
};

}  // namespace cardsteal::cli
