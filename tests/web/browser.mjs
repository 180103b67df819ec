// Opens the built page from file:// in real Chromium, as a pupil would.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

export const pageUrl = new URL("../../build/web/index.html", import.meta.url);
const executablePath =
  process.env.CHROMIUM ??
  `${execSync("command -v chromium-headless-shell || command -v chromium")}`.trim();
let launched;
after(async () => (await launched)?.close());

/** Waits until the engine has answered, and the opponent has moved if it was his turn. */
export function settled(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const busy =
          "body[aria-busy=true], .card[aria-disabled=true], dialog[open][aria-busy=true]";
        const observer = new MutationObserver(look);
        function look() {
          if (!document.querySelector(busy)) resolve(observer.disconnect());
        }
        observer.observe(document, { subtree: true, attributes: true, childList: true });
        look();
      }),
  );
}

/** Follows a link within the open page. */
export async function follow(page, hash) {
  await startFollowing(page, hash);
  await settled(page);
}

/** The same, without waiting for any search. */
export async function startFollowing(page, hash) {
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        location.hash = hash;
      }),
    hash,
  );
}

export async function press(page, name) {
  await page.getByRole("button", { name }).click();
  await settled(page);
}

export function take(page, pile, count) {
  return press(page, `Pile ${pile}: take ${count}`);
}

export function text(page, selector) {
  return page.locator(selector).innerText();
}

export function piles(page) {
  return page.locator("#piles .count b").allInnerTexts();
}

export function linkField(page, name) {
  return page.evaluate((name) => new URLSearchParams(location.hash.slice(1)).get(name), name);
}

/** Each call of the result gives a whole number below its argument, the same for the same seed. */
export function randomNumbers(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/**
 * The page pauses only for people's sake, as before the opponent's move. A test also clicks faster
 * than any person, so its clicks are dated a second apart.
 */
function skipPauses() {
  const later = setTimeout;
  window.setTimeout = (action) => later(action);
  let time = 0;
  for (const type of ["mousedown", "click"]) {
    const stamp = (event) => {
      time += 1000;
      Object.defineProperty(event, "timeStamp", { value: time });
    };
    addEventListener(type, stamp, true);
  }
}

/** Painting takes a third of a test's time. The layout, and what a click hits, stay the same. */
function skipPainting() {
  addEventListener("DOMContentLoaded", () =>
    document.documentElement.style.setProperty("opacity", "0"),
  );
}

/** Any console message, uncaught error or request for anything but the page fails the test too. */
export function pageTest(name, hash, body, { pauses = false, painted = false, ...options } = {}) {
  test(name, { timeout: 300_000 }, async () => {
    // Without a real GPU, Chromium would spend most of its time emulating one.
    launched ??= chromium.launch({ executablePath, args: ["--disable-gpu"] });
    const page = await (await launched).newPage({ reducedMotion: "reduce", ...options });
    try {
      const complaints = [];
      page.on("console", (message) => complaints.push(message.text()));
      page.on("pageerror", (error) => complaints.push(error.message));
      page.context().on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(pageUrl.href) && !/^(blob|data):/.test(url)) complaints.push(url);
      });
      if (!pauses) await page.addInitScript(skipPauses);
      if (!painted) await page.addInitScript(skipPainting);
      await page.goto(pageUrl.href + hash);
      await settled(page);
      await body(page);
      assert.deepEqual(complaints, []);
    } finally {
      await page.close();
    }
  });
}
