// The contest's file as it stands, run again and again until its input ends.
#define main solve_one
#include "../../contest/solution.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

int main() {
    while (solve_one() == 0) {
    }
}
