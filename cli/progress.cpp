#include "cli/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

#include "cardsteal/solver.hpp"
#include "cli/console.hpp"

namespace cardsteal::cli {

constexpr double seconds_between_drawings = 0.1;
constexpr double seconds_before_status = 0.7;

std::string describe_seconds(double seconds) {
    if (seconds < 90) return fmt::format("{:.0f} s", std::ceil(seconds));
    const long long minutes = std::llround(seconds / 60);
    if (minutes < 60) return fmt::format("{} min", minutes);
    return fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

void Progress::add(std::size_t steps) {
    done_ += steps;
    show();
}

SolverOptions Progress::watching(SolverOptions options) {
    options.progress = [this](double done) {
        flush();  // What is printed should not wait for a search, or be lost to Ctrl-C.
        if (done <= 0) search_started_ = Clock::now();
        if (done >= 1) ++searches_;
        searched_ = done;
        add(done >= 1 ? std::exchange(search_steps_, 0) : 0);
        return true;
    };
    return options;
}

std::string Progress::draw_bar(double done, double spent) const {
    std::string figures = fmt::format("{:2.0f}%", std::floor(100 * done));
    if (done > 0) {
        figures += fmt::format(" {} left", describe_seconds(spent * (1 - done) / done));
    }
    // The length allows for the longest figures, so that it does not change with them.
    const std::size_t length = std::clamp<std::size_t>(status_columns(), 36, 56) - 32;
    const std::string bar(static_cast<std::size_t>(done * static_cast<double>(length)), '#');
    return fmt::format("{} [{:<{}}] {}", label_, bar, length, figures);
}

void Progress::show() {
    if (seconds_since(shown_) < seconds_between_drawings) return;
    shown_ = Clock::now();
    if (seconds_spent() < seconds_before_status || status_columns() == 0) return;

    std::string line;
    if (steps_ > 0) {
        const double done =
            (static_cast<double>(done_) + searched_ * static_cast<double>(search_steps_)) /
            static_cast<double>(steps_);
        line = draw_bar(std::min(done, 1.0), seconds_spent());
    } else if (const double spent = seconds_since(search_started_);
               searched_ > 0 && searched_ < 1 && spent > 0.5) {
        line = draw_bar(searched_, spent);
    } else if (done_ > 0) {
        line = fmt::format("{}: {} {} done", label_, done_, unit_);
    } else if (searches_ > 0) {
        line = fmt::format("{}: {} searches done", label_, searches_);
    } else {
        line = fmt::format("{}...", label_);
    }
    show_status(line.substr(0, status_columns()));
}

}  // namespace cardsteal::cli
