// Passes what the person does to the engine, and draws what comes back. It knows no rule.
import { drawChart } from "./chart";
import { ask, isBusy } from "./client";
import { byId, html } from "./dom";
import { contest, readLink, writeLink } from "./link";
import { watchingMs, withMotion } from "./motion";
import type { Request, Setup, View } from "./protocol";
import { drawTable, moveOf, steer } from "./table";
import { drawWhy } from "./why";

const side = byId<HTMLSelectElement>("side");
const level = byId<HTMLSelectElement>("level");
const hints = byId<HTMLInputElement>("hints");
const editor = byId<HTMLDialogElement>("editor");
const form = byId<HTMLFormElement>("setup");

let shown: View | undefined;
let replyTimer: number | undefined;

function drawStatus({ steps, ending, now, opponentMoves, setup }: View): void {
  const yours = setup.as !== "both" && !opponentMoves;
  const headline = ending?.score ?? (yours ? `Your move, ${now.turn}` : `${now.turn} to move`);
  const recent = steps.slice(yours ? -2 : -1).map(({ text }) => `${text}.`);
  const detail = recent.join(" ") || "Pick a card to take it and those on top of it.";
  byId("status").replaceChildren(
    html("b", { class: "headline" }, headline),
    " ",
    html("span", {}, detail),
  );
  byId("review").textContent = ending?.review ?? "";
}

function draw(view: View): void {
  const redraw = (): void => drawTable(view, hints.checked);
  // The cards of another deal should not fly in from this one.
  if (view.setup.piles === shown?.setup.piles) withMotion(redraw);
  else redraw();
  drawStatus(view);
  drawWhy(view);
  drawChart(view);
  byId("rules").textContent = view.rules;
  byId("legend").hidden = !hints.checked;
  byId("undo").setAttribute("aria-disabled", `${!view.canUndo}`);
  side.value = view.setup.as;
  level.value = view.setup.level;
  level.disabled = view.setup.as === "both";
  shown = view;
}

/** A new game gets its own entry in the browser's history, so that Back returns to the last. */
type Address = "pushState" | "replaceState" | "keep";

/** Gives the engine's objection, if it has one. */
async function send(request: Request, address: Address): Promise<string | undefined> {
  document.body.setAttribute("aria-busy", "true");
  const answer = await ask(request);
  document.body.setAttribute("aria-busy", `${isBusy()}`);
  if ("error" in answer) return answer.error;

  draw(answer);
  byId("problem").textContent = "";
  if (address !== "keep") history[address](null, "", writeLink(answer.setup, hints.checked));
  clearTimeout(replyTimer);
  if (answer.opponentMoves) {
    const pause = 300 + watchingMs(answer.steps[answer.steps.length - 1]?.stolen ?? 0);
    replyTimer = setTimeout(() => act({ action: "reply" }), pause);
  }
  return undefined;
}

function sentence(error: string): string {
  return `${error[0].toUpperCase()}${error.slice(1)}.`;
}

async function act(request: Request, address: Address = "replaceState"): Promise<void> {
  const error = await send(request, address);
  if (error) byId("problem").textContent = sentence(error);
}

async function openAddress(): Promise<void> {
  if (location.hash === "") return act({ action: "open", setup: contest });
  const link = readLink(location.hash);
  if ("hints" in link && link.hints) hints.checked = true;
  const error =
    "error" in link
      ? link.error
      : await send({ action: "open", setup: link.setup }, "replaceState");
  if (!error) return;
  // The bad link stays in the address, to be mended.
  const instead = shown ? "" : " Here is a new deal instead.";
  if (!shown) await send({ action: "open", setup: contest }, "keep");
  byId("problem").textContent = `This link cannot be opened: ${error}.${instead}`;
}

function openEditor(): void {
  for (const [name, value] of Object.entries(shown?.setup ?? contest)) {
    const field = form.querySelector<HTMLInputElement>(`[name=${name}]`);
    if (field) field.value = value;
  }
  byId("objection").textContent = "";
  editor.showModal();
}

function newGame(changes: Partial<Setup>): Request {
  return { action: "open", setup: { ...(shown?.setup ?? contest), ...changes, moves: "" } };
}

form.onsubmit = async (event): Promise<void> => {
  event.preventDefault();
  const typed = [...new FormData(form)].map(([name, value]) => [name, `${value}`.trim()]);
  const error = await send(newGame(Object.fromEntries(typed)), "pushState");
  if (error) byId("objection").textContent = sentence(error);
  else editor.close();
};

byId("piles").onclick = ({ target }): void => {
  const move = moveOf(target);
  if (move && !isBusy() && !shown?.opponentMoves) act({ action: "play", ...move });
};
byId("piles").onkeydown = steer;
byId("undo").onclick = () => act({ action: "undo" });
byId("deal").onclick = () => act(newGame({ piles: "" }), "pushState");
byId("edit").onclick = openEditor;
byId("cancel").onclick = () => editor.close();
// Seating the same players again just redraws.
for (const control of [side, level, hints]) {
  control.onchange = () => act({ action: "seat", as: side.value, level: level.value });
}
window.onhashchange = openAddress;
openAddress();
