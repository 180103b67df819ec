// The margin under perfect play after each move, as a chart and as a list.
import { byId, html, signed, svg } from "./dom";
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

  const marks = margins.map((margin, move) => {
    const title = svg("title", {}, `${move > 0 ? `Move ${move}` : "Start"}: ${signed(margin)}`);
    const transform = `translate(${x(move)} ${y(margin)})`;
    if (slips.some(({ step }) => step + 1 === move)) {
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

export function drawChart({ steps }: Table, chart?: Chart): void {
  const waiting = html("p", { class: "aside" }, "Solving…");
  byId("chart").replaceChildren(chart ? drawPlot(chart) : waiting);
  const items = steps.map(({ text }, step) => {
    const slip = chart?.slips.find((slip) => slip.step === step);
    const lesson = slip ? [html("em", {}, ` ◆ This slip ${slip.text}`)] : [];
    return html("li", {}, html("b", {}, chart?.outcomes[step + 1] ?? ""), " ", text, ...lesson);
  });
  byId("moves").replaceChildren(...items);
}
