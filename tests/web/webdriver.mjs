// One short game in WebKit, the engine of every iPhone's browser, or in the Firefox that FIREFOX
// names. WebKitWebDriver needs a display, so .ci/run starts it under Xvfb. Firefox needs geckodriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const pageUrl = new URL("../../build/web/index.html", import.meta.url);

const binary = process.env.FIREFOX;
const [browser, driverName, alwaysMatch] = binary
  ? ["Firefox", "geckodriver", { "moz:firefoxOptions": { binary, args: ["-headless"] } }]
  : ["WebKit", "WebKitWebDriver", {}];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries again until `attempt` no longer throws, and throws its last error after a minute. */
async function eventually(attempt) {
  for (const deadline = Date.now() + 60_000; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

test(`in ${browser} a link opens, the reply comes, and Back and the editor work`, async (t) => {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(driverName, [`--port=${port}`], { env, stdio: "ignore" });
  let root = `http://127.0.0.1:${port}`;
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(root + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  t.after(() => call("", undefined, "DELETE").finally(() => driver.kill()));
  await eventually(() => call("/status"));
  root += `/session/${(await call("/session", { capabilities: { alwaysMatch } })).sessionId}`;

  const act = async (selector, action, body = {}) => {
    const [id] = Object.values(await call("/element", { using: "css selector", value: selector }));
    await call(`/element/${id}/${action}`, body);
  };
  const script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)";
  const shows = (selector, ...texts) =>
    eventually(async () =>
      assert.deepEqual(await call("/execute/sync", { script, args: [selector] }), texts),
    );
  const piles = "#piles .count b";

  // The XOR is 2, and taking 2 from either pile makes it 0. From 3 and 4, only 0 and 4 does.
  await call("/url", { url: `${pageUrl}#piles=3+5&hints=on&v=1` });
  await shows("button:has(.win) .take", "take 2", "take 2");
  await act('[aria-label^="Pile 2: take 1"]', "click");
  await shows(piles, "0", "4");
  await shows("#slip", "◆ Taro's slip: better was 2 from pile 2.");

  await act("#deal", "click");
  await shows("#moves li");
  await call("/back", {});
  await shows(piles, "0", "4");

  await act("#moves button", "click");
  await shows(piles, "3", "5");

  await act("#edit", "click");
  for (const [typed, selector, ...texts] of [
    ["x", "#objection", `"x" is not a pile's size: it is not a number.`],
    ["7 8 9", piles, "7", "8", "9"],
  ]) {
    await act("[name=piles]", "clear");
    await act("[name=piles]", "value", { text: typed });
    await act("[type=submit]", "click");
    await shows(selector, ...texts);
  }
});
