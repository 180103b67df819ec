// What is in view, in windows of every shape.
import assert from "node:assert/strict";
import { follow, pageTest, piles, press, randomNumbers, settled, take, text } from "./browser.mjs";

async function assertInView(page, ...selectors) {
  for (const selector of selectors) {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y > -1 && y + height < page.viewportSize().height + 1, `${selector} is at ${y}`);
  }
}

const sizes = { phone: [360, 560], sideways: [844, 390], laptop: [1366, 650], desk: [1920, 1080] };
const slip = "#piles=13+6+12+13&hints=on&moves=1:1,1:1,2:1,2:2,1:1,1:2&v=1";
const finished = "#piles=1+2+3+2&moves=1:1,2:1,4:1,3:1,2:1,3:1,3:1,4:1&v=1";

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

  inWindow("Undo is at hand wherever the table is", slip, async (page) => {
    await page.locator("#table").evaluate((table) => table.scrollIntoView(false));
    await assertInView(page, "#table", "#undo");
    await page.locator("#undo").click({ trial: true, timeout: 5000 });
  });

  inWindow("a long search and a lost side are seen", "", async (page) => {
    await press(page, "Piles and rules");
    await page.fill("[name=piles]", "4 4 8 8");
    const wait = await page.evaluate(() => {
      document.querySelector("form").requestSubmit();
      const wait = document.querySelector("#wait");
      return [wait.textContent, wait.getBoundingClientRect().bottom <= innerHeight];
    });
    assert.deepEqual(wait, ["Solving…", true]);
    await page.getByText("Taro cannot win").waitFor();
    await assertInView(page, "#lost");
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

  inWindow("a move of the list shows the table", slip, async (page) => {
    const { size } = await page.evaluate(inspect);
    await page.locator("#moves button").first().click();
    await page.getByText("A slip: better was").waitFor();
    await assertInView(page, "#table");
    assert.deepEqual((await page.evaluate(inspect)).size, size);
  });

  inWindow("a link shows its table further up, whatever its deal", slip, async (page) => {
    for (const link of [slip.replace(",1:1,1:2&", "&"), "#piles=5+6+7&take=2,3&v=1"]) {
      await page.locator("footer").scrollIntoViewIfNeeded();
      await follow(page, link);
      await assertInView(page, "#table");
    }
  });

  inWindow("at the top, a link scrolls nothing", "#piles=4+4+8+8&take=1,3,4&v=1", async (page) => {
    for (const link of [finished, "#piles=4+4&v=1", slip]) {
      assert.equal(await page.evaluate(() => scrollY), 0);
      await follow(page, link);
    }
  });

  inWindow("the table fits after a new deal, and stays put in play", slip, async (page) => {
    await press(page, "New deal");
    const places = () =>
      page.locator(".row").evaluateAll((rows) => rows.map((row) => row.getBoundingClientRect().y));
    const before = await places();
    await page.locator("button.card").last().dispatchEvent("click");
    await settled(page);
    await assertInView(page, "#table");
    await page.getByLabel("Hints").dispatchEvent("click");
    assert.deepEqual(await places(), before);
  });
}

// The least that the manual promises, both sides of each breakpoint, and some common windows.
const sweep = [
  [360, 560],
  [390, 844],
  [559, 560],
  [560, 560],
  [699, 560],
  [700, 560],
  [768, 1024],
  [844, 390],
  [844, 520],
  [844, 559],
  [844, 560],
  [959, 390],
  [959, 559],
  [959, 560],
  [960, 390],
  [960, 480],
  [960, 559],
  [960, 560],
  [1366, 650],
  [1920, 390],
  [1920, 1080],
];

/** What is wrong with the table as it stands, and its size. */
function inspect() {
  const [table, review, bar] = ["table", "review", "bar"].map((id) => document.getElementById(id));
  const { width, height } = table.getBoundingClientRect();
  const above = getComputedStyle(bar).position === "sticky" ? bar.offsetHeight : 0;
  return {
    size: [width, height].map(Math.round),
    fits: height + above <= innerHeight && document.documentElement.scrollWidth <= innerWidth,
    reviewFits: !review.textContent || review.scrollHeight <= review.clientHeight,
  };
}

pageTest("a contest deal fits and keeps its size, from the deal to the end", "", async (page) => {
  const below = randomNumbers(102);
  for (const [game, [width, height]] of sweep.entries()) {
    await page.setViewportSize({ width, height });
    const left = Array.from({ length: 4 }, () => (game % 4 === 3 ? 13 : 1 + below(13)));
    // Against the computer the status line has two moves, and he is to move only in passing.
    const deal = `#v=1&piles=${left.join("+")}&hints=${game % 3 ? "on" : "off"}`;
    await follow(page, `${deal}&as=both`);
    const { size } = await page.evaluate(inspect);
    for (const moves = []; left.some(Boolean); ) {
      const pile = below(4);
      if (left[pile] === 0) continue;
      const count = 1 + below(Math.min(3, left[pile]));
      left[pile] -= count;
      moves.push(`${pile + 1}:${count}`);
      const side = below(2) ? "both" : ["taro", "jiro"][moves.length % 2];
      const link = `${deal}&as=${side}&moves=${moves}`;
      await follow(page, link);
      const expected = { size, fits: true, reviewFits: true };
      assert.deepEqual(await page.evaluate(inspect), expected, `${link} at ${width}x${height}`);
    }
    if (width >= 960 && height >= 560) {
      await page.locator("#chart").evaluate((chart) => chart.scrollIntoView());
      await assertInView(page, "#table");
    }
    assert.match(await text(page, "#review"), /wins \d+-\d+\.\nWith perfect play/);
  }
});

pageTest("the table keeps its size beside the way back, to the review", "", async (page) => {
  const below = randomNumbers(102);
  for (const [width, height] of sweep) {
    await page.setViewportSize({ width, height });
    await follow(
      page,
      `#piles=${[5, 6, 7].map((most) => 2 + below(most)).join("+")}+3&moves=1:1,2:1&v=1`,
    );
    const expected = { ...(await page.evaluate(inspect)), fits: true, reviewFits: true };
    await page.locator("#moves button").first().dispatchEvent("click");
    for (let cards = page.locator("button.card"); await cards.count(); ) {
      await cards.nth(below(await cards.count())).dispatchEvent("click");
      await settled(page);
      assert.ok(await page.locator("#return").isVisible());
      assert.deepEqual(
        await page.evaluate(inspect),
        expected,
        `${await text(page, "#status")} at ${width}x${height}`,
      );
    }
  }
});

pageTest(
  "piles with many moves keep their size too",
  "#v=1&piles=12+1&take=1-12&as=both",
  async (page) => {
    const { size } = await page.evaluate(inspect);
    await take(page, 1, 11);
    assert.deepEqual(await piles(page), ["1", "1"]);
    assert.deepEqual((await page.evaluate(inspect)).size, size);
  },
  { viewport: { width: 360, height: 560 } },
);

pageTest(
  "the last steal is seen to fly, and then the review",
  "#v=1&piles=1&hands=0,4&as=both",
  async (page) => {
    await page.getByLabel("Pile 1: take 1").evaluate((card) => {
      card.click();
      for (const flight of document.getAnimations()) flight.pause();
    });
    await page.locator("body[aria-busy=false]").waitFor();
    await assertInView(page, "#Taro", "#Jiro");
    assert.equal(
      await page
        .locator(".stolen")
        .evaluateAll((all) => all.flatMap((card) => card.getAnimations()).length),
      2,
    );
    assert.equal(await text(page, "#review"), "");
    await page.evaluate(() => {
      for (const flight of document.getAnimations()) flight.finish();
    });
    await page.locator("#review").getByText("Taro wins 3-2").waitFor();
  },
  { reducedMotion: "no-preference", viewport: { width: 360, height: 560 } },
);

pageTest(
  "the closed Why keeps its lines together",
  "",
  async (page) => {
    assert.ok((await page.locator("#lesson summary").boundingBox()).height < 72);
  },
  { viewport: { width: 360, height: 560 } },
);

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

pageTest(
  "a choice of opponent leaves the page where it is",
  finished,
  async (page) => {
    await page.getByLabel("Opponent").evaluate((choice) => choice.scrollIntoView());
    const before = await page.evaluate(() => scrollY);
    await page.getByLabel("Opponent").selectOption("easy");
    await settled(page);
    assert.equal(await page.evaluate(() => scrollY), before);
  },
  { viewport: { width: 360, height: 640 } },
);

pageTest(
  "the review of many piles can be read",
  `#as=both&piles=1${"+0".repeat(10)}&v=1`,
  async (page) => {
    await take(page, 1, 1);
    await page.locator("#review").getByText("Taro wins 1-0").waitFor();
    await assertInView(page, "#review");
  },
  { viewport: { width: 844, height: 390 } },
);

pageTest(
  "a bar of two rows leaves the headline clear",
  slip,
  async (page) => {
    await page.addStyleTag({ content: ":root { font-size: 24px }" });
    await page.locator("#moves button").last().click();
    const [bar, headline] = await Promise.all(
      ["#bar", ".headline"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(bar.height > 88 && bar.y + bar.height <= Math.round(headline.y));
  },
  { viewport: { width: 360, height: 560 } },
);

pageTest(
  "with a large font, the review's button is in view",
  finished.replace(",3:1,4:1&", "&"),
  async (page) => {
    await page.addStyleTag({ content: ":root { font-size: 24px }" });
    await take(page, 3, 1);
    await page.locator("#review button").waitFor();
    const isOnTop = await page.locator("#review button").evaluate((button) => {
      const { x, top, bottom, width } = button.getBoundingClientRect();
      return [top + 2, bottom - 2].every(
        (y) => document.elementFromPoint(x + width / 2, y) === button,
      );
    });
    assert.ok(isOnTop);
  },
  { viewport: { width: 360, height: 560 } },
);
