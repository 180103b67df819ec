// The address, after its #. People keep links, so every version must open for good: docs/page.md.
import type { Setup } from "./protocol";

export const contest: Setup = {
  piles: "",
  take: "1-3",
  steal: "1/2",
  round: "up",
  hands: "0,0",
  turn: "taro",
  as: "taro",
  level: "perfect",
  moves: "",
};

/** Every value is in the engine's spelling, where only a space needs escaping. */
export function writeLink(setup: Setup, hints: boolean): string {
  const { moves, ...rest } = setup;
  const fields = { v: "1", ...rest, hints: hints ? "on" : "", moves };
  const written = Object.entries(fields).filter(([, value]) => value !== "");
  return `#${written.map(([key, value]) => `${key}=${value.replace(/ /g, "+")}`).join("&")}`;
}

/** The engine reads the values. A field that is unknown or doubled is refused, not skipped. */
export function readLink(hash: string): { setup: Setup; hints: boolean } | { error: string } {
  const fields = new URLSearchParams(hash.slice(1));
  const version = fields.get("v");
  if (version === null) return { error: "it has no version, such as v=1" };
  if (version !== "1") return { error: `this page knows version 1, not ${quote(version)}` };
  for (const key of fields.keys()) {
    if (!["v", "hints", ...Object.keys(contest)].includes(key)) {
      return { error: `it has an unknown field, ${quote(key)}` };
    }
    if (fields.getAll(key).length > 1) return { error: `it gives ${quote(key)} twice` };
  }
  const { v: _, hints, ...values } = Object.fromEntries(fields);
  if (!values.piles) return { error: "it names no piles" };
  if (hints !== undefined && hints !== "on") {
    return { error: `hints are "on" or left out, not ${quote(hints)}` };
  }
  return { setup: { ...contest, ...values }, hints: hints === "on" };
}

function quote(text: string): string {
  return JSON.stringify(text.slice(0, 40)) + (text.length > 40 ? "..." : "");
}
