// What is in view, in windows of every shape.
import assert from "node:assert/strict";
import { follow, pageTest, press, settled, take } from "./browser.mjs";

async function assertInView(page, ...selectors) {
  for (const selector of selectors) {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y > -1 && y + height < page.viewportSize().height + 1, `${selector} is at ${y}`);
  }
}

const sizes = { phone: [360, 560], sideways: [844, 390], laptop: [1366, 650], desk: [1920, 1080] };
const slip = "#piles=13+6+12+13&hints=on&moves=1:1,1:1,2:1,2:2,1:1,1:2&v=1";

for (const [name, [width, height]] of Object.entries(sizes)) {
  const inWindow = (title, hash, body) =>
    pageTest(`${name}: ${title}`, hash, body, { viewport: { width, height } });

  inWindow("a contest deal fits, with room for a finger", slip, async (page) => {
    if (width < 960) await page.locator("#table").scrollIntoViewIfNeeded();
    await assertInView(page, "#table");
    for (const card of await page.locator("button.card").all()) {
      const box = await card.boundingBox();
      assert.ok(box.width >= 44 && box.height >= 44);
    }
  });

  inWindow("the score and the review come into view", "#piles=0+0+0+2&v=1", async (page) => {
    await take(page, 4, 1);
    await assertInView(page, "#review");
    assert.match(await page.locator("#review").innerText(), /^Jiro wins 2-0/);
  });

  inWindow("a refusal stands by its field", "", async (page) => {
    await press(page, "Piles and rules");
    for (const field of ["[name=piles]", "[name=take]", "[name=steal]", "[name=hands]"]) {
      const value = await page.inputValue(field);
      await page.fill(field, "x");
      await press(page, "Start");
      await assertInView(page, "#objection", `${field}[aria-invalid=true]:focus`);
      assert.equal(await page.locator("[aria-invalid]").count(), 1);
      await page.fill(field, value);
    }
  });

  inWindow("a message comes into view", "#piles=3+6", async (page) => {
    await follow(page, slip);
    await page.locator("footer").scrollIntoViewIfNeeded();
    await page.evaluate(() => history.back());
    await page.getByText("cut short").waitFor();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await assertInView(page, "#problem");
    await press(page, "Piles and rules");
    await press(page, "Start");
    await assertInView(page, "#return");
  });
}

pageTest(
  "enlarged text stays within its card and its row",
  slip,
  async (page) => {
    await page.evaluate(() => {
      const all = [...document.querySelectorAll("body :not(svg *)")];
      const sizes = all.map((element) => Number.parseFloat(getComputedStyle(element).fontSize));
      for (const [i, element] of all.entries()) element.style.fontSize = `${1.5 * sizes[i]}px`;
    });
    await settled(page);
    const spilt = (all) =>
      all
        .filter(
          (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 2,
        )
        .map((box) => box.outerHTML);
    assert.deepEqual(
      await page.locator("button.card, .hint, .pile, #moves li").evaluateAll(spilt),
      [],
    );
  },
  { viewport: { width: 360, height: 560 } },
);
