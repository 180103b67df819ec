import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { follow, pageTest, randomNumbers } from "./browser.mjs";

const program = fileURLToPath(new URL("../../build/test/cardsteal", import.meta.url));

function* randomGames(count) {
  const below = randomNumbers(102);
  const pick = (...choices) => choices[below(choices.length)];
  for (let game = 0; game < count; game++) {
    const piles = Array.from({ length: 1 + below(5) }, () => `${below(16)}`);
    const options = {
      take: pick("1-3", "1-3", "1,4,10", "2,3", "1-6"),
      steal: pick("1/2", "1/2", "0", "1", "1/3", "99/100"),
      round: pick("up", "up", "down"),
      hands: pick("0,0", `${below(40)},${below(40)}`),
      turn: pick("taro", "jiro"),
    };
    yield { piles, options };
  }
}

function readPage() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const number = (element) => Number(element.textContent.match(/[+−]?\d+/)[0].replace("−", "-"));
  const sign = location.hash.includes("turn=taro") ? 1 : -1;
  const marginOf = (hint) => {
    const [word, , cards] = hint.split(" ");
    return { win: sign * cards, lose: -sign * cards, draw: 0 }[word];
  };
  const moves = all("#piles button").map((card) => ({
    pile: Number(card.dataset.pile) + 1,
    take: Number(card.dataset.take),
    margin: marginOf(card.querySelector(".hint").textContent),
  }));
  return {
    margin: number(document.querySelector("#chart title")),
    moves: moves.sort((a, b) => a.pile - b.pile || a.take - b.take),
    nimValues: all("#why tbody td:nth-child(3)").map(number),
  };
}

pageTest("the page agrees with the native program on 300 positions", "", async (page) => {
  const games = [...randomGames(300)];
  const words = games.map(({ piles, options }) =>
    [...Object.entries(options).map(([name, value]) => `--${name}=${value}`), ...piles].join(" "),
  );
  // xargs starts a process far sooner than Node does.
  const ask = (command) =>
    execFileSync("xargs", ["-L", "1", program, command, "--json"], {
      input: words.join("\n"),
      encoding: "utf8",
    })
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const [analyses, explanations] = ["analyze", "explain"].map(ask);
  for (const [game, { piles, options }] of games.entries()) {
    const { margin, moves } = analyses[game];
    const expected = {
      margin,
      moves: moves.map(({ pile, take, margin }) => ({ pile, take, margin })),
      nimValues: explanations[game].nim_values ?? [],
    };
    const hash = `#v=1&as=both&hints=on&piles=${piles.join("+")}&${new URLSearchParams(options)}`;
    await follow(page, hash);
    assert.deepEqual(await page.evaluate(readPage), expected, hash);
  }
});
