// Going back to a move, to play it better.
import assert from "node:assert/strict";
import { linkField, pageTest, piles, press, settled, take, text } from "./browser.mjs";

// The XOR goes 2, 3, 0, 3, 2, 3, 0, 1, 0. Moves 1, 4 and 5 could have made it 0, and did not.
const manySlips = "#v=1&piles=1+2+3+2&as=both&moves=1:1,2:1,4:1,3:1,2:1,3:1,3:1,4:1";
const lostGame = manySlips.replace("both", "taro");

for (const [way, use] of [
  ["a click", (button) => button.click()],
  ["a tap", (button) => button.tap()],
  ["the keyboard", (button) => button.press("Enter")],
]) {
  const tryAgain = async (page) => {
    assert.equal(await page.locator("#moves button").count(), 4);
    for (const [button, moves] of [
      [page.locator("#moves button").nth(1), "1:1,2:1"],
      [page.locator("#review").getByText("Try again from move 5"), "1:1,2:1,4:1,3:1"],
    ]) {
      await use(button);
      await settled(page);
      assert.equal(await linkField(page, "moves"), moves);
      assert.equal(await text(page, "#status:focus b"), "Your move, Taro");
      assert.equal(await page.locator("#moves li").count(), moves.split(",").length);
      await page.goBack();
      await page.locator("#review").getByText("Jiro wins 5-3").waitFor();
      assert.equal(await page.locator("#moves li").count(), 8);
    }
  };
  pageTest(`${way} goes back to a move, and Back to the end`, lostGame, tryAgain, {
    hasTouch: true,
  });
}

pageTest("only a person's moves can be tried again", manySlips, async (page) => {
  assert.equal(await page.locator("#moves button").count(), 8);
  await page.getByLabel("Play as").selectOption("jiro");
  await page.locator("#review").getByText("decided it").waitFor();
  assert.equal(await page.locator("#moves li:nth-child(even) button").count(), 4);
  assert.equal(await page.locator("#moves button, #review button").count(), 4);
});

// Before move 5 the piles are 0, 6, 12 and 5, which are 0, 2, 0 and 1 mod 4. So 1 from pile 2 makes
// the XOR 0, and 3 from pile 2 does not. Moves 1 and 3 made it 0.
const played = "1:3,1:1,1:3,2:3,2:3,2:2,3:1,3:3,3:1,3:3";
const underWay = `#piles=7+9+12+5&moves=${played}&v=1`;

async function goBackTo(page, move) {
  await page.locator(`#moves li:nth-child(${move}) button`).click();
  await settled(page);
}

pageTest("the table names what was played, and the better move", underWay, async (page) => {
  await goBackTo(page, 5);
  const advice =
    /Back at move 5, where Taro took 3 from pile 2\.\s+◆ A slip: better was 1 from pile 2\./;
  assert.match(await text(page, "#status"), advice);
  assert.equal(await page.locator(".hint").count(), 0);
  await page.getByLabel("Opponent").selectOption("easy");
  await page.getByLabel("Hints").check();
  await settled(page);
  assert.match(await text(page, "#status"), advice);
  await take(page, 2, 1);
  assert.doesNotMatch(await text(page, "#status"), /Back at|slip/);
});

pageTest("a good move is called no slip, and Undo leaves the place", underWay, async (page) => {
  await goBackTo(page, 3);
  assert.match(await text(page, "#status"), /Back at move 3, where Taro took 3 from pile 1\.\s*$/);
  await press(page, "Undo");
  assert.doesNotMatch(await text(page, "#status"), /Back at/);
});

pageTest("the way back leads to the whole game, after any detour", underWay, async (page) => {
  for (const detour of [
    () => {},
    () => goBackTo(page, 3),
    () => press(page, "Undo"),
    () => press(page, "New deal"),
  ]) {
    await goBackTo(page, 5);
    await detour();
    await press(page, "Back to your last game");
    assert.equal(await linkField(page, "moves"), played);
    assert.ok(await page.locator("#return").isHidden());
  }
});

pageTest("the way back leads to a finished game too", lostGame, async (page) => {
  await page.locator("#review").getByText("Try again").click();
  await settled(page);
  // The piles are 0, 1, 2 and 1, and the review names the same move.
  assert.match(await text(page, "#slip"), /better was 2 from pile 3/);
  await press(page, "Back to your last game");
  await page.locator("#review").getByText("Jiro wins 5-3").waitFor();
});

pageTest("after the keyboard went back, an arrow key reaches a card", lostGame, async (page) => {
  for (const key of ["ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight"]) {
    await page.locator("#review").getByText("Try again").press("Enter");
    await settled(page);
    await page.keyboard.press(key);
    assert.equal(await page.locator("button.card:focus").count(), 1, key);
    await press(page, "Back to your last game");
  }
});

// Taro slips in move 5, where 2 from pile 2 would have made the XOR 0.
const lost = "1:1,1:1,2:1,2:2,1:1,2:3,3:3,3:1,4:3,4:1,3:3,3:1,3:3,3:1";
const lostLink = `#piles=3+6+12+4&moves=${lost}&v=1`;

/** The first move that leaves the XOR of the piles mod 4 at 0. */
async function takeWinningCards(page) {
  const sizes = (await piles(page)).map(Number);
  const sum = sizes.reduce((sum, size) => sum ^ (size % 4), 0);
  const pile = sizes.findIndex((size) => ((size % 4) ^ sum) < size % 4);
  await take(page, pile + 1, (sizes[pile] % 4) - ((sizes[pile] % 4) ^ sum));
}

async function win(page) {
  while (!/wins/.test(await text(page, "#status b"))) await takeWinningCards(page);
}

pageTest("a try that was given up replaces no finished game", lostLink, async (page) => {
  for (const giveUp of [
    async () => {
      await goBackTo(page, 5);
      assert.match(await text(page, "#status"), /Back at move 5, where Taro took 1 from pile 3/);
      await win(page);
    },
    () => press(page, "New deal"),
  ]) {
    await press(page, "Try again from move 5");
    await take(page, 3, 1);
    await giveUp();
    await press(page, "Back to your last game");
    assert.equal(await linkField(page, "moves"), lost);
  }
});

pageTest("the advice survives a switch between the tries", lostLink, async (page) => {
  await press(page, "Try again from move 5");
  const advice = await text(page, "#status");
  await win(page);
  for (const _ of [1, 2]) await press(page, "Back to your last game");
  while ((await page.locator("#moves li").count()) > 4) await press(page, "Undo");
  assert.equal(await text(page, "#status"), advice);
});

pageTest(
  "the way back lasts to the second try's review, and leads to and fro",
  lostLink,
  async (page) => {
    await press(page, "Try again from move 5");
    while (!/wins/.test(await text(page, "#status b"))) {
      await takeWinningCards(page);
      assert.ok(await page.locator("#return").isVisible());
    }
    await page.locator("#review").getByText("Taro wins").waitFor();
    const won = await linkField(page, "moves");
    for (const moves of [lost, won]) {
      await press(page, "Back to your last game");
      assert.equal(await linkField(page, "moves"), moves);
    }
    await press(page, "New deal");
    assert.ok(await page.locator("#return").isHidden());
  },
);

pageTest("Undo back to the retried position shows its advice again", lostLink, async (page) => {
  await press(page, "Try again from move 5");
  const advice = await text(page, "#status");
  assert.match(advice, /Back at move 5.*\s+◆ A slip: better was/);
  await take(page, 3, 1);
  assert.doesNotMatch(await text(page, "#status"), /Back at/);
  await press(page, "Undo");
  assert.equal(await text(page, "#status"), advice);

  // Another position after as many moves is not that one.
  await press(page, "Undo");
  await take(page, 4, 1);
  assert.doesNotMatch(await text(page, "#status"), /Back at/);
});
