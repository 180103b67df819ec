// The margin under perfect play after each move, as a chart and as a list.
import { byId, html, setText, signed, svg } from "./dom";
import { isOwn } from "./game";
import type { Chart, Table } from "./protocol";

const box = { width: 340, height: 200, left: 44, right: 328, top: 4, bottom: 174 };
/** Inside the top and the bottom, where the line never comes, so that the labels stay clear. */
const labelBand = 28;

function drawPlot({ margins, slips }: Chart): SVGElement {
  const { left, right, top, bottom } = box;
  const reach = Math.max(2, ...margins.map(Math.abs));
  const moves = Math.max(8, margins.length - 1);
  const x = (move: number): number => left + 10 + ((right - left - 20) * move) / moves;
  const y = (margin: number): number =>
    (top + bottom - ((bottom - top - 2 * labelBand) * margin) / reach) / 2;
  const label = (text: string, x: number, y: number, anchor: string): SVGElement =>
    svg("text", { x, y, "text-anchor": anchor, "dominant-baseline": "middle" }, text);
  const half = (name: string, y: number): SVGElement =>
    svg("rect", { class: name, x: left, y, width: right - left, height: (bottom - top) / 2 });

  const slipped = new Set(slips.map(({ step }) => step + 1));
  const marks = margins.map((margin, move) => {
    const title = svg("title", {}, `${move > 0 ? `Move ${move}` : "Start"}: ${signed(margin)}`);
    const transform = `translate(${x(move)} ${y(margin)})`;
    if (slipped.has(move)) {
      return svg("path", { class: "slip", d: "M0-7 7 0 0 7-7 0Z", transform }, title);
    }
    return svg("circle", { r: moves > 40 ? 1 : 3, transform }, title);
  });
  const every = Math.ceil(moves / 8);
  const ticks = Array.from({ length: Math.floor(moves / every) + 1 }, (_, tick) => tick * every);
  const summary = `from ${signed(margins[0])} at the start to ${signed(margins[margins.length - 1])}`;
  return svg(
    "svg",
    {
      viewBox: `0 0 ${box.width} ${box.height}`,
      role: "img",
      "aria-label": `Taro's margin, ${summary}`,
    },
    half("taro", top),
    half("jiro", y(0)),
    svg("line", { x1: left, x2: right, y1: y(0), y2: y(0) }),
    label("Taro wins", right - 6, top + 11, "end"),
    label("Jiro wins", right - 6, bottom - 10, "end"),
    ...[reach, 0, -reach].map((margin) => label(signed(margin), left - 6, y(margin), "end")),
    ...ticks.map((move) => label(move > 0 ? `${move}` : "start", x(move), bottom + 14, "middle")),
    svg("polyline", { points: margins.map((margin, move) => `${x(move)},${y(margin)}`).join(" ") }),
    ...marks,
  );
}

export function drawChart(chart?: Chart): void {
  const waiting = html("p", { class: "aside" }, "Solving…");
  byId("chart").replaceChildren(chart ? drawPlot(chart) : waiting);
}

/** This button leads back to the position before this step, and says so unless it has another text. */
export function drawTryAgain(step: number, text?: string): HTMLElement {
  const title = `Try again from move ${step + 1}`;
  const attributes = { type: "button", tabindex: 0, "data-step": step };
  return text ? html("button", { ...attributes, title }, text) : html("button", attributes, title);
}

/** The move, its outcome and its slip. A person's move is a button. */
function drawRow(text: string, step: number, own: boolean): HTMLElement {
  const move = own ? drawTryAgain(step, text) : html("span", {}, text);
  return html("li", {}, move, " ", html("b"), html("em"));
}

/** It keeps the rows that still hold, so a long game is quick to draw and the focus stays. */
export function drawMoves(table: Table, chart?: Chart): void {
  const rows = [...byId("moves").children];
  const slips = new Map(chart?.slips.map(({ step, text }) => [step, ` ◆ This slip ${text}`]));
  for (const [step, move] of table.steps.entries()) {
    const own = isOwn(table, move);
    const drawn = rows[step]?.children[0];
    if (drawn?.textContent !== move.text || drawn.matches("button") !== own) {
      for (const row of rows.splice(step)) row.remove();
      rows.push(byId("moves").appendChild(drawRow(move.text, step, own)));
    }
    const [, outcome, slip] = rows[step].children;
    setText(outcome, chart?.outcomes[step + 1] ?? "");
    setText(slip, slips.get(step) ?? "");
  }
  for (const row of rows.slice(table.steps.length)) row.remove();
}
