import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { linkField, pageTest, pageUrl, press, settled, take, text } from "./browser.mjs";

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
  assert.match(await text(page, "#review"), /No move changed/);
});

pageTest("a slip loses, and shows in the chart", "#v=1&piles=2+1", async (page) => {
  await take(page, 1, 2);
  assert.equal(await text(page, "#status b"), "Jiro wins 2-1");
  assert.match(await text(page, "#review"), /Move 1: Taro took 2 .*\nTaking 1 from pile 1/);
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

pageTest("Jiro beats the easy opponent", "#v=1&piles=4+3+3+4", async (page) => {
  await page.getByLabel("Opponent").selectOption("easy");
  await settled(page);
  await page.getByLabel("Play as").selectOption("jiro");
  await settled(page);
  await playHints(page);
  assert.match(await text(page, "#status b"), /^Jiro wins/);
  assert.equal(await linkField(page, "level"), "easy");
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

pageTest("nobody moves for the opponent, who stops at an undo", "#v=1&piles=5+6", async (page) => {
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
});

pageTest("why follows the game in binary", "#v=1&piles=3+6+12+4&as=both", async (page) => {
  const binary = () => page.locator("#why td:last-child").allInnerTexts();
  assert.deepEqual(await binary(), ["11", "10", "00", "00", "01"]);
  await take(page, 1, 1);
  assert.deepEqual(await binary(), ["10", "10", "00", "00", "00"]);
  assert.match(await text(page, "#why p"), /Jiro cannot force a win/);
});

pageTest("piles and rules can be edited, and Back returns", "#v=1&piles=9+9", async (page) => {
  await press(page, "Piles and rules");
  const piles = page.getByRole("textbox", { name: /^Piles/ });
  for (const [typed, cause] of [
    ["1,500", /thousands separator/],
    ["1,,3", /missing/],
    ["<b>1</b>", /"<b>1<\/b>" is not a pile's size/],
    ["200 200 200 200", /too large.* 70,058,751 positions/],
  ]) {
    await piles.fill(typed);
    await press(page, "Start");
    assert.match(await text(page, "#objection"), cause);
    assert.equal(await linkField(page, "piles"), "9 9");
  }
  await piles.fill("１、１");
  await page.getByLabel("Share stolen").fill("2/4");
  await page.getByLabel("Rounded").selectOption("down");
  await press(page, "Start");
  assert.match(page.url(), /#v=1&piles=1\+1&take=1-3&steal=1\/2&round=down&/);
  assert.match(await text(page, "#why"), /prove nothing here/);
  await take(page, 1, 1);
  assert.equal(await text(page, "#status b"), "Draw 1-1");

  await page.goBack();
  await page.getByText("Your move").waitFor();
  assert.deepEqual(await page.locator("#piles .count b").allInnerTexts(), ["9", "9"]);
});

pageTest("a deal that cannot be won is not dealt", "#v=1&piles=1+1&take=20", async (page) => {
  await press(page, "New deal");
  assert.match(await text(page, "#problem"), /allow no deal that Taro can win/);
});
