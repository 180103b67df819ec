#include "cli/judge/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <random>
#include <set>

namespace cardsteal::cli {
namespace {

using Piles = std::vector<Cards>;
using Formula = std::function<Winner(const Piles&)>;

// Searches each of the 1,820 sorted inputs once.
Formula perfect(const Rules& rules) {
    return [solver = std::make_shared<Solver>(rules),
            known = std::map<Piles, Winner>()](Piles piles) mutable {
        std::sort(piles.begin(), piles.end());
        const auto [entry, is_new] = known.try_emplace(piles);
        if (is_new) entry->second = solver->winner(Position(piles));
        return entry->second;
    };
}

Winner taro_if(bool condition) { return condition ? Winner::taro : Winner::jiro; }

Cards xor_mod(const Piles& p, Cards m) { return (p[0] % m) ^ (p[1] % m) ^ (p[2] % m) ^ (p[3] % m); }
Cards or_mod(const Piles& p, Cards m) { return (p[0] % m) | (p[1] % m) | (p[2] % m) | (p[3] % m); }
Cards sum(const Piles& p) { return p[0] + p[1] + p[2] + p[3]; }

struct KnownMistake {
    std::string_view name;
    std::string_view symptom;
    Formula formula;
};

std::vector<KnownMistake> known_mistakes(const Rules& rules, const Formula& right) {
    return {
        {"plain-xor", "XOR the sizes without reducing them",
         [](const Piles& p) { return taro_if((p[0] ^ p[1] ^ p[2] ^ p[3]) != 0); }},
        {"xor-mod-3", "XOR the sizes mod 3",
         [](const Piles& p) { return taro_if(xor_mod(p, 3) != 0); }},
        {"xor-mod-4", "use the contest's formula, which these rules break",
         [](const Piles& p) { return taro_if(xor_mod(p, 4) != 0); }},
        {"sum-mod-4", "add the sizes mod 4, as if they were one pile",
         [](const Piles& p) { return taro_if(sum(p) % 4 != 0); }},
        {"sum-parity", "only ask whether the total is odd",
         [](const Piles& p) { return taro_if(sum(p) % 2 != 0); }},
        {"any-pile", "let Taro win if he would win any one pile alone",
         [](const Piles& p) { return taro_if(or_mod(p, 4) != 0); }},
        {"last-mover-loses", "let the player who takes the last card lose",
         [](const Piles& p) { return taro_if(xor_mod(p, 4) != (or_mod(p, 4) > 1 ? 0 : 1)); }},
        {"swapped-names", "swap Taro and Jiro",
         [&](const Piles& p) {
             return right(p) == Winner::draw ? Winner::draw : taro_if(right(p) == Winner::jiro);
         }},
        {"no-stealing", "leave out the steal", perfect(Rules(rules.amounts(), {0, 1}))},
        {"always-taro", "always print Taro", [](const Piles&) { return Winner::taro; }},
        {"always-jiro", "always print Jiro", [](const Piles&) { return Winner::jiro; }},
        {"always-draw", "always print Draw", [](const Piles&) { return Winner::draw; }},
    };
}

std::vector<CaseId> find_cases(const std::vector<Piles>& inputs, const std::vector<Piles>& wanted) {
    std::vector<CaseId> ids(wanted.size());
    std::ranges::transform(wanted, ids.begin(), [&](const Piles& piles) {
        return static_cast<CaseId>(std::ranges::find(inputs, piles) - inputs.begin());
    });
    return ids;
}

}  // namespace

Problem::Problem(const Rules& rules) {
    const auto answers_of = [&](const Formula& formula) {
        Answers given(inputs.size());
        std::ranges::transform(inputs, given.begin(), std::cref(formula));
        return given;
    };
    const Formula right = perfect(rules);
    answers = answers_of(right);
    for (const auto& [name, symptom, formula] : known_mistakes(rules, right)) {
        Answers given = answers_of(formula);
        if (given != answers) mistakes.push_back({name, symptom, std::move(given)});
    }
}

std::string Problem::input_text(CaseId id) const {
    return fmt::to_string(fmt::join(inputs[id], " "));
}

std::vector<CaseId> Problem::samples() const {
    return find_cases(inputs, {{1, 1, 1, 1}, {1, 2, 3, 2}, {3, 6, 12, 4}});
}

std::vector<CaseId> Problem::all_cases() const {
    std::vector<CaseId> ids(inputs.size());
    std::iota(ids.begin(), ids.end(), 0);
    return ids;
}

std::vector<CaseId> Problem::chosen_cases() const {
    std::set<CaseId> chosen;
    for (const CaseId id : samples()) chosen.insert(id);
    for (const CaseId id : find_cases(inputs, {{13, 13, 13, 13}, {1, 1, 1, 13}, {13, 1, 1, 1}})) {
        chosen.insert(id);
    }
    for (const Mistake& mistake : mistakes) {
        chosen.insert(first_difference(mistake.answers, answers));
    }

    std::map<Winner, std::vector<CaseId>> spare;
    for (const CaseId id : all_cases()) {
        if (!chosen.contains(id)) spare[answers[id]].push_back(id);
    }
    const auto times_chosen = [&](const auto& outcome) {
        return std::ranges::count(chosen, outcome.first, [&](CaseId id) { return answers[id]; });
    };
    std::mt19937_64 random(102);  // Fixed, so that the set is the same every time.
    while (chosen.size() < 40) {
        const auto rarest = std::ranges::min_element(spare, {}, times_chosen);
        std::vector<CaseId>& ids = rarest->second;
        std::swap(ids[random() % ids.size()], ids.back());
        chosen.insert(ids.back());
        ids.pop_back();
        if (ids.empty()) spare.erase(rarest);
    }
    return {chosen.begin(), chosen.end()};
}

CaseId first_difference(const Answers& one, const Answers& other) {
    return static_cast<CaseId>(std::ranges::mismatch(one, other).in1 - one.begin());
}

}  // namespace cardsteal::cli
