// The margins of a file's games, with one search a game: the baseline for searches that are shared.
#include <cardsteal/cardsteal.hpp>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    cardsteal::Solver solver;
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream piles(line);
        const cardsteal::Position game(
            std::vector(std::istream_iterator<cardsteal::Cards>(piles), {}));
        std::cout << solver.margin(game) << '\n';
    }
}
