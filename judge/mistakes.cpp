#include "judge/mistakes.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "cardsteal/game.hpp"
#include "cardsteal/position.hpp"
#include "cardsteal/rules.hpp"
#include "cardsteal/solver.hpp"
#include "judge/problem.hpp"
#include "judge/run.hpp"
#include "judge/runner.hpp"
#include "judge/trial.hpp"

namespace cardsteal::judge {
namespace {

Winner taro_if(bool condition) { return condition ? Winner::taro : Winner::jiro; }

// Combines the sizes, each reduced by `modulus`.
template <class Combine>
Cards fold(const Piles& piles, Combine combine, Cards modulus = max_cards + 1) {
    Cards result = 0;
    for (const Cards pile : piles) result = combine(result, pile % modulus);
    return result;
}

// The winners under these rules, with each pile reduced by `modulus`, where that takes no long
// search.
Winners play_out(const Problem& problem, const Rules& rules, Cards modulus = max_cards + 1) {
    std::vector<CaseId> ids;
    std::vector<Position> games;
    for (CaseId id = 0; id < problem.size(); ++id) {
        Piles piles = problem.piles(id);
        for (Cards& pile : piles) pile %= modulus;
        const bool small =
            piles.size() <= contest_piles && std::ranges::max(piles) <= contest_pile_size;
        Position game(std::move(piles));
        const Shortcut proof = shortcut(rules, game);
        if (!small && proof != Shortcut::proven && proof != Shortcut::empty_table) continue;
        ids.push_back(id);
        games.push_back(std::move(game));
    }
    Winners answers(problem.size());
    const std::vector<Margin> signs = Solver(rules).solve_all(games, Wanted::winners);
    for (std::size_t i = 0; i < ids.size(); ++i) answers[ids[i]] = winner_by(signs[i]);
    return answers;
}

// The smallest input on which both have an answer, and differ.
std::optional<CaseId> first_difference(const Winners& one, const Winners& other) {
    for (CaseId id = 0; id < one.size(); ++id) {
        if (one[id] && other[id] && one[id] != other[id]) return id;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Mistake> mistakes_in(const Problem& problem) {
    Winners truth;
    for (CaseId id = 0; id < problem.size(); ++id) truth.emplace_back(problem.winner(id));
    std::vector<Mistake> mistakes;
    const auto add_answers = [&](std::string_view name, std::string_view symptom, Winners answers) {
        const std::optional<CaseId> caught = first_difference(answers, truth);
        if (caught) mistakes.push_back({name, symptom, std::move(answers), *caught});
    };
    using Formula = std::function<Winner(const Piles&, Winner right)>;
    const auto add = [&](std::string_view name, std::string_view symptom, const Formula& formula) {
        Winners answers;
        for (CaseId id = 0; id < problem.size(); ++id) {
            answers.emplace_back(formula(problem.piles(id), problem.winner(id)));
        }
        add_answers(name, symptom, std::move(answers));
    };
    const std::bit_xor<> by_xor;
    const std::bit_or<> by_or;
    const std::plus<> by_sum;

    add("plain-xor", "XOR the sizes without reducing them",
        [&](const Piles& p, Winner) { return taro_if(fold(p, by_xor) != 0); });
    add("xor-mod-3", "XOR the sizes mod 3, or let a minimax take only 1 or 2 cards",
        [&](const Piles& p, Winner) { return taro_if(fold(p, by_xor, 3) != 0); });
    add("xor-mod-4", "use the contest's formula, which these rules break",
        [&](const Piles& p, Winner) { return taro_if(fold(p, by_xor, 4) != 0); });
    add("sum-mod-4", "add the sizes mod 4, as if they were one pile",
        [&](const Piles& p, Winner) { return taro_if(fold(p, by_sum, 4) % 4 != 0); });
    add("sum-parity", "only ask whether the total is odd",
        [&](const Piles& p, Winner) { return taro_if(fold(p, by_xor, 2) != 0); });
    add("any-pile", "let Taro win if he would win any one pile alone",
        [&](const Piles& p, Winner) { return taro_if(fold(p, by_or, 4) != 0); });
    add("last-mover-loses", "let the player who takes the last card lose",
        [&](const Piles& p, Winner) {
            return taro_if(fold(p, by_xor, 4) != (fold(p, by_or, 4) > 1 ? 0 : 1));
        });
    add("swapped-names", "swap Taro and Jiro", [](const Piles&, Winner right) {
        return right == Winner::draw ? right : taro_if(right == Winner::jiro);
    });
    add_answers("mod-4-then-play", "reduce the piles mod 4 and then search that smaller game",
                play_out(problem, problem.rules(), 4));
    add_answers("no-stealing", "leave out the steal",
                play_out(problem, Rules(problem.rules().amounts(), {0, 1})));
    add("always-taro", "always print Taro", [](const Piles&, Winner) { return Winner::taro; });
    add("always-jiro", "always print Jiro", [](const Piles&, Winner) { return Winner::jiro; });
    add("always-draw", "always print Draw", [](const Piles&, Winner) { return Winner::draw; });
    return mistakes;
}

std::optional<Mistake> diagnose(Runner& runner, const Trial& trial, std::vector<Mistake> suspects,
                                std::span<const CaseId> telling) {
    constexpr std::size_t least_answers = 20;  // Fewer fit some mistake by chance.
    if (!trial.failure || trial.failure->passed_alone) return std::nullopt;
    if (trial.failure->keeps_state) {
        return Mistake{
            "stale-state", "do not clear a memo, a global or a static between games", {}, 0};
    }
    const Run& failure = trial.failure->run;
    if (!failure.names_wrong_winner() || telling.size() < least_answers) return std::nullopt;
    const auto clear_by = [&](CaseId id, std::optional<Winner> answer) {
        std::erase_if(suspects, [&](const Mistake& suspect) {
            return !answer || (suspect.answers[id] && suspect.answers[id] != answer);
        });
    };
    for (const auto& [id, answer] : trial.answers) clear_by(id, answer.winner);

    // The telling cases test the suspects at large, and one case for each pair tells them apart.
    std::set<CaseId> wanted(telling.begin(), telling.end());
    for (const Mistake& one : suspects) {
        for (const Mistake& other : suspects) {
            if (const auto id = first_difference(one.answers, other.answers)) wanted.insert(*id);
        }
    }

    // The verdict is in, so a run that takes far longer than all before it is not worth the wait.
    double slowest = trial.slowest.seconds;
    for (const CaseId id : wanted) {
        if (suspects.empty() || trial.answers.contains(id)) continue;
        const std::optional<Run> run =
            runner.run_alone({id}, std::min(runner.limits.seconds, 0.5 + 10 * slowest));
        if (!run || run->winners.empty()) return std::nullopt;
        slowest = std::max(slowest, run->seconds);
        clear_by(id, run->winners.front());
    }
    if (suspects.size() != 1 || !suspects.front().answers[failure.game()]) return std::nullopt;
    return suspects.front();
}

}  // namespace cardsteal::judge
