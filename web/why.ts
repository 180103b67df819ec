// The piles' nim values in binary, and their XOR.
import { suitOf } from "./cards";
import { byId, html, signed } from "./dom";
import type { View } from "./protocol";

function drawSum({ now }: View, values: number[], sum: number): HTMLElement {
  const width = Math.max(2, ...values).toString(2).length;
  const row = (name: string, cards: string, value: number): HTMLElement => {
    const digits = [...value.toString(2).padStart(width, "0")];
    const bits = digits.map((bit) => html("span", { class: `bit-${bit}` }, bit));
    const cells = [[cards], [`${value}`], bits].map((content) => html("td", {}, ...content));
    return html("tr", {}, html("th", { scope: "row" }, name), ...cells);
  };
  const heads = ["Pile", "Cards", "Nim value", "Binary"];
  const rows = values.map((value, pile) =>
    row(`${pile + 1} ${suitOf(pile).symbol}`, `${now.piles[pile]}`, value),
  );
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...heads.map((head) => html("th", { scope: "col" }, head)))),
    html("tbody", {}, ...rows),
    html("tfoot", {}, row("XOR", "", sum)),
  );
}

function conclusion({ now, ending }: View, sum: number): string {
  if (ending) return `The table is empty, with XOR 0. ${now.turn} has no move, and has lost.`;
  if (sum === 0) return `The XOR is 0, and every move changes it. ${now.turn} cannot force a win.`;
  return `The XOR is not 0. ${now.turn} wins if he makes it 0, now and on each of his turns.`;
}

export function drawWhy(view: View): void {
  const { why, margins } = view;
  byId("primer").hidden = "unproven" in why;
  if ("unproven" in why) {
    const margin = signed(margins[margins.length - 1]);
    const text = `Nim values prove nothing here. ${why.unproven} An exact search gives ${margin}.`;
    byId("why").replaceChildren(html("p", {}, text));
  } else {
    const verdict = html("p", {}, conclusion(view, why.sum));
    byId("why").replaceChildren(drawSum(view, why.values, why.sum), verdict);
  }
}
