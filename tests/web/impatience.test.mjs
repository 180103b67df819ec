// What people do while the page is solving, or before the opponent has moved.
import assert from "node:assert/strict";
import {
  linkField,
  pageTest,
  piles,
  press,
  settled,
  startFollowing,
  take,
  text,
} from "./browser.mjs";

const entries = (page) => page.evaluate(() => history.length);
const isSolving = async (page) => (await page.locator("body").getAttribute("aria-busy")) === "true";

/** Holds back each question to the worker, so that a search lasts until the test ends it. */
async function holdSearches(page) {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (question) {
      held.push(() => post.call(this, question));
    };
    window.release = () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  });
  return async () => {
    await page.evaluate(() => window.release());
    await settled(page);
  };
}

async function fillEditor(page, sizes) {
  await page.getByRole("button", { name: "Piles and rules" }).click();
  await page.getByRole("textbox", { name: /^Piles/ }).fill(sizes);
}

const start = (page) => page.getByRole("button", { name: "Start" });

pageTest("Back during a search loses no game", "#v=1&piles=5+6&steal=1/3&as=both", async (page) => {
  await take(page, 1, 1);
  await press(page, "New deal");
  await take(page, 1, 1);
  const second = await piles(page);
  await fillEditor(page, "116 116 116 116");
  await start(page).click();
  await page.goBack();
  await settled(page);
  assert.deepEqual(await piles(page), ["4", "6"]);
  assert.ok(await start(page).isHidden());
  await page.goForward();
  await settled(page);
  assert.deepEqual(await piles(page), second);
});

const slow = "#v=1&piles=90+90+90+90&steal=1/3&as=jiro&level=easy&moves=1:1,2:2,3:3";

for (const [action, act] of [
  ["Hints", (page) => page.getByLabel("Hints").check()],
  ["New deal", (page) => page.getByText("New deal").click()],
]) {
  pageTest(`${action} during a search keeps the link's sides and rules`, "", async (page) => {
    const release = await holdSearches(page);
    await startFollowing(page, slow);
    await act(page);
    await release();
    const fields = await Promise.all(["steal", "as", "level"].map((name) => linkField(page, name)));
    assert.deepEqual(fields, ["1/3", "jiro", "easy"]);
    assert.equal(await text(page, "#status b"), "Your move, Jiro");
    if (action === "Hints") assert.equal(await linkField(page, "moves"), "1:1,2:2,3:3");
  });
}

pageTest("Cancel and Escape keep the game in hand", "#v=1&piles=5+6&hints=on", async (page) => {
  const before = await entries(page);
  for (const leave of [
    () => page.getByText("Cancel").click(),
    () => page.keyboard.press("Escape"),
  ]) {
    const release = await holdSearches(page);
    await fillEditor(page, "90 90 90 90");
    await start(page).click();
    await leave();
    await release();
    assert.deepEqual(await piles(page), ["5", "6"]);
    assert.equal(await page.locator(".hint").count(), 6);
    assert.equal(await entries(page), before);
  }
});

pageTest(
  "Start shows that it is busy, and counts once",
  "#v=1&piles=5+6&steal=1/3",
  async (page) => {
    const before = await entries(page);
    await fillEditor(page, "117 117 117 117");
    await start(page).click();
    assert.match(await text(page, "#objection"), /too large/);
    const release = await holdSearches(page);
    await page.getByRole("textbox", { name: /^Piles/ }).fill("90 90 90 90");
    await start(page).dblclick();
    assert.deepEqual([await text(page, "#objection"), await text(page, "#wait")], ["", "Solving…"]);
    await release();
    assert.deepEqual(await piles(page), ["90", "90", "90", "90"]);
    assert.equal(await entries(page), before + 1);
  },
);

pageTest("typing in the editor drops its search", "#v=1&piles=5+6", async (page) => {
  const release = await holdSearches(page);
  await fillEditor(page, "7 8");
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.answered = new Promise((resolve) => {
      Worker.prototype.postMessage = function (question) {
        this.addEventListener("message", resolve);
        post.call(this, question);
      };
    });
  });
  await start(page).click();
  await page.getByRole("textbox", { name: /^Piles/ }).fill("9 10");
  assert.equal(await text(page, "#wait"), "");
  await release();
  await page.evaluate(() => window.answered);
  assert.deepEqual(await piles(page), ["5", "6"]);
  await press(page, "Start");
  assert.deepEqual(await piles(page), ["9", "10"]);
});

const long = `#v=1&piles=4000+4000&steal=1/3&as=both&moves=${"1:1,2:1,".repeat(400)}1:1`;

pageTest(
  "a long game shows its table first, and can be played or left at once",
  "#v=1&piles=5+6",
  async (page) => {
    // Its chart would take minutes, which is longer than any wait here.
    await startFollowing(page, long);
    assert.deepEqual(await piles(page), ["3599", "3600"]);
    await page.getByLabel("Hints").check();
    await page.getByLabel("Pile 2: take 3").click();
    await page.locator(".hint").first().waitFor();
    assert.deepEqual(await piles(page), ["3599", "3597"]);
    assert.ok(await isSolving(page));
    await page.goBack();
    await settled(page);
    assert.deepEqual(await piles(page), ["5", "6"]);
    assert.equal(await page.locator("#chart title").count(), 1);
  },
);

pageTest("the reply leaves a bad link and its message alone", "#v=1&piles=9+9", async (page) => {
  const release = await holdSearches(page);
  await page.getByLabel("Pile 1: take 1").click();
  assert.equal(await page.locator("#piles.waiting .take:visible").count(), 0);
  assert.equal(await page.locator("#piles.waiting .take").count(), 6);
  await startFollowing(page, "#v=1&piles=1O");
  await release();
  assert.equal(await page.locator("#moves li").count(), 2);
  assert.match(await text(page, "#problem"), /"1O" is not/);
  assert.equal(await linkField(page, "piles"), "1O");
});

pageTest("a held Enter is one move", "#v=1&piles=12+9+11+8&as=both", async (page) => {
  await page.getByLabel("Pile 3: take 3").focus();
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.keyboard.down("Enter");
    await settled(page);
  }
  assert.equal(await linkField(page, "moves"), "3:3");
});

async function holdEnter(page, control, repeats) {
  await control.focus();
  for (let repeat = 0; repeat < repeats; repeat++) {
    await page.keyboard.down("Enter");
    await settled(page);
  }
  await page.keyboard.up("Enter");
}

const midGame = "#v=1&piles=12+9+11+8&as=both&moves=1:1,2:1,3:1,4:1";

pageTest("a held Enter opens the editor once, and goes on undoing", midGame, async (page) => {
  const before = await entries(page);
  await holdEnter(page, page.locator("#edit"), 4);
  assert.ok(await page.locator("#editor").isVisible());
  assert.equal(await entries(page), before);
  await press(page, "Cancel");
  await holdEnter(page, page.locator("#undo"), 3);
  assert.equal(await linkField(page, "moves"), "1:1");
});

pageTest(
  "the focus stays on Deal a winnable game while the opponent moves",
  "#v=1&piles=5+6&as=both",
  async (page) => {
    // The opponent's pause lasts until the test ends it.
    await page.evaluate(() => {
      window.setTimeout = (reply) => {
        window.reply = reply;
      };
    });
    await page.getByLabel("Play as").press("ArrowDown");
    await page.locator("body[aria-busy=false] #redeal").focus();
    const release = await holdSearches(page);
    await page.evaluate(() => window.reply());
    assert.equal(await page.locator("#lost.stale").count(), 1);
    // A browser takes the focus from what is hidden only when it next draws.
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    await release();
    assert.equal(await page.evaluate(() => document.activeElement.id), "redeal");
  },
);

pageTest("the arrow keys reach two people without a move", "#v=1&piles=12+9+11+8", async (page) => {
  await page.getByLabel("Play as").focus();
  while ((await linkField(page, "as")) !== "both") {
    await page.keyboard.press("ArrowDown");
    await settled(page);
  }
  assert.deepEqual(await piles(page), ["12", "9", "11", "8"]);
});

pageTest("the game goes on when the history refuses writes", "#v=1&piles=9+9", async (page) => {
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("too many", "SecurityError");
    };
  });
  await take(page, 1, 1);
  assert.equal(await page.locator("#moves li").count(), 2);

  // The new deal gets its own entry late, and does not take that of the game before.
  await press(page, "New deal");
  await page.evaluate(() => delete history.pushState && delete history.replaceState);
  await take(page, 1, 1);
  await page.goBack();
  await settled(page);
  assert.deepEqual(await piles(page), ["9", "9"]);
});

pageTest("a notice waits for a chart that reaches its position", "#v=1&piles=4+4", async (page) => {
  assert.ok(await page.getByText("Taro cannot win").isVisible());
  const release = await holdSearches(page);
  // Jiro does not mirror the move, so the XOR is 1 and Taro wins.
  await startFollowing(page, "#v=1&piles=4+4&moves=1:1,2:2");
  assert.ok(await page.getByText("Taro cannot win").isHidden());
  await release();
  assert.ok(await page.getByText("Taro cannot win").isHidden());
  await startFollowing(page, "#v=1&piles=4+4&moves=1:1,2:1");
  await page.getByText("Taro cannot win").waitFor();
});

pageTest("a search shows beside the way back", "#v=1&piles=5+6&moves=1:1,2:1", async (page) => {
  const release = await holdSearches(page);
  await page.getByText("New deal").click();
  await page.locator("#solving").waitFor({ state: "visible" });
  assert.ok(await page.locator("#return").isVisible());
  await release();
  assert.ok(await page.locator("#solving").isHidden());
});
