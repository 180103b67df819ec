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

Cards total_of(const Piles& piles) { return std::accumulate(piles.begin(), piles.end(), Cards{0}); }

// The games from `first` to `last`, with the last pile changing fastest.
struct Ranges {
    Piles first;
    Piles last;
    std::vector<std::size_t> varying{};  // The piles that have more than one size.
    Piles strides{};                     // How many games pass before a pile changes.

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

    // How many games come before this one.
    [[nodiscard]] Cards place_of(const Piles& piles) const {
        Cards place = 0;
        for (const std::size_t pile : varying) place += (piles[pile] - first[pile]) * strides[pile];
        return place;
    }

    // 5 3 is a twin of the earlier game 3 5, if the ranges hold that too. This gives how many games
    // earlier a swap of the i-th varying pile with one to its left leads, or else 0. The nearest
    // pile comes first, as that twin's answer is likeliest to be in the cache.
    [[nodiscard]] Cards back_to_twin(const Piles& piles, std::size_t i) const {
        const std::size_t right = varying[i];
        while (i-- > 0) {
            const std::size_t left = varying[i];
            if (piles[left] > piles[right] && piles[left] <= last[right] &&
                piles[right] >= first[left]) {
                return (piles[left] - piles[right]) * (strides[left] - strides[right]);
            }
        }
        return 0;
    }

    // The games with so many cards on the table, but no twin of an earlier one.
    void list_total(Cards cards, const std::function<void(const Piles&)>& take) const {
        Piles piles = first;
        const auto deal = [&](const auto& self, std::size_t i, Cards to_deal, Cards room) -> void {
            if (i == varying.size()) return take(piles);
            const std::size_t pile = varying[i];
            room -= sizes(pile) - 1;  // What the later piles can take.
            for (Cards more = std::max<Cards>(0, to_deal - room);
                 more <= to_deal && more < sizes(pile); ++more) {
                piles[pile] = first[pile] + more;
                if (back_to_twin(piles, i) == 0) self(self, i + 1, to_deal - more, room);
            }
        };
        deal(deal, 0, cards - total_of(first), total_of(last) - total_of(first));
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
    ranges.strides.resize(words.size(), 1);
    for (std::size_t pile = words.size(); pile-- > 1;) {
        ranges.strides[pile - 1] = ranges.strides[pile] * ranges.sizes(pile);
    }
    return ranges;
}

// The answers of a table's games. Without margins, an answer has only its margin's sign.
//
// One search answers all the games with one total of cards. So the totals are solved in turn, as
// far as the games asked for need. A table begins with its smallest total, so it begins at once.
class Table {
public:
    explicit Table(const Request& request)
        : solver(request.solver()),
          ranges(parse_ranges(request.operands)),
          largest(request.game.position(ranges.last)),
          with_margins(request.margin),
          game_(largest) {
        const bool takes_search =
            !largest.is_over(solver.rules()) &&
            (with_margins || shortcut(solver.rules(), largest) != Shortcut::proven);
        // Whatever is refused is refused now.
        if (takes_search) solver.check_limits(largest);
        static_cast<void>(solver.nim_sum(largest));
        if (takes_search) {
            answers_.reset(new Answer[games_]);  // Unset, it takes no memory until it is used.
            unsolved_ = total_of(ranges.first);
        }
        progress.start("Solving", takes_search ? 2 * games_ : games_);  // Half are the searches'.
    }

    // Calls `take` with each game and its answer, in order.
    void for_each(const auto& take) {
        Piles piles = ranges.first;
        for (std::size_t left = games_; left > 0; --left) {
            take(game_, answer(piles));
            ranges.step(piles);
        }
    }

    // Ask in order, so that a twin is known, unless just two piles vary: then no twin has a twin.
    Margin answer(const Piles& piles) {
        progress.advance();
        game_.set_piles(piles);
        if (answers_) return look_up(piles);
        if (with_margins) return game_.hands().margin();  // Every game is over.
        const Winner winner = solver.winner(game_);
        if (winner == Winner::draw) return 0;
        return winner == Winner::taro ? 1 : -1;
    }

    Solver solver;
    const Ranges ranges;
    const Position largest;
    const bool with_margins;

private:
    using Answer = std::int16_t;

    Answer& kept(Cards place) { return answers_[static_cast<std::size_t>(place)]; }

    Answer look_up(const Piles& piles) {
        while (unsolved_ <= total_of(piles)) solve_total(unsolved_++);
        const Cards place = ranges.place_of(piles);
        Cards back = 0;
        for (std::size_t i = ranges.varying.size(); back == 0 && i-- > 1;) {
            back = ranges.back_to_twin(piles, i);
        }
        return kept(place) = kept(place - back);
    }

    void solve_total(Cards cards) {
        std::vector<Position> games;
        ranges.list_total(cards, [&](const Piles& piles) {
            games.emplace_back(piles, game_.hands(), game_.turn());
        });
        const Cards totals = total_of(ranges.last) - total_of(ranges.first) + 1;
        progress.search_for(games_ / static_cast<std::size_t>(totals));
        solver.solve_all(games, with_margins ? Wanted::margins : Wanted::winners,
                         [&](std::size_t game, Margin answer) {
                             kept(ranges.place_of(games[game].piles())) =
                                 static_cast<Answer>(answer);
                         });
    }

    std::size_t games_ = static_cast<std::size_t>(ranges.games());
    Cards unsolved_ = 0;                 // The least total that is not yet solved.
    std::unique_ptr<Answer[]> answers_;  // In order; none where nothing takes a search.
    Position game_;                      // It keeps its storage from game to game.
};

void print_csv(Table& table) {
    for (std::size_t pile = 1; pile <= table.ranges.first.size(); ++pile) print("pile_{},", pile);
    print_line(table.with_margins ? "nim_sum,winner,margin" : "nim_sum,winner");
    std::string row;
    const auto add = [&](Cards number) {
        const fmt::format_int digits(number);
        row.append(digits.data(), digits.size());
    };
    table.for_each([&](const Position& game, Margin margin) {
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
    table.for_each([&](const Position& game, Margin margin) {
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
            const Cards cards =
                total_of(ranges_.last) + table.largest.hands().taro + table.largest.hands().jiro;
            width_ = fmt::formatted_size("{:+}", cards);
        }
        strip_ = static_cast<Cards>(std::clamp<std::uint64_t>(
            (terminal_width() - label_width_) / (width_ + 1), 1, max_cards));
    }

    void print() const {
        print_legend();
        const Cards last = ranges_.last[across_];
        for (Cards first = ranges_.first[across_]; first <= last; first += strip_) {
            print_strip(first, std::min(first + strip_ - 1, last));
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

    void print_strip(Cards first, Cards last) const {
        // A terminal must get whole lines, or the status line would draw over their start.
        const auto print_cells = [&](std::string line, const auto& cell) {
            for (Cards column = first; column <= last; ++column) {
                line += cell(column);
                if (line.size() > 1 << 16) print_text(std::exchange(line, ""));
            }
            print_line(line);
        };
        print_cells('\n' + std::string(label_width_, ' '), [&](Cards column) {
            return styled(Style::bold, fmt::format(" {:>{}}", column, width_));
        });
        for (Piles piles = ranges_.first; piles[down_] <= ranges_.last[down_]; ++piles[down_]) {
            print_cells(styled(Style::bold, fmt::format("{:>{}}", piles[down_], label_width_)),
                        [&](Cards column) {
                            piles[across_] = column;
                            return draw_cell(table_.answer(piles));
                        });
        }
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
