#include "cardsteal/solver.hpp"

#ifdef __gnu_linux__
#include <sched.h>
#endif

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "cardsteal/error.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "src/nim_values.hpp"
#include "src/search/search.hpp"

namespace cardsteal {
namespace {

using internal::Scope;

// Calls `question(search, rules, start)` with one search from this start, unless the game is over.
template <class Answer, class Ask>
Answer ask(Solver& solver, const Position& start, const Answer& if_over, Ask question,
           Scope scope = Scope::results) {
    if (start.is_over(solver.rules())) return if_over;
    const internal::Task task{solver.rules(), solver.options(), internal::bounds_of(start), scope};
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of the unique_ptr.
    Answer answer = question(*internal::begin_search(task), solver.rules(), start);
    internal::report(task.options, 1);
    return answer;
}

}  // namespace

Shortcut shortcut(const Rules& rules, const Position& position) {
    if (rules.amounts().front() != 1) return Shortcut::stranded_cards;
    const auto [numerator, denominator] = rules.steal();
    const bool half_or_more =
        rules.rounding() == Rounding::up ? 2 * numerator >= denominator : numerator == denominator;
    if (!half_or_more) return Shortcut::small_steal;
    return position.is_over(rules) ? Shortcut::empty_table : Shortcut::proven;
}

bool takes_search(const Rules& rules, const Position& position, Wanted wanted) {
    if (wanted == Wanted::winners && shortcut(rules, position) == Shortcut::proven) return false;
    return !position.is_over(rules);
}

unsigned usable_cores() {
#ifdef __gnu_linux__
    // The standard library counts the machine's, even under `taskset` or in a container.
    if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return static_cast<unsigned>(CPU_COUNT(&cores));
    }
#endif
    return std::max(1U, std::thread::hardware_concurrency());
}

MoveValue best_for(Player mover, const std::vector<MoveValue>& moves) {
    if (moves.empty()) throw InvalidInput("no move is left");
    return *std::max_element(moves.begin(), moves.end(), [&](const auto& a, const auto& b) {
        return lead_of(mover, a.margin) < lead_of(mover, b.margin);
    });
}

Solver::Solver(Rules rules, SolverOptions options)
    : rules_(std::move(rules)),
      options_(std::move(options)),
      nim_values_(std::make_unique<internal::NimValues>(rules_)) {}

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

int Solver::nim_value(Cards pile) {
    if (pile < 0) throw InvalidInput("a pile cannot be negative: " + std::to_string(pile));
    return nim_values_->of(pile);
}

int Solver::nim_sum(const Position& position) { return nim_values_->sum(position.piles()); }

std::optional<NimCycle> Solver::nim_cycle() { return nim_values_->cycle(); }

Winner Solver::winner(const Position& position) {
    if (shortcut(rules_, position) == Shortcut::proven) return nim_values_->winner(position);
    return winner_by(solve_all({&position, 1}, Wanted::winners).front());
}

Explanation Solver::explain(const Position& position) {
    if (shortcut(rules_, position) != Shortcut::proven) {
        const Explanation if_over{winner_by(position.hands().margin()), {}, {}};
        return ask(*this, position, if_over, internal::explanation);
    }
    NimSum nim;
    for (const Cards pile : position.piles()) nim.values.push_back(nim_values_->of(pile));
    nim.sum = nim_values_->sum(position.piles());
    nim.cycle = nim_values_->cycle();
    return {nim_values_->winner(position), std::move(nim), nim_values_->winning_moves(position)};
}

Margin Solver::margin(const Position& position) { return solve_all({&position, 1}).front(); }

std::vector<MoveValue> Solver::move_values(const Position& position) {
    return ask(*this, position, std::vector<MoveValue>(), internal::move_values);
}

Analysis Solver::analyze(const Position& position) {
    const Analysis if_over{position.hands().margin(), position.hands(), {}, {}};
    return ask(*this, position, if_over, internal::analysis, Scope::whole_game);
}

Cost Solver::cost(const Position& position) const {
    return internal::cost_of(rules_, internal::bounds_of(position));
}

void Solver::check_limits(const Position& position) const {
    if (position.is_over(rules_)) return;
    internal::count_cards(position);  // Throws for too many cards or piles.
    // Most games of a file are far below the memory limit, which a rough bound shows much sooner.
    double most_bytes = 64;  // Two of the larger cells for each position, counted in any order.
    for (const Cards pile : position.piles()) most_bytes *= static_cast<double>(pile + 1);
    const auto room = std::min<std::uint64_t>(options_.memory_limit, 1U << 30);
    if (most_bytes <= static_cast<double>(room)) return;
    internal::check_memory({rules_, options_, internal::bounds_of(position)});
}

void Solver::check_limits(const Position& position, Wanted wanted) {
    if (takes_search(rules_, position, wanted)) {
        check_limits(position);
    } else {
        static_cast<void>(nim_sum(position));
    }
}

}  // namespace cardsteal
