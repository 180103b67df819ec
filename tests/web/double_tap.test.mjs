// A second click presses no other control than the first. A click here has the count 1, as on
// an iPhone, unless it says otherwise. It brings its own time, so that a slow machine changes nothing.
import assert from "node:assert/strict";
import { follow, linkField, pageTest, settled, text } from "./browser.mjs";

const phone = { pauses: true, viewport: { width: 360, height: 560 } };

/** The result taps a point, so many milliseconds after its last tap. */
async function finger(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async ({ x, y }, afterMs = 2000, clickCount = 1) => {
    timestamp += afterMs / 1000;
    for (const type of ["mousePressed", "mouseReleased"]) {
      const click = { type, x, y, timestamp, button: "left", clickCount };
      await session.send("Input.dispatchMouseEvent", click);
    }
    await settled(page);
  };
}

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const card = (page, pile, take) => page.getByLabel(`Pile ${pile}: take ${take}`);
const controlAt = (page, point) =>
  page.evaluate(({ x, y }) => {
    const control = document.elementFromPoint(x, y).closest("button");
    return control?.matches(".card") ? "card" : control?.id;
  }, point);

const takingOnes = Array.from({ length: 26 }, (_, move) => `${1 + (move % 4)}:1`);
const underWay = `#piles=13+13+13+13&moves=${takingOnes}&v=1`;

for (const [options, slides] of [
  [phone, /card/],
  [{ pauses: true, viewport: { width: 1280, height: 720 } }, /deal/],
]) {
  pageTest(
    `${options.viewport.width} wide, a double tap presses nothing that slides under it`,
    "",
    async (page) => {
      const tap = await finger(page);
      const first = page.locator("#moves button").first();
      const underSecond = new Set();
      for (let top = 80; top <= 500; top += 30) {
        await follow(page, underWay);
        await first.evaluate((move, top) => scrollBy(0, move.getBoundingClientRect().y - top), top);
        const { x, y, width } = await first.boundingBox();
        const point = { x: x + (options === phone ? width - 10 : 20), y: y + 10 };
        const second = { x: point.x + 12, y: point.y - 12 };
        await tap(point);
        underSecond.add(await controlAt(page, second));
        await tap(second, 450);
        assert.equal(await linkField(page, "piles"), "13 13 13 13");
        assert.match(await text(page, "#status"), /Back at move 1,/);
      }
      assert.match([...underSecond].join(), slides);
    },
    options,
  );
}

const lost = "1:1,1:1,2:1,2:2,1:1,2:3,3:3,3:1,4:3,4:1,3:3,3:1,3:3,3:1";
const lostLink = `#piles=3+6+12+4&moves=${lost}&v=1`;

for (const [what, second] of [
  ["a double tap", [450]],
  ["a slow double click", [700, 2]],
]) {
  pageTest(
    `${what} on Try again plays no card`,
    lostLink,
    async (page) => {
      const tap = await finger(page);
      const point = await middleOf(page.locator("#review button"));
      await tap(point);
      assert.equal(await controlAt(page, point), "card");
      await tap(point, ...second);
      assert.equal(await page.locator("#moves li").count(), 4);
    },
    phone,
  );

  pageTest(
    `${what} switches the tries once`,
    lostLink,
    async (page) => {
      const tap = await finger(page);
      await tap(await middleOf(page.locator("#review button")));
      await tap(await middleOf(card(page, 3, 1)));
      const point = await middleOf(page.locator("#return"));
      await tap(point);
      assert.equal(await controlAt(page, point), "return");
      await tap(point, ...second);
      assert.equal(await linkField(page, "moves"), lost);
      await tap(point);
      assert.notEqual(await linkField(page, "moves"), lost);
    },
    phone,
  );
}

const twoPeople = "#piles=13+13+13+12&as=both&v=1";

pageTest(
  "quick taps on one card are one move, and those ignored do not prolong the wait",
  twoPeople,
  async (page) => {
    const tap = await finger(page);
    const point = await middleOf(card(page, 1, 1));
    for (const afterMs of [2000, 200, 200]) await tap(point, afterMs);
    assert.equal(await linkField(page, "moves"), "1:1");
    for (let taps = 0; taps < 5; taps++) await tap(point, 400);
    assert.equal(await page.locator("#moves li").count(), 4);
  },
  phone,
);

pageTest(
  "quick taps on other piles all count",
  twoPeople,
  async (page) => {
    const tap = await finger(page);
    await page.locator("#table").scrollIntoViewIfNeeded();
    for (const pile of [1, 2, 3, 4]) await tap(await middleOf(card(page, pile, 1)), 300);
    assert.equal(await linkField(page, "moves"), "1:1,2:1,3:1,4:1");
  },
  phone,
);

pageTest(
  "quick taps on Undo all count",
  underWay,
  async (page) => {
    const tap = await finger(page);
    const point = await middleOf(page.locator("#undo"));
    for (const afterMs of [2000, 100, 100]) await tap(point, afterMs);
    await tap(point, 100, 2);
    assert.equal(await page.locator("#moves li").count(), 18);
  },
  phone,
);

pageTest(
  "the keyboard is never held back",
  twoPeople,
  async (page) => {
    await card(page, 1, 1).click();
    for (const _ of [1, 2]) await card(page, 1, 1).press("Enter");
    assert.equal(await linkField(page, "moves"), "1:1,1:1,1:1");
  },
  phone,
);
