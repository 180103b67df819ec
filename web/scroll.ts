// The one rule of scrolling: the page moves only to show the result of what the person just did,
// and never takes away the control that was used.
import { byId } from "./dom";

const table = ["#table", "#status"]; // Its top, if it is taller than the window.
const problem = "#problem:not(:empty)";
const lost = "#lost:not([hidden], .stale)";

/** By a control's id: what it may bring into view. The last counts most. */
const results: Record<string, string[]> = {
  piles: ["#table.over", "#review:not(:empty)", problem],
  deal: [...table, lost, problem],
  redeal: [...table, lost, problem],
  return: [...table, lost],
  setup: [...table, lost],
  side: [lost],
  moves: table,
  review: table,
};
const controls = Object.keys(results)
  .map((id) => `#${id}`)
  .join();

/** What was just used, its results that are still to come, and where the page stood since. */
let action: { control?: Element; awaited: string[]; scrollY?: number } | undefined;

function noteAction({ type, target }: Event): void {
  const control = target as Element;
  const id = control.closest(controls)?.id;
  // In the editor only Start counts, and elsewhere a button or a choice.
  const counts =
    id === "setup" ? type === "submit" : type === "change" || control.closest("button");
  action = id && counts ? { control, awaited: results[id] } : undefined;
}

/** The style sheet needs two sizes that depend on the person's font and on the game. */
function measure(): void {
  document.documentElement.style.setProperty("--bar-height", `${byId("bar").offsetHeight}px`);
  byId("table").classList.toggle("fits", byId("table").offsetHeight + 8 <= innerHeight);
}

/** A control that has gone has no place, and needs none. */
function keepInView(control: Element): void {
  const { top, bottom } = control.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) control.scrollIntoView({ block: "nearest" });
}

/** After each drawing. A result that comes late is shown only if the person has not scrolled. */
export function showResults(): void {
  measure();
  if (!action || (action.scrollY ?? scrollY) !== scrollY) return;
  const { control, awaited } = action;
  const come = awaited.filter((selector) => document.querySelector(selector));
  for (const part of come) document.querySelector(part)?.scrollIntoView({ block: "nearest" });
  if (control && come.length > 0) keepInView(control);
  action = { control, awaited: awaited.filter((selector) => !come.includes(selector)), scrollY };
}

/** A link has opened a game. At the top of the page, the rules are to be read first. */
export function awaitLinkedTable(): void {
  if (scrollY > 0) action = { awaited: [...table, problem] };
}

export function watchActions(): void {
  // Or Back would scroll to where the page once stood.
  history.scrollRestoration = "manual";
  for (const type of ["click", "change", "submit", "cancel"]) {
    addEventListener(type, noteAction, true);
  }
  // A link that is refused says why.
  addEventListener("popstate", () => {
    action = { awaited: [problem] };
  });
  addEventListener("resize", measure);
}
