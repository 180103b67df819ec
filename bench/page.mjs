// node page.mjs ROUNDS FILE#LINK... opens each in a fresh tab, and prints the median milliseconds
// until its hints and its chart are there. They take turns, as the commands of race.cpp do.
import { chromium } from "playwright-core";

const [rounds, ...links] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** @type {(link: string) => Promise<number>} */
async function timeToOpen(link) {
  const page = await browser.newPage();
  await page.goto(`file://${link}`);
  const solved = () => document.body.ariaBusy === "false" && performance.now();
  const time = await (await page.waitForFunction(solved, null, { polling: 5 })).jsonValue();
  if ((await page.locator(".hint").count()) === 0) throw new Error(`${link} did not open`);
  await page.close();
  return Number(time);
}

/** @type {number[][]} */
const times = links.map(() => []);
for (let round = 0; round < Number(rounds); round++) {
  for (const [index, link] of links.entries()) times[index].push(await timeToOpen(link));
}
await browser.close();
console.log(...times.map((all) => all.sort((a, b) => a - b)[all.length >> 1]));
