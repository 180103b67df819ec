import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import {
  follow,
  linkField,
  pageTest,
  pageUrl,
  piles,
  press,
  settled,
  take,
  text,
} from "./browser.mjs";

const hands = (page) => page.locator("#Taro .count b, #Jiro .count b").allInnerTexts();
const isOver = async (page) => (await page.locator("#piles button").count()) === 0;

async function playHints(page) {
  await page.getByLabel("Hints").check();
  await settled(page);
  while (!(await isOver(page))) {
    await page
      .getByRole("button", { name: /, best$/ })
      .first()
      .click();
    await settled(page);
  }
}

test("the page is one file of under 1 MB", () => {
  assert.ok(statSync(pageUrl).size < 1_000_000);
});

pageTest("two people replay the problem's game", "#v=1&piles=1+2+3+2&as=both", async (page) => {
  // Pile, cards taken, and then Taro's and Jiro's hands, as the problem gives them.
  const game = ["3220", "2121", "4131", "1114", "2142", "3125", "4162"];
  for (const [pile, count, taro, jiro] of game) {
    await take(page, pile, count);
    assert.deepEqual(await hands(page), [jiro, taro]);
    assert.equal(await page.locator("#Taro .card").count(), Number(taro));
    assert.equal(await page.locator("#Jiro .card").count(), Number(jiro));
  }
  assert.equal(await text(page, "#status b"), "Taro wins 6-2");
  assert.equal(await text(page, "#Taro .loot"), "steals 3");
  assert.equal(await page.locator("#Taro .stolen").count(), 3);
  assert.match(await text(page, "#review"), /No move changed who wins/);
});

const narrowWin = "#piles=1+2+3+2&moves=2:2,1:1,3:1,3:1,4:1,3:1,4:1&v=1";

pageTest("the review accounts for a smaller win", narrowWin, async (page) => {
  assert.equal(await text(page, "#status b"), "Taro wins 5-3");
  assert.match(
    await text(page, "#review"),
    /^Taro wins 5-3\.\s.*by 4\.\s.*who wins\.\s.* move 1 cost Taro 2\.$/,
  );
});

pageTest("a slip loses, and shows in the chart", "#v=1&piles=2+1", async (page) => {
  await take(page, 1, 2);
  assert.equal(await text(page, "#status b"), "Jiro wins 2-1");
  assert.match(await text(page, "#review"), /Move 1: Taro took 2 .* Taking 1 from pile 1/);
  const marks = await page.locator("#chart title").allTextContents();
  assert.deepEqual(marks, ["Start: +1", "Move 1: −1", "Move 2: −1"]);
  assert.deepEqual(await page.locator("#chart .slip title").allTextContents(), ["Move 1: −1"]);
});

pageTest("the hints win a fresh deal, and stay on", "", async (page) => {
  assert.match(await linkField(page, "piles"), /^\d+ \d+ \d+ \d+$/);
  await playHints(page);
  assert.match(await text(page, "#status b"), /^Taro wins/);
  await press(page, "New deal");
  await page.reload();
  await settled(page);
  assert.equal(await linkField(page, "moves"), null);
  assert.ok((await page.locator(".hint.win").count()) > 0);
  await page.getByLabel("Hints").uncheck();
  await settled(page);
  assert.equal(await page.locator(".hint").count(), 0);
});

pageTest("the easy opponent plays at random, and the perfect one does not", "", async (page) => {
  // There are 40 moves, so five equal ones by chance are rarer than one in a million.
  const openings = async (level) => {
    const moves = new Set();
    for (let game = 0; game < 5; game++) {
      await follow(page, "#v=1&piles=1&as=both");
      await follow(page, `#v=1&piles=41+41&take=1-20&as=jiro&level=${level}`);
      moves.add(await linkField(page, "moves"));
    }
    return moves.size;
  };
  assert.equal(await openings("perfect"), 1);
  assert.ok((await openings("easy")) > 1);
  await page.getByLabel("Opponent").selectOption("perfect");
  assert.equal(await linkField(page, "level"), "perfect");
});

pageTest("a lost side is told so, and gets a deal that it wins", "", async (page) => {
  assert.ok(await page.locator("#lost").isHidden());
  await page.reload();
  await settled(page);
  await page.getByLabel("Play as").selectOption("jiro");
  await settled(page);
  assert.match(await text(page, "#lost:visible"), /^Jiro cannot win/);
  await press(page, "Deal a winnable game");
  assert.ok(await page.locator("#lost").isHidden());
  await playHints(page);
  assert.match(await text(page, "#status b"), /^Jiro wins/);
  assert.match(await text(page, "#review"), /from the start: Jiro by \d+\./);
});

pageTest("a slip names the better move at once", "#v=1&piles=3+6+2+4", async (page) => {
  // The XOR is 3, and these four moves make it 0.
  const slip =
    /slip gave the win away \(Jiro by \d+\)\. Taking (3 from pile 1|1 from pile [234]) would/;
  await take(page, 2, 2);
  assert.match(await text(page, "#moves li:first-child"), slip);
  assert.match(await text(page, "#status"), /Taro's slip: better was/);
  await take(page, 4, 1);
  await press(page, "Undo");
  assert.match(await text(page, "#moves li:first-child"), slip);
  await press(page, "Undo");
  assert.doesNotMatch(await text(page, "main"), /better was|would have kept/);
});

pageTest("after a new deal the way back is on the page", "#v=1&piles=5+6&as=both", async (page) => {
  await press(page, "New deal");
  assert.ok(await page.getByText("Back to your last game").isHidden());
  await follow(page, "#v=1&piles=5+6&as=both&moves=1:2");
  await press(page, "New deal");
  await press(page, "New deal");
  await press(page, "Back to your last game");
  assert.deepEqual(await piles(page), ["3", "6"]);
  assert.ok(await page.getByText("Back to your last game").isHidden());
});

pageTest("the way back goes with one's first move", "#piles=5+6&v=1", async (page) => {
  await take(page, 1, 1);
  await press(page, "New deal");
  assert.ok(await page.locator("#return").isVisible());
  await take(page, 1, 1);
  assert.ok(await page.locator("#return").isHidden());
});

pageTest(
  "a hint speaks for the mover",
  "#piles=2+1&turn=jiro&as=jiro&hints=on&v=1",
  async (page) => {
    // Taking 1 of the 2 leaves Jiro the last card and the last steal. The other moves leave Taro that.
    assert.deepEqual(await page.locator(".hint").allTextContents(), [
      "lose by 1",
      "win by 1",
      "lose by 3",
    ]);
  },
);

pageTest("a comma at a field's end means nothing", "", async (page) => {
  await press(page, "Piles and rules");
  await page.getByRole("textbox", { name: /^Piles/ }).fill("3 4,");
  await page.getByLabel("Cards that a move may take").fill("1,");
  await press(page, "Start");
  assert.match(page.url(), /#piles=3\+4&take=1&/);
});

pageTest("the computer's move alone is no game to return to", "", async (page) => {
  await follow(page, "#v=1&piles=30+30&as=jiro&moves=1:1,1:2,2:3");
  await press(page, "New deal");
  assert.equal(await page.locator("#moves li").count(), 1);
  await press(page, "New deal");
  await press(page, "Back to your last game");
  assert.deepEqual(await piles(page), ["27", "27"]);
});

pageTest("the rules come first, and Why only when it is asked for", "", async (page) => {
  assert.match(
    await text(page, "h1 + #rules"),
    /into your hand.*When no move is left.*Ranks and suits do not count/,
  );
  const why = page.locator("#why");
  assert.ok(await why.isHidden());
  await page.getByRole("heading", { name: "Why" }).click();
  assert.match(await why.innerText(), /cards mod 4/);
  await follow(page, "#piles=5+6&v=1");
  assert.ok(await why.isHidden());
  await page.getByLabel("Hints").check();
  assert.ok(await why.isVisible());
});

pageTest("undo takes back a move and its reply", "#v=1&piles=5+6", async (page) => {
  const undo = page.getByRole("button", { name: "Undo" });
  assert.ok(await undo.isDisabled());
  await take(page, 1, 1);
  const moves = await linkField(page, "moves");
  assert.match(moves, /^1:1,\d:\d$/);
  await take(page, 1, 1);
  await press(page, "Undo");
  assert.equal(await linkField(page, "moves"), moves);
  await press(page, "Undo");
  assert.deepEqual(await hands(page), ["0", "0"]);
  assert.ok(await undo.isDisabled());
});

pageTest(
  "nobody moves for the opponent, who stops at an undo",
  "#v=1&piles=5+6",
  async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.getByLabel("Pile 1: take 1").dispatchEvent("click");
    await page.getByText("Jiro to move").waitFor();
    await page.getByLabel("Pile 2: take 1").dispatchEvent("click");
    assert.equal(await linkField(page, "moves"), "1:1");
    await page.getByText("Undo").dispatchEvent("click");
    await page.getByText("Your move").waitFor();
    await page.clock.runFor(10_000);
    assert.equal(await linkField(page, "moves"), null);
  },
  { pauses: true },
);

pageTest("why follows the game in binary", "#v=1&piles=3+6+12+4&as=both&hints=on", async (page) => {
  const binary = () => page.locator("#why td:last-child").allInnerTexts();
  assert.deepEqual(await binary(), ["11", "10", "00", "00", "01"]);
  await take(page, 1, 1);
  assert.deepEqual(await binary(), ["10", "10", "00", "00", "00"]);
  assert.match(await text(page, "#why p"), /Jiro is to move: whatever he takes, Taro can/);
});

pageTest("piles and rules can be edited, and Back returns", "#v=1&piles=9+9", async (page) => {
  await press(page, "Piles and rules");
  const field = page.getByRole("textbox", { name: /^Piles/ });
  for (const [typed, cause] of [
    ["1,500", /thousands separator/],
    ["1,,3", /missing/],
    ["3 6 #12 4", /hold a #/],
    ["<b>1</b>", /"<b>1<\/b>" is not a pile's size/],
    ["3・6・12", /^"3・6・12" is not a pile's size/],
    ["🂡", /^"🂡" is not/],
    ["200 200 200 200", /too large for the page\. Use fewer or smaller piles/],
  ]) {
    await field.fill(typed);
    await press(page, "Start");
    assert.match(await text(page, "#objection"), cause);
    assert.equal(await linkField(page, "piles"), "9 9");
  }
  await field.fill("１、１");
  await page.getByLabel("Share stolen").fill("０．５");
  await press(page, "Start");
  assert.match(await text(page, "#objection"), /^"０．５" is not a share/);
  await page.getByLabel("Share stolen").fill("２／４");
  await page.getByLabel("Cards that a move may take").fill("1 2 3");
  await page.getByLabel("Hands at the start").fill("0 0");
  await page.getByLabel("Rounded").selectOption("down");
  await press(page, "Start");
  assert.match(page.url(), /#piles=1\+1&take=1-3&steal=1\/2&round=down&/);
  assert.match(await page.locator("#why").textContent(), /prove nothing here/);
  await take(page, 1, 1);
  assert.equal(await text(page, "#status b"), "Draw 1-1");

  await page.goBack();
  await page.getByText("Your move").waitFor();
  assert.deepEqual(await page.locator("#piles .count b").allInnerTexts(), ["9", "9"]);
});

pageTest("the editor's message speaks of the field that it marks", "", async (page) => {
  await press(page, "Piles and rules");
  for (const [piles, amounts, cause, field] of [
    ["100 100 100 100", "1-10", /too large for the page. Use fewer amounts to take/, "take"],
    ["200 200 200 200", "1-3", /too large for the page. Use fewer or smaller piles/, "piles"],
    ["3+6+12", "1-3", /^Put spaces between the piles/, "piles"],
    ["3 + 6", "1-3", /^Put spaces between the piles/, "piles"],
  ]) {
    await page.fill("[name=piles]", piles);
    await page.fill("[name=take]", amounts);
    await press(page, "Start");
    assert.match(await text(page, "#objection"), cause);
    assert.equal(await page.locator("[aria-invalid]").getAttribute("name"), field);
  }
});

pageTest("a deal without a move is not dealt", "#v=1&piles=1+1&take=20", async (page) => {
  assert.match(await text(page, "#status"), /No pile is large enough/);
  for (const hands of ["0,0", "1,0"]) {
    await follow(page, `#v=1&piles=30+60&take=14-20&hands=${hands}`);
    await press(page, "New deal");
    assert.match(
      await text(page, "#problem"),
      /no deal that Taro can win.* at most 13 cards per pile/,
    );
  }
});

pageTest(
  "the editor blames the field at fault, with the whole game's cards",
  "#v=1&piles=3+6+12+4",
  async (page) => {
    await press(page, "Piles and rules");
    for (const [piles, hands, cause, field] of [
      ["3 6 12 4", "6000,6000", /this game has 12025/, "hands"],
      ["3 6 12 4", "1,000", /thousands separator/, "hands"],
      ["20000", "10000,0", /this game has 30000/, "piles"],
      ["", "9995,0", /at most 9948 cards/, "hands"],
    ]) {
      await page.fill("[name=piles]", piles);
      await page.fill("[name=hands]", hands);
      await press(page, "Start");
      assert.match(await text(page, "#objection"), cause);
      assert.equal(await page.locator("[aria-invalid]").getAttribute("name"), field);
    }
  },
);

const manySlips = "#v=1&piles=1+2+3+2&as=both&moves=1:1,2:1,4:1,3:1,2:1,3:1,3:1,4:1";

pageTest("the review has the deciding slip, and the list has all", manySlips, async (page) => {
  // The XOR goes 2, 3, 0, 3, 2, 3, 0, 1, 0. Moves 1, 4 and 5 could have made it 0, and did not.
  assert.match(
    await text(page, "#review"),
    /^Jiro wins .*\n.*Taro by 4\.\n.*decided it\. Move 5: Taro.*\n.*all 3 slips\.\s+Try again from move 5$/,
  );
  assert.equal(await page.locator("#moves em:not(:empty)").count(), 3);
});

pageTest("two slips are both", "#v=1&piles=2+3&as=both&moves=1:1,2:1,2:1,1:1,2:1", async (page) => {
  // The XOR goes 1, 2, 3, 0, 1, 0. Moves 1 and 2 could have made it 0, and did not.
  assert.match(await text(page, "#review"), /The list of moves has both slips\./);
});

pageTest(
  "a move adds a row to the list, and keeps the others",
  "#v=1&piles=9+9&moves=1:1,2:1",
  async (page) => {
    const first = await page.locator("#moves li").first().elementHandle();
    await take(page, 1, 1);
    assert.equal(await page.locator("#moves li").count(), 4);
    assert.ok(await first.evaluate((row) => row.isConnected));
  },
);
