#pragma once

#include <chrono>
#include <string>
#include <utility>

namespace cardsteal::cli {

/// "40 s", "3 min" or "2 h 5 min".
std::string describe_seconds(double seconds);

/// A bar with the time left, on a terminal's standard error, for work that lasts over a second.
class ProgressBar {
public:
    explicit ProgressBar(std::string label) : label_(std::move(label)) {}

    /// 0 starts the clock, and 1 takes the bar away.
    void show(double done);
    void hide();

    [[nodiscard]] double seconds_spent() const;
    [[nodiscard]] double seconds_left(double done) const;

private:
    std::string label_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    double next_drawing_ = 1;
    std::size_t width_drawn_ = 0;
};

}  // namespace cardsteal::cli
