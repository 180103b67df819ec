// The piles' nim values in binary, and their XOR.
import { suitOf } from "./cards";
import { byId, html } from "./dom";
import type { Chart, Table } from "./protocol";

const plainWords =
  "Mod means the remainder after dividing: 14 mod 4 is 2. The period is how soon values repeat.";

function drawSum({ now }: Table, values: number[], sum: number): HTMLElement {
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

export function drawWhy(table: Table, chart?: Chart): void {
  const { why } = table;
  if ("unproven" in why) {
    const outcome = chart?.outcomes[table.steps.length];
    const found = outcome ? ` An exact search gives ${outcome}.` : "";
    byId("why").replaceChildren(html("p", {}, why.unproven + found));
  } else {
    const verdict = html("p", {}, `${why.pattern} ${why.conclusion}`);
    byId("why").replaceChildren(drawSum(table, why.values, why.sum), verdict);
  }
  const primer = "primer" in why ? [...why.primer, plainWords] : [];
  byId("primer").replaceChildren(...primer.map((text) => html("p", {}, text)));
}
