#!/usr/bin/env bash
# Runs each command of the cardsteal.exe in $1 under Wine, as a user of Windows would. The
# solutions to check are in $2.
set -euxo pipefail
work=$(mktemp -d)
trap 'console kill-server || true; rm -rf "$work"' EXIT
cd "$work"
cp "$1"/cardsteal.exe "$2"/{contest_solution,faulty}.exe .
cp contest_solution.exe '解答 1.exe'
export LC_ALL=C.UTF-8 TERM=xterm

cardsteal() { wine cardsteal.exe "$@"; }
# says STATUS TEXT ARGUMENT... needs that exit status from the program, and that text on either stream.
says() {
  local text status=0
  text=$(wine cardsteal.exe "${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $text == *"$2"* ]]
}
# A console, in a tmux server of our own. `shows PATTERN` waits for it on the screen.
console() { tmux -u -S "$work/tmux" -f /dev/null "$@"; }
shows() {
  for _ in {1..300}; do
    if console capture-pane -p -e | grep -q "$1"; then return; fi
    sleep 0.1
  done
  console capture-pane -p
  return 1
}

# It needs only what Windows comes with.
[[ $(x86_64-w64-mingw32-objdump -p cardsteal.exe | grep -oP 'DLL Name: \K.*' | sort | xargs) == \
  'ADVAPI32.dll KERNEL32.dll SHELL32.dll msvcrt.dll' ]]
grep -q winpthreads "$1/NOTICES.txt"

# Binary streams: no CR is added, UTF-16 is read, and a Ctrl-Z byte ends nothing.
[[ $(printf '1 2 3 2\r\n' | cardsteal) == Taro ]]
[[ $(printf 'a;b\r\n2;1\r\n' | cardsteal solve --csv --margin) == $'a;b;winner;margin\r\n2;1;Taro;1\r' ]]
[[ $(printf '2\r\n4\r\n2 1\r\n' | cardsteal answer --batch=2 --margin) == $'-2\n1' ]]
says 2 'it is a flag' cases d --force=
says 2 'negative' solve 1 -12 --margin
says 2 'value is missing' solve 1 --take
[[ $(printf '\uFEFF1 1\r\n2 1\r\n' | iconv -t UTF-16LE | cardsteal solve) == $'Jiro\nTaro' ]]
printf '1 1\n\x1A\n' | says 2 'line 2: "\x1a"' solve

printf '山1,山2\n2,1\n' >山.csv
says 0 'Taro +1' solve --margin --file 山.csv
printf '\uFEFF山1\t山2\r\n2\t1\r\n' | iconv -t UTF-16LE >組.txt
cardsteal solve --csv --file 組.txt --output 組.txt
cardsteal solve --csv --file 組.txt --output 組.txt
[[ $(iconv -f UTF-16 組.txt) == $'山1\t山2\twinner\twinner_2\r\n2\t1\tTaro\tTaro\r' ]]
wine cmd /c 'cardsteal.exe solve --csv --file 山.csv >>山.csv' 2>message || true
grep -e --output message
# Here cmd holds the file, as Excel would.
wine cmd /c 'cardsteal.exe solve --csv --output 山.csv <山.csv' 2>message || true
grep 'close it and try again' message
says 2 'saved as CSV' solve --csv --file 山.csv --output book.xlsx
says 2 'into its folder' solve --csv --file 山.csv --output typo/x.csv
says 0 '2,1,Taro' solve --csv --file 山.csv --output /dev/stdout
[[ $(cat 山.csv) == $'山1,山2\n2,1' ]]
says 0 'Jiro -260' solve --margin １００ 100 100 100
says 2 '"/無い": No such file' solve --file /無い
says 0 '"nim_sum":2' explain --json 1 2 3 2
says 0 'Draw 6-6' analyze --steal 1/3 1 1 3 7
says 0 '2,1,3,Taro,1' table --csv --margin 1-2 1
printf 'why\r\n1 1\r\n2 1\r\n' | says 0 'Taro wins 2-1' play 2 1
console new-session -d -x 80 -y 50 'wine cardsteal.exe play 2 1; wine cardsteal.exe check -- faulty hang; sleep 60'
shows 'Taro>'
shows $'\e\\[31m *♥'
console send-keys '１ １' Enter
shows 'Jiro takes 1'
console send-keys '2 1' Enter
shows 'Taro wins 2-1'
shows 'Checking \['
console send-keys C-c
shows 'interrupted after 0'

cardsteal cases '問題/深い' --layout kattis
[[ $(cat 問題/深い/data/sample/02.{in,ans}) == $'1 2 3 2\nTaro' ]]
says 2 'already exists' cases '問題/深い' --layout kattis
cardsteal cases '問題/深い' --layout kattis --force
chmod 444 問題/深い/data/secret/*
says 2 'cannot write' cases '問題/深い' --layout kattis --force
[[ $(find 問題 -type f | wc -l) == 80 && $(find . -name '.cardsteal-*') == '' ]]

echo 1 1 1 1 >one
says 0 'AC: right on all 40' check --quick -- './解答 1'
says 1 '"run":36,"failed":1,"mistake":"plain-xor"' check --json -- faulty.exe plain-xor
says 1 'exits with status 3' check --file one -- faulty crash
says 1 '"MLE"' check --json --file one --timeout 60 -- faulty runaway
says 1 '"OLE"' check --json --file one --timeout 60 -- faulty flood
touch main.py
says 2 'as in: py main.py' check main.py

# A timeout kills the children too.
says 1 '"TLE"' check --json --file one --timeout 4 -- cmd /c "faulty.exe hang ${work##*/}" &
until pgrep -f "^[^ ]*faulty.exe +hang ${work##*/}"; do kill -0 $! && sleep 0.1 || exit 1; done
wait $!
sleep 1
if pgrep -f "hang ${work##*/}"; then exit 1; fi

# The repeat line repeats the run in cmd.
mkdir 'my dir'
cp faulty.exe 'my dir'
cardsteal check --file one -- './my dir/faulty.exe' echo 'a b' 'x&y' '' 'q"r' >report || true
grep -F 'a b|x&y||q\"r|' report
sed -n 's/^  repeat  *//p' report >repeat.bat
[[ $(wine cmd /q /c repeat.bat) == *'a b|x&y||q"r|'* ]]

# A program is found as cmd finds it: here first, and with the endings of batch files too.
mkdir elsewhere tools 'R&D'
cp contest_solution.exe a.exe
cp faulty.exe elsewhere/a.exe
(cd elsewhere && [[ $(wine ../cardsteal.exe check --file ../one -- a.exe always-taro || true) == WA:* ]])
touch tools/tsx
printf '@faulty.exe %%*\r\n' | tee tools/kotlin.bat tools/tsx.cmd >'R&D/run.bat'
for script in kotlin tsx 'R&D\run.bat'; do
  WINEPATH=$(winepath -w tools) says 1 'a b|x&y|C:\\my dir\\|z|' \
    check --file one -- "$script" echo 'a b' 'x&y' "C:\\my dir\\" z
done
says 2 'runs only .exe' check -- one

cp faulty.exe python3.exe
says 2 'link to Python; try py' check -- python3 store-link
says 0 'check -- py mine.py' --help
echo '#include <iostream>
int main() { std::cout << "Jiro"; }' | x86_64-w64-mingw32-g++-posix -x c++ - -o dynamic.exe
says 1 'link it with -static' check -- dynamic
printf '@echo oh no>&2\r\n' >errors.bat
says 1 '"oh no"' check -- errors
head -c 100 faulty.exe >cut.exe
LC_ALL=ja_JP.UTF-8 wine cardsteal.exe check -- cut 2>message || true
iconv -f UTF-8 message | grep -P 'cannot run "cut": .*[^ -~]'

# After a double click the window waits. In cmd there is no need.
console new-window 'wine cmd /c cardsteal.exe; clear; echo next; wine cardsteal.exe; echo closed; sleep 60'
shows 'type four piles'
sleep 1 # Until it reads, Wine's console takes Enter for a line feed.
console send-keys '1 1 1 1' Enter
shows next
shows 'type four piles'
sleep 1
console send-keys '1 2 3 2' Enter
shows 'press Enter'
sleep 1
if console capture-pane -p | grep closed; then exit 1; fi
console send-keys Enter
shows closed
