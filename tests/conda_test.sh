#!/usr/bin/env bash
# Uses a fresh checkout as the README says for conda-forge, in a shell without micromamba's hook. It
# makes the environment "cardsteal" under $MAMBA_ROOT_PREFIX.
set -euxo pipefail
prefix=$MAMBA_ROOT_PREFIX/envs/cardsteal
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$(dirname "$0")/.."
git ls-files -z | xargs -0 cp --parents -t "$work"
cd "$work"
inside() { micromamba run -n cardsteal "$@"; }

grep -A 1 '^micromamba create' README.md >as-typed
[[ $(bash -e as-typed 2>message | tail -n 1) == Taro ]]
if grep 'cardsteal: .*install' message; then exit 1; fi
for found in CMAKE_CXX_COMPILER fmt_DIR nlohmann_json_DIR CARDSTEAL_UTFCPP; do
  grep "^$found:[A-Z]*=$prefix/" build/release/CMakeCache.txt
done
for author in 'Victor Zverovich' 'Niels Lohmann' 'Nemanja Trifunovic'; do
  grep -q "$author" build/release/NOTICES.txt
done
if grep -e 'was not found when' -e debian.org build/release/NOTICES.txt; then exit 1; fi

[[ $(printf '1 2 3 2\n40 40 40 40\n' | inside scripts/run solve --margin) == $'Taro +4\nJiro -104' ]]
[[ $(inside scripts/run explain --json 1 2 3 2) == *'"nim_sum":2'* ]]
printf '\xFF\xFE2\0,\0001\0' >class.csv
inside scripts/run solve --csv --move --file class.csv --output class.csv
[[ $(iconv -f UTF-16 -t UTF-8 class.csv) == 2,1,Taro,1,1 ]]
inside c++ contest/solution.cpp -o solution
[[ $(inside scripts/run check --quick -- ./solution) == 'AC: right on all 40 inputs.'* ]]

# Plain CMake takes the environment's make, not one that this machine happens to have.
inside cmake -B build
grep "^CMAKE_MAKE_PROGRAM:FILEPATH=$prefix/" build/CMakeCache.txt
inside cmake --build build -j 2
[[ $(build/cardsteal 1 2 3 2) == Taro ]]
