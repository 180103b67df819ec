// The literal rules and plain minimax. It shares no code and no idea with the library.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace oracle {

using Number = std::int64_t;

struct State {
    std::vector<Number> piles;
    std::array<Number, 2> hands{};  // Taro's, then Jiro's.
    std::size_t mover = 0;
    friend bool operator==(const State&, const State&) = default;
};

struct Hash {
    std::size_t operator()(const State& state) const {
        auto hash =
            static_cast<std::size_t>(state.hands[0] * 1009 + state.hands[1]) * 2 + state.mover;
        for (const Number pile : state.piles) {
            hash = hash * 1'000'003 + static_cast<std::size_t>(pile);
        }
        return hash;
    }
};

struct Option {
    std::size_t pile;
    int take;
    State after;
};

class Game {
public:
    Game() = default;
    Game(std::vector<int> amounts, Number numerator, Number denominator, bool round_up)
        : amounts_(std::move(amounts)),
          numerator_(numerator),
          denominator_(denominator),
          round_up_(round_up) {}

    [[nodiscard]] std::vector<Option> options(const State& state) const {
        std::vector<Option> found;
        for (std::size_t pile = 0; pile < state.piles.size(); ++pile) {
            for (const int take : amounts_) {
                if (take > state.piles[pile]) continue;
                State next = state;
                next.mover = 1 - state.mover;
                next.piles[pile] -= take;
                next.hands[state.mover] += take;
                if (next.piles[pile] == 0) {
                    const Number product = next.hands[next.mover] * numerator_;
                    Number stolen = product / denominator_;
                    if (round_up_ && product % denominator_ != 0) ++stolen;
                    next.hands[next.mover] -= stolen;
                    next.hands[state.mover] += stolen;
                }
                found.push_back({pile, take, std::move(next)});
            }
        }
        return found;
    }

    // The first of the best options.
    std::optional<Option> best(const State& state) {
        std::optional<Option> chosen;
        Number chosen_lead = 0;
        for (Option& option : options(state)) {
            const Number lead = state.mover == 0 ? margin(option.after) : -margin(option.after);
            if (chosen && lead <= chosen_lead) continue;
            chosen = std::move(option);
            chosen_lead = lead;
        }
        return chosen;
    }

    std::optional<Option> first_win(const State& state) {
        for (const Option& option : options(state)) {
            if (winner(option.after) == (state.mover == 0 ? "Taro" : "Jiro")) return option;
        }
        return std::nullopt;
    }

    Number margin(State state) {
        std::sort(state.piles.begin(), state.piles.end());  // No rule looks at their order.
        if (const auto known = margins_.find(state); known != margins_.end()) return known->second;
        const std::optional<Option> option = best(state);
        const Number result = option ? margin(option->after) : state.hands[0] - state.hands[1];
        return margins_[state] = result;
    }

    std::string winner(const State& state) {
        if (margin(state) == 0) return "Draw";
        return margin(state) > 0 ? "Taro" : "Jiro";
    }

private:
    std::vector<int> amounts_{1, 2, 3};
    Number numerator_ = 1;
    Number denominator_ = 2;
    bool round_up_ = true;
    std::unordered_map<State, Number, Hash> margins_;
};

// By their definition.
inline std::vector<int> nim_values(const std::vector<int>& amounts, int count) {
    std::vector<int> values;
    for (int pile = 0; pile < count; ++pile) {
        std::set<int> reached;
        for (const int take : amounts) {
            if (take <= pile) reached.insert(*(values.end() - take));
        }
        int value = 0;
        while (reached.contains(value)) ++value;
        values.push_back(value);
    }
    return values;
}

inline std::vector<std::vector<Number>> all_inputs() {
    std::vector<std::vector<Number>> inputs;
    inputs.reserve(28'561);
    for (Number n = 0; n < 28'561; ++n) {
        inputs.push_back({n / 2197 + 1, n / 169 % 13 + 1, n / 13 % 13 + 1, n % 13 + 1});
    }
    return inputs;
}

}  // namespace oracle
