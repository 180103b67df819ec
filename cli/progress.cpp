#include "cli/progress.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "cli/console.hpp"

namespace cardsteal::cli {

std::string describe_seconds(double seconds) {
    if (seconds < 90) return fmt::format("{:.0f} s", std::ceil(seconds));
    const long minutes = std::lround(seconds / 60);
    if (minutes < 60) return fmt::format("{} min", minutes);
    return fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

void ProgressBar::show(double done) {
    if (done <= 0) {
        started_ = std::chrono::steady_clock::now();
        next_drawing_ = 1;
    }
    if (done >= 1) hide();
    if (done >= 1 || seconds_spent() < next_drawing_) return;
    next_drawing_ = seconds_spent() + 0.1;
    flush();  // Earlier answers should not wait for slow work, or be lost to Ctrl-C.
    if (isatty(STDERR_FILENO) != 1) return;

    constexpr std::size_t length = 24;
    const std::string bar(static_cast<std::size_t>(done * length), '#');
    const std::string line =
        fmt::format("{} [{:<{}}] {:2.0f}%  {} left", label_, bar, length, std::floor(100 * done),
                    describe_seconds(seconds_left(done)));
    width_drawn_ = std::max(width_drawn_, line.size());
    remark(fmt::format("\r{:<{}}", line, width_drawn_));
}

void ProgressBar::hide() {
    if (width_drawn_ > 0) remark(fmt::format("\r{:{}}\r", "", std::exchange(width_drawn_, 0)));
}

double ProgressBar::seconds_spent() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
}

double ProgressBar::seconds_left(double done) const { return seconds_spent() * (1 - done) / done; }

}  // namespace cardsteal::cli
