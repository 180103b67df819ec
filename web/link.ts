// The address, after its #. People keep links, so every version must open for good: docs/page.md.
import type { Refusal, Setup } from "./protocol";

export interface Link {
  setup: Setup;
  hints: boolean;
}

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
function writeLink(setup: Setup, hints: boolean): string {
  const { moves, ...rest } = setup;
  // The version comes last, so that a link that was cut short lacks it.
  const fields = { ...rest, hints: hints ? "on" : "", moves, v: "1" };
  const written = Object.entries(fields).filter(([, value]) => value !== "");
  return `#${written.map(([key, value]) => `${key}=${value.replace(/ /g, "+")}`).join("&")}`;
}

let entryOwed = false;

export function writeAddress(setup: Setup, hints: boolean, newEntry: boolean): void {
  entryOwed ||= newEntry;
  try {
    history[entryOwed ? "pushState" : "replaceState"](null, "", writeLink(setup, hints));
    entryOwed = false;
  } catch {
    // Safari rations these. The game goes on, and a later write catches up.
  }
}

/** What ends a sentence or closes a bracket or a quotation, in any script, and chat's marks. */
const punctuation = /[\s\p{Terminal_Punctuation}\p{Pe}\p{Pf}"'`*_~>＞…]+$/u;

/**
 * Japanese runs on without a space, so a link in a sentence may end in `v=1です`. A dash is dropped
 * only here, as `take=1-` is a range that was cut short. Punctuation may come first, as in `v=1),`,
 * and after that any word may follow, but no field.
 */
const closer = /(?:[!"'),.:;?\]}`*_~>]|%22|%3E|%60)/.source;
const prose = /(?:%20|%[c-f]|[^!-~]|\/|-(?!\d))[^&]*/.source;
const proseAfterVersion = new RegExp(`(&v=\\d+)(?:${closer}*${prose}|${closer}+[a-z][^&=]*)$`, "i");

/** What a newsletter appends, such as `?utm_source=x`. */
const tracker = /\?\w+=.*$/;

/** Undoes what mail and chat do to a link. None of it changes one that is sound. */
function repair(text: string): URLSearchParams {
  const decode = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  const query = (text.includes("=") ? text : text.replace(/%([0-7][\da-f])/gi, decode))
    .replace(/&(amp(;|%3B))+/gi, "&")
    .replace(/%2B/gi, "+")
    .replace(proseAfterVersion, "$1");
  const fields = [...new URLSearchParams(query)];
  const [key, value] = fields.pop() ?? ["", ""];
  if (`${key}${value}`.replace(punctuation, "")) fields.push([key, value.replace(punctuation, "")]);
  return new URLSearchParams(fields);
}

/**
 * Nothing if the address has no link. The engine reads the values. A field that is unknown or
 * doubled is refused, not skipped.
 */
export function readLink(address: string): Link | Refusal | undefined {
  entryOwed = false;
  if (!address.includes("#")) return undefined;
  const fields = repair(address.slice(address.indexOf("#") + 1).replace(tracker, ""));
  const version = fields.get("v");
  if (!version) return { error: "the link is cut short, as it has no version (v=1) at its end" };
  if (version !== "1") return { error: `this page knows version 1, not ${quote(version)}` };
  for (const key of fields.keys()) {
    if (!["v", "hints", ...Object.keys(contest)].includes(key)) {
      return { error: `it has an unknown field, ${quote(key)}` };
    }
    if (fields.getAll(key).length > 1) return { error: `it gives ${quote(key)} twice` };
  }
  const { v: _, hints, ...values } = Object.fromEntries(fields);
  if (!values.piles) return { error: "it names no piles" };
  if (hints !== undefined && !/^(on|off)$/i.test(hints)) {
    return { error: `hints are "on" or "off", not ${quote(hints)}` };
  }
  return { setup: { ...contest, ...values }, hints: hints?.toLowerCase() === "on" };
}

function quote(text: string): string {
  return JSON.stringify(text.slice(0, 40)) + (text.length > 40 ? "..." : "");
}
