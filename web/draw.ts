// Shows a game. It knows no rule.
import { drawChart } from "./chart";
import { byId, html } from "./dom";
import { type Game, lostSide, sameDeal, stepsBeforeUndo } from "./game";
import { withMotion } from "./motion";
import type { Table } from "./protocol";
import { drawTable, markCards } from "./table";
import { drawWhy } from "./why";

export function sentence(error: string): string {
  return `${error[0].toUpperCase()}${error.slice(1)}.`;
}

/** A screen reader would hear a live region again, were it given the same text anew. */
function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function drawStatus({ steps, score, now, opponentMoves, setup }: Table): void {
  const yours = setup.as !== "both" && !opponentMoves;
  const recent = steps.slice(yours ? -2 : -1).map(({ text }) => `${text}.`);
  const opening = opponentMoves
    ? "He moves first."
    : "Pick a card to take it and those on top of it.";
  byId("status").replaceChildren(
    html(
      "b",
      { class: "headline" },
      score || (yours ? `Your move, ${now.turn}` : `${now.turn} to move`),
    ),
    " ",
    html("span", {}, recent.join(" ") || opening),
    " ",
    html("em", { id: "slip" }),
  );
}

/** What a search or a message changes. It leaves the cards in place, and in flight. */
export function drawFindings(game: Game): void {
  const { table, chart, showsHints } = game;
  document.body.setAttribute("aria-busy", `${game.solving}`);
  markCards(game);
  drawWhy(table, chart);
  drawChart(table, chart);
  const slip = chart?.slips.find(({ step }) => step === stepsBeforeUndo(table));
  const whose = slip && table.steps[slip.step].player;
  setText("slip", slip ? `◆ ${whose}'s slip: better was ${slip.better}.` : "");
  const loser = lostSide(game);
  byId("lost").hidden = !loser;
  setText("loser", loser ? `${loser} cannot win this game against perfect play.` : "");
  setText("review", table.score && chart?.review ? `${table.score}.\n${chart.review}` : "");
  setText("problem", game.problem ?? game.badLink ?? "");
  byId<HTMLInputElement>("hints").checked = showsHints;
  byId("legend").hidden = !showsHints;
  if (document.activeElement?.closest("[hidden], :disabled")) {
    byId("status").focus({ preventScroll: true });
  }
}

export function drawGame(game: Game, before?: Table): void {
  const { table } = game;
  drawStatus(table);
  // The cards of another deal should not fly in from this one.
  if (before && sameDeal(table.setup, before.setup)) withMotion(() => drawTable(table));
  else drawTable(table);
  setText("rules", `${table.rules} Ranks and suits do not count.`);
  // This line may stand above the table, which should not jump when it goes.
  const top = (): number => byId("table").getBoundingClientRect().top;
  const topBefore = top();
  byId("left").hidden = !game.left;
  scrollBy(0, top() - topBefore);
  byId("undo").setAttribute("aria-disabled", `${stepsBeforeUndo(table) < 0}`);
  byId<HTMLSelectElement>("side").value = table.setup.as;
  byId<HTMLSelectElement>("level").value = table.setup.level;
  byId<HTMLSelectElement>("level").disabled = table.setup.as === "both";
  drawFindings(game);
}
