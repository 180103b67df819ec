import assert from "node:assert/strict";
import axe from "axe-core";
import { follow, linkField, pageTest, press, settled, take, text } from "./browser.mjs";

async function assertAccessible(page) {
  const violations = await page.evaluate(async () =>
    (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  );
  assert.deepEqual(violations, []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

for (const width of [360, 1280]) {
  for (const colorScheme of ["light", "dark"]) {
    const inEveryState = async (page) => {
      await page.evaluate(axe.source);
      await assertAccessible(page);
      for (const hash of [
        "#v=1&piles=13+6+12+4&hints=on&moves=4:3,2:1,3:1,4:1",
        "#v=1&piles=300+11+1+0&take=2,4,10&steal=0&hands=70,3",
        "#v=1&piles=2+1&moves=1:2,2:1",
        `#v=1&piles=${"x".repeat(99)}`,
      ]) {
        await follow(page, hash);
        await assertAccessible(page);
      }
      await press(page, "Piles and rules");
      await page.getByLabel("Share stolen").fill("half");
      await press(page, "Start");
      await assertAccessible(page);
    };
    pageTest(`no violation or overflow at ${width} pixels, ${colorScheme}`, "", inEveryState, {
      viewport: { width, height: 800 },
      colorScheme,
      painted: true,
    });
  }
}

pageTest("a whole game by keyboard alone", "#v=1&piles=3+2", async (page) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
    await settled(page);
  };
  await keys("Tab", "Tab", "Tab", "Space");
  await keys("Tab", "ArrowDown", "ArrowRight", "ArrowUp");
  assert.match(
    await page.locator(":focus").getAttribute("aria-label"),
    /^Pile 1: take 1, win by \d/,
  );
  await keys("Enter");
  assert.match(await linkField(page, "moves"), /^1:1,/);
  // The focus stays on the cards, until there are none.
  while ((await page.locator("button.card:focus").count()) > 0) await keys("Enter");
  assert.match(await text(page, "#status:focus b"), /wins/);
});

pageTest("the focus goes to the table when its button goes", "#piles=5+6&v=1", async (page) => {
  const focus = () => page.evaluate(() => document.activeElement.id);
  await take(page, 1, 1);
  await press(page, "New deal");
  await page.getByText("Back to your last game").press("Enter");
  assert.equal(await focus(), "status");
  await follow(page, "#piles=4+4&v=1");
  await page.getByText("Deal a winnable game").press("Enter");
  assert.equal(await focus(), "status");
});

pageTest("all that Safari's Tab would skip has a tabindex", "", async (page) => {
  const skipped = ":is(button, summary, [type=checkbox]):not([tabindex='0'])";
  assert.equal(await page.locator(skipped).count(), 0);
});

pageTest("after a click, Space scrolls and plays no card", "#v=1&piles=9+9+9+9", async (page) => {
  await take(page, 1, 1);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await page.locator("#moves li").count(), 2);
});

const stealing = "#v=1&piles=1+5&hands=0,4&as=both";
const flying = (page) =>
  page.evaluate(() => document.getAnimations().map(({ effect }) => effect.target.className));

pageTest(
  "a tap takes a card, and the steal flies without catching the next",
  stealing,
  async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await page.getByLabel("Pile 1: take 1").tap();
    await settled(page);
    assert.deepEqual((await flying(page)).sort(), [
      "card back stolen",
      "card back stolen",
      "card black",
    ]);
    // Each stolen card is held right over a card that can be played.
    const { x, y } = await page.getByLabel("Pile 2: take 1").boundingBox();
    await page.locator(".stolen").evaluateAll(
      (cards, place) => {
        for (const card of cards) {
          for (const flight of card.getAnimations()) flight.cancel();
          const { x, y } = card.getBoundingClientRect();
          card.style.translate = `${place.x - x}px ${place.y - y}px`;
        }
      },
      { x, y },
    );
    await page.touchscreen.tap(x + 20, y + 20);
    assert.equal(await linkField(page, "moves"), "1:1,2:1");
  },
  { reducedMotion: "no-preference", hasTouch: true },
);

pageTest("with reduced motion the steal is only marked", stealing, async (page) => {
  await take(page, 1, 1);
  assert.deepEqual(await flying(page), []);
  assert.equal(await page.locator("#Taro .stolen").count(), 2);
});

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };

pageTest(
  "on a phone the cards can be read, and every target hit",
  "#v=1&piles=13+6+12+4&hints=on",
  async (page) => {
    const least = (selector, measure) =>
      page
        .locator(selector)
        .evaluateAll(measure)
        .then((sizes) => Math.min(...sizes));
    const fonts = (all) =>
      all.map((element) => Number.parseFloat(getComputedStyle(element).fontSize));
    const heights = (all) => all.map((element) => element.offsetHeight);
    assert.equal(await least("body :visible", fonts), 12);
    assert.equal(await least("#rules", fonts), 16);
    await press(page, "Piles and rules");
    assert.equal(
      await least(":is(button, select, summary, .switch, form input):visible", heights),
      44,
    );
  },
  phone,
);

pageTest(
  "the page stays put when the reply comes",
  "#v=1&piles=12+9+11+8",
  async (page) => {
    await page.getByLabel("Pile 1: take 3").click();
    await page.locator("#chart").scrollIntoViewIfNeeded();
    const place = async () => Math.round((await page.locator("#chart").boundingBox()).y);
    const before = await place();
    await settled(page);
    assert.match(await linkField(page, "moves"), /,/);
    assert.equal(await place(), before);
  },
  { ...phone, pauses: true },
);

const beforeSlip = "#piles=3+6+12+4&moves=1:1,1:1,2:1,2:2&v=1";

pageTest("a slip's line leaves the piles in place at any width", beforeSlip, async (page) => {
  const top = () => page.locator("#piles").evaluate((piles) => piles.offsetTop);
  for (const width of [360, 700, 800, 960, 1280]) {
    await page.setViewportSize({ width, height: 900 });
    const before = await top();
    await take(page, 1, 1);
    assert.match(await text(page, "#slip"), /^◆ Taro's slip/);
    assert.equal(await top(), before, `at ${width}`);
    await press(page, "Undo");
  }
});

const lateSlip = `#v=1&piles=30&as=both&moves=1:2,${"1:1,1:3,".repeat(6)}1:1,1:1,1:1`;

pageTest("the chart's line keeps clear of its labels", lateSlip, async (page) => {
  assert.ok((await page.locator("#chart .slip").count()) > 0);
  const line = await page.locator("#chart polyline").boundingBox();
  const above = await page.locator("#chart").getByText("Taro wins").boundingBox();
  const below = await page.locator("#chart").getByText("Jiro wins").boundingBox();
  assert.ok(above.y + above.height < line.y && line.y + line.height < below.y);
});
