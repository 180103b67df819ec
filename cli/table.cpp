#include <algorithm>
#include <numeric>

#include "cli/console.hpp"
#include "cli/request.hpp"
#include "cli/views.hpp"
#include "text/phrases.hpp"

namespace cardsteal::cli {
namespace {

using judge::Piles;

constexpr double max_table_games = 1e8;

// The games from `first` to `last`, with the last pile changing fastest.
struct Ranges {
    Piles first;
    Piles last;
    std::vector<std::size_t> varying{};  // The piles that have more than one size.

    [[nodiscard]] Cards sizes(std::size_t pile) const { return last[pile] - first[pile] + 1; }

    [[nodiscard]] double games() const {
        double games = 1;
        for (const std::size_t pile : varying) games *= static_cast<double>(sizes(pile));
        return games;
    }

    void step(Piles& piles) const {
        for (std::size_t i = varying.size(); i-- > 0;) {
            if (piles[varying[i]]++ < last[varying[i]]) return;
            piles[varying[i]] = first[varying[i]];
        }
    }

    // How many games ago this one came with two piles swapped; 0 if not within the last `most`.
    [[nodiscard]] std::size_t since_twin(const Piles& piles, std::size_t most) const {
        Cards stride = 1;
        for (std::size_t i = varying.size(); i > 1; --i) {
            const std::size_t left = varying[i - 2];
            const std::size_t right = varying[i - 1];
            const Cards gap = piles[left] - piles[right];
            if (gap > 0 && piles[right] >= first[left] && piles[left] <= last[right]) {
                const auto since = static_cast<std::size_t>(gap * stride * (sizes(right) - 1));
                if (since <= most) return since;
            }
            stride *= sizes(right);
        }
        return 0;
    }
};

Ranges parse_ranges(const std::vector<std::string>& words) {
    Ranges ranges;
    std::string before;
    for (const std::string& word : words) {
        const auto [first, last] = text::parse_pile_range(word);
        const std::string plain = text::normalize(word);
        text::check_not_grouped(std::exchange(before, plain), ' ', plain);
        if (first < last) ranges.varying.push_back(ranges.first.size());
        ranges.first.push_back(first);
        ranges.last.push_back(last);
    }
    if (const double games = ranges.games(); games > max_table_games) {
        const std::string count = games < 1e15 ? fmt::format("{:.0f}", games) : "over 10^15";
        throw LimitExceeded(
            fmt::format("a table has at most 10^8 games, and this one has {}", count));
    }
    return ranges;
}

// The answers of a table's games. Without margins, an answer has only its margin's sign.
class Table {
public:
    using Take = std::function<void(const Position& game, Margin answer)>;

    explicit Table(const Request& request)
        : solver(request.solver()),
          ranges(parse_ranges(request.operands)),
          largest(request.game.position(ranges.last)),
          with_margins(request.margin),
          by_nim_values_(largest.is_over(solver.rules()) ||
                         (!with_margins && shortcut(solver.rules(), largest) == Shortcut::proven)) {
        // Whatever is refused is refused now.
        if (!by_nim_values_) solver.check_limits(largest);
        static_cast<void>(solver.nim_sum(largest));
        progress.start("Solving", static_cast<std::size_t>(ranges.games()));
    }

    // Hands over the games of this part in order, each as soon as it can.
    void answer(const Ranges& part, const Take& take) {
        if (by_nim_values_) {
            answer_each(part, take);
        } else {
            answer_in_bands(part, take);
        }
    }

    Solver solver;
    const Ranges ranges;
    const Position largest;
    const bool with_margins;

private:
    void answer_each(const Ranges& part, const Take& take) {
        Position game = largest;
        Piles piles = part.first;
        for (auto left = static_cast<std::size_t>(part.games()); left > 0; --left) {
            game.set_piles(piles);
            if (game.is_over(solver.rules())) {
                take(game, game.hands().margin());
            } else {
                take(game, solver.winner(game) == Winner::taro ? 1 : -1);
            }
            progress.advance();
            part.step(piles);
        }
    }

    // A band is as many games as the solver is asked at once. Most games of a table are an earlier
    // one in another order, and those are not asked at all.
    void answer_in_bands(const Ranges& part, const Take& take) {
        constexpr std::size_t remembered = 1 << 22;
        const std::size_t band_size = (32 << 20) / (100 + sizeof(Cards) * part.first.size());
        const auto games = static_cast<std::size_t>(part.games());
        std::vector<std::int16_t> recent(std::min(games, remembered));
        Position game = largest;
        Piles to_ask = part.first;
        Piles to_tell = part.first;
        for (std::size_t asked = 0, told = 0; told < games;) {
            std::vector<Position> band;
            for (; asked < std::min(games, told + remembered) && band.size() < band_size; ++asked) {
                if (part.since_twin(to_ask, remembered) == 0) {
                    band.emplace_back(to_ask, game.hands(), game.turn());
                }
                part.step(to_ask);
            }
            std::vector<std::optional<std::int16_t>> answers(band.size());
            auto next = answers.begin();
            const auto tell_what_is_known = [&] {
                for (; told < asked; ++told, part.step(to_tell)) {
                    const std::size_t since = part.since_twin(to_tell, remembered);
                    if (since == 0 && !*next) return;
                    recent[told % remembered] =
                        since == 0 ? **next++ : recent[(told - since) % remembered];
                    game.set_piles(to_tell);
                    take(game, recent[told % remembered]);
                    progress.advance();
                }
            };
            progress.search_for(asked - told);
            tell_what_is_known();
            const Wanted wanted = with_margins ? Wanted::margins : Wanted::winners;
            solver.solve_all(band, wanted, [&](std::size_t index, Margin answer) {
                answers[index] = static_cast<std::int16_t>(answer);
                tell_what_is_known();
            });
        }
    }

    bool by_nim_values_;
};

void print_csv(Table& table) {
    for (std::size_t pile = 1; pile <= table.ranges.first.size(); ++pile) print("pile_{},", pile);
    print_line(table.with_margins ? "nim_sum,winner,margin" : "nim_sum,winner");
    std::string row;
    const auto add = [&](Cards number) {
        const fmt::format_int digits(number);
        row.append(digits.data(), digits.size());
    };
    table.answer(table.ranges, [&](const Position& game, Margin margin) {
        row.clear();
        for (const Cards pile : game.piles()) {
            add(pile);
            row += ',';
        }
        add(table.solver.nim_sum(game));
        row += ',';
        row += name(winner_by(margin));
        if (table.with_margins) {
            row += ',';
            add(margin);
        }
        print_line(row);
    });
}

void print_rows(Table& table) {
    const bool one_pile = table.ranges.first.size() == 1;
    const std::size_t digits = fmt::formatted_size("{}", std::ranges::max(table.ranges.last));
    const auto sizes = [&](const Piles& piles) {
        return fmt::format("{:>{}}", fmt::join(piles, " "), digits);
    };
    const Columns columns({one_pile ? "cards" : "piles", one_pile ? "nim value" : "XOR",
                           table.with_margins ? "result" : "winner"},
                          {{sizes(table.ranges.first), "",
                            table.with_margins ? text::outcome(max_search_cards) : ""}});
    if (one_pile) print_prose(text::describe_cycle(table.solver));
    if (const std::string why = text::why_unproven(table.solver.rules(), table.largest);
        !why.empty()) {
        print_prose("The nim values do not decide who wins. " + why);
    }
    columns.print_names();
    table.answer(table.ranges, [&](const Position& game, Margin margin) {
        columns.print_row(
            {sizes(game.piles()), fmt::to_string(table.solver.nim_sum(game)),
             table.with_margins ? text::outcome(margin) : std::string(name(winner_by(margin)))});
    });
}

// The games where just two piles vary. One too wide for the terminal comes in strips, one below the
// other.
class Grid {
public:
    explicit Grid(Table& table)
        : table_(table),
          ranges_(table.ranges),
          down_(ranges_.varying[0]),
          across_(ranges_.varying[1]) {
        if (table.with_margins) {
            const Hands hands = table.largest.hands();
            const Cards cards =
                std::accumulate(ranges_.last.begin(), ranges_.last.end(), hands.taro + hands.jiro);
            width_ = fmt::formatted_size("{:+}", cards);
        }
        strip_ = static_cast<Cards>(std::clamp<std::uint64_t>(
            (terminal_width() - label_width_) / (width_ + 1), 1, max_cards));
    }

    void print() const {
        print_legend();
        // Strips that are answered together share their searches, but wait in memory for their
        // turn.
        const Cards columns =
            strip_ * std::max<Cards>(1, 1'000'000 / ranges_.sizes(down_) / strip_);
        for (Ranges part = ranges_; part.first[across_] <= ranges_.last[across_];
             part.first[across_] += columns) {
            part.last[across_] = std::min(part.first[across_] + columns - 1, ranges_.last[across_]);
            print_strips(part);
        }
    }

private:
    void print_legend() const {
        std::string legend =
            fmt::format("Pile {} runs down, and pile {} across.", down_ + 1, across_ + 1);
        for (std::size_t pile = 0; pile < ranges_.first.size(); ++pile) {
            if (pile == down_ || pile == across_) continue;
            legend += fmt::format(" Pile {} holds {}.", pile + 1, ranges_.first[pile]);
        }
        print_prose(legend);
        if (table_.with_margins) {
            print_prose(
                "Each cell is Taro's final hand minus Jiro's: "
                "+4 is Taro by 4, and -2 is Jiro by 2.");
        } else {
            print_line(". Taro wins   J Jiro wins   = draw");
        }
    }

    void print_strips(const Ranges& part) const {
        const Cards first = part.first[across_];
        const Cards last = part.last[across_];
        std::vector<std::string> strips;
        for (Cards column = first; column <= last; ++column) {
            if ((column - first) % strip_ == 0) {
                strips.push_back('\n' + std::string(label_width_, ' '));
            }
            strips.back() += styled(Style::bold, fmt::format(" {:>{}}", column, width_));
        }
        for (std::string& strip : strips) strip += '\n';

        table_.answer(part, [&](const Position& game, Margin margin) {
            const Cards column = game.piles()[across_];
            const Cards place = (column - first) % strip_;
            std::string& strip = strips[static_cast<std::size_t>((column - first) / strip_)];
            if (place == 0) {
                strip +=
                    styled(Style::bold, fmt::format("{:>{}}", game.piles()[down_], label_width_));
            }
            strip += draw_cell(margin);
            if (place == strip_ - 1 || column == last) strip += '\n';
            // Only whole lines, or the status line would draw over their start.
            if (column == last) print_text(std::exchange(strips.front(), ""));
        });
        for (const std::string& strip : strips) print_text(strip);
    }

    // Taro wins most games, so his sign is the faintest: the pattern then shows without colour too.
    [[nodiscard]] std::string draw_cell(Margin margin) const {
        std::string sign = margin > 0 ? "." : "J";
        if (margin == 0) sign = "=";
        const std::string cell = fmt::format(
            " {:>{}}", table_.with_margins ? text::signed_margin(margin) : sign, width_);
        return margin > 0 ? cell : styled(margin < 0 ? Style::red : Style::yellow, cell);
    }

    Table& table_;
    const Ranges& ranges_;
    std::size_t down_;
    std::size_t across_;
    std::size_t label_width_ = fmt::formatted_size("{}", ranges_.last[down_]);
    std::size_t width_ = fmt::formatted_size("{}", ranges_.last[across_]);
    Cards strip_ = 1;  // Its columns.
};

}  // namespace

Status table(const Request& request) {
    Table games(request);
    if (request.csv) {
        print_csv(games);
    } else if (games.ranges.varying.size() == 2) {
        Grid(games).print();
    } else {
        print_rows(games);
    }
    return Status::done;
}

}  // namespace cardsteal::cli
