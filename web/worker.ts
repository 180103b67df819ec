// Runs the engine off the page's thread, so that no search freezes it.
import load from "engine.js";
import type { Request } from "./protocol";

const session = load().then((engine) => new engine.Session());

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  try {
    postMessage((await session).ask(data));
  } catch (failure) {
    postMessage({ error: `this browser could not run the solver (${failure})` });
  }
};
