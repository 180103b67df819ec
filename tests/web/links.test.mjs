import assert from "node:assert/strict";
import {
  follow,
  linkField,
  pageTest,
  pageUrl,
  piles,
  press,
  settled,
  startFollowing,
  take,
  text,
} from "./browser.mjs";

// People keep links. Never change this test: add one for each new version.
const version1 =
  "#v=1&piles=6+9+0&take=1,3,4&steal=2/3&round=down&hands=7,40&turn=jiro&as=both&level=easy" +
  "&hints=on&moves=1:3,1:3,2:4";

pageTest("a link of version 1 opens, with every field", version1, async (page) => {
  // Jiro has 43; Taro takes 3 and steals 28 of them, for 38 to 15; Jiro takes 4.
  const counts = await page.locator(".count b").allInnerTexts();
  assert.deepEqual(counts, ["19", "0", "5", "0", "38"]);
  assert.equal(await text(page, "#status b"), "Taro to move");
  assert.deepEqual(await page.locator(".take").allInnerTexts(), ["take 4", "take 3", "take 1"]);
  assert.equal(await page.locator(".hint").count(), 3);
  assert.equal(page.url(), pageUrl.href + version1);
});

pageTest("a reload restores the game", "#v=1&piles=3+6+12+4", async (page) => {
  await take(page, 4, 3);
  const before = await text(page, "main");
  await page.reload();
  await settled(page);
  assert.equal(await text(page, "main"), before);
});

pageTest("a bad link is explained, and the game stays", "#v=1&piles=5+7", async (page) => {
  for (const [hash, cause] of [
    ["#piles=1", /cut short.*no version/],
    ["#v=2&piles=1", /knows version 1, not "2"/],
    ["#v=1", /no piles/],
    ["#v=1&piles=1&piles=2", /"piles" twice/],
    ["#v=1&piles=1&__proto__=1", /unknown field, "__proto__"/],
    ["#v=1&piles=1&hints=maybe", /not "maybe"/],
    ["#v=1&piles=-1", /negative/],
    ["#v=1&piles=%FF%", /not a pile's size/],
    ["#v=1&piles=%23", /at least one pile/],
    ["#piles=3+6#12+4&v=1", /piles hold a #/],
    ["#piles=3+6&moves=1:1#2:1&v=1", /moves hold a #/],
    ["#v=1&piles=1&hands=1,000", /thousands separator/],
    ["#v=1&piles=1%0A2", /"1\\n2" is not a pile's size/],
    ["#v=1&piles=1&steal=3/2", /numerator/],
    ["#v=1&piles=1&take=", /amount to take/],
    ["#as=<img src=x>&piles=1&v=1", /"<img src=x>" is not a side/],
    ["#v=1&piles=2+2&moves=1:2,1:1", /move 2: pile 1 is empty/],
    ["#v=1&piles=2+2&moves=1:2,,2:1", /move 2: "" is not a move/],
    ["#v=1&piles=2+2&moves=1:2,2:", /move 2: "2" is not a move/],
    ["#v=1&piles=1&take=1-", /its end is missing/],
    ["#v=1&piles=1&turn=太郎", /"太郎" is not a player/],
    ["#v=1&piles=1000000000000000000", /at most 10000 cards/],
    ["#v=1&piles=1000000000000000001", /at most 10000 cards/],
    [`#v=1&piles=1&hands=0,${"9".repeat(30)}`, /at most 10000 cards/],
    ["#v=1&piles=1,,3", /pile 2 is missing/],
    ["#v=1&piles=300+300+300+300", /too large for the page/],
    [`#v=1&piles=${"9+".repeat(1000)}`, /too large for the page/],
    [`#v=1&piles=${"1+".repeat(1001)}`, /at most 1000 piles/],
  ]) {
    await follow(page, hash);
    assert.match(await text(page, "#problem"), cause);
    assert.equal(await page.locator("#problem *").count(), 0);
    assert.deepEqual(await page.locator("#piles .count b").allInnerTexts(), ["5", "7"]);
  }
  await follow(page, "#v=1&piles=1");
  assert.equal(await text(page, "#problem"), "");
});

pageTest("a bad link from outside stays in the address", "#v=1&piles=1O", async (page) => {
  assert.match(await text(page, "#problem"), /"1O" is not a pile's size.* a new deal instead/);
  assert.equal(await page.locator(".pile").count(), 4);
  assert.equal(await linkField(page, "piles"), "1O");
});

pageTest("a large game opens", "#v=1&piles=100+100+100+100", async (page) => {
  assert.equal(await page.locator("#chart title").textContent(), "Start: −260");
});

pageTest("an address that is cut anywhere says so", version1, async (page) => {
  await take(page, 2, 1);
  const written = new URL(page.url()).hash;
  assert.match(written, /moves=1:3,1:3,2:4,2:1&v=1$/);
  for (let length = 1; length < written.length; length++) {
    await startFollowing(page, "#v=1&piles=1"); // It clears the last message.
    await startFollowing(page, written.slice(0, length));
    assert.match(await text(page, "#problem"), /the link is cut short/, written.slice(0, length));
  }
});

pageTest("the address and the page agree on hints", "#v=1&piles=5+6&hints=on", async (page) => {
  const hints = async () => [
    await page.getByLabel("Hints").isChecked(),
    await linkField(page, "hints"),
  ];
  await press(page, "New deal");
  await page.getByLabel("Hints").uncheck();
  await page.goBack();
  assert.deepEqual(await hints(), [true, "on"]);
  await page.goForward();
  assert.deepEqual(await hints(), [false, null]);
});

pageTest("the address alone decides on hints, and Why follows them", "", async (page) => {
  const shown = async () => [
    await page.getByLabel("Hints").isChecked(),
    await page.locator("#why").isVisible(),
  ];
  for (const hash of ["#piles=7&v=1", "#piles=7&hints=off&v=1"]) {
    await follow(page, "#piles=7&hints=ON&v=1");
    assert.deepEqual(await shown(), [true, true]);
    await follow(page, hash);
    assert.deepEqual(await shown(), [false, false]);
    assert.equal(page.url(), pageUrl.href + hash);
  }
  await page.getByLabel("Hints").check();
  await page.getByLabel("Hints").uncheck();
  assert.deepEqual(await shown(), [false, false]);
  await page.getByRole("heading", { name: "Why" }).click();
  assert.deepEqual(await shown(), [false, true]);
});

pageTest("a link opens in the middle of a sentence", "", async (page) => {
  for (const [size, prose] of [
    "です",
    "です。次は",
    " is the link",
    "を見て",
    "/",
    "/).",
    "-",
    "- see this",
    "_-",
    ")です",
    ", please",
    "). Then",
    '"を',
    "**,thanks",
  ].entries()) {
    await follow(page, `#piles=${size + 1}&as=both&v=1${prose}`);
    assert.deepEqual(await piles(page), [`${size + 1}`], prose);
  }
});

pageTest("a link opens after mail has mangled it", "", async (page) => {
  for (const link of ["v=1&as=both&piles=7+9&moves=1:2", "piles=7+9&as=both&moves=1:2&v=1"]) {
    const endings = [
      ..." .),。）>\n」”!",
      "%20",
      "%0D%0A",
      ").",
      "&.",
      "**",
      "_",
      "~~",
      "_.",
      "?utm_source=x&a=b",
    ].map((end) => link + end);
    const escapes = [
      encodeURIComponent(link),
      link.replaceAll("&", "&amp;"),
      link.replace("+", "%2B"),
    ];
    for (const mangled of [...endings, ...escapes]) {
      await startFollowing(page, "#v=1&piles=1");
      await startFollowing(page, `#${mangled}`);
      assert.deepEqual(await piles(page), ["5", "9"], mangled);
    }
  }
});
