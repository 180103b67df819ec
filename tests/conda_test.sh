#!/usr/bin/env bash
# Uses a fresh checkout as the README says, in the active environment of environment.yml.
set -euxo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$(dirname "$0")/.."
git ls-files -z | xargs -0 cp --parents -t "$work"
cd "$work"

[[ $(echo 1 2 3 2 | scripts/run 2>message) == Taro ]]
if grep install message; then exit 1; fi
for found in CMAKE_CXX_COMPILER fmt_DIR nlohmann_json_DIR CARDSTEAL_UTFCPP; do
  grep "^$found:[A-Z]*=$CONDA_PREFIX/" build/release/CMakeCache.txt
done
for author in 'Victor Zverovich' 'Niels Lohmann' 'Nemanja Trifunovic'; do
  grep -q "$author" build/release/NOTICES.txt
done
if grep -e 'was not found when' -e debian.org build/release/NOTICES.txt; then exit 1; fi

[[ $(printf '1 2 3 2\n40 40 40 40\n' | scripts/run solve --margin) == $'Taro +4\nJiro -104' ]]
[[ $(scripts/run explain --json 1 2 3 2) == *'"nim_sum":2'* ]]
printf '\xFF\xFE2\0,\0001\0' >class.csv
scripts/run solve --csv --move --file class.csv --output class.csv
[[ $(iconv -f UTF-16 -t UTF-8 class.csv) == 2,1,Taro,1,1 ]]
c++ contest/solution.cpp -o solution
[[ $(scripts/run check --quick -- ./solution) == 'AC: right on all 40 inputs.'* ]]
