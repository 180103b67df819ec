// Shows a game. It knows no rule.
import { drawChart } from "./chart";
import { byId, html } from "./dom";
import { type Game, lostSide, reviewOf, sameDeal, stepsBeforeUndo } from "./game";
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
  let opening = "Pick a card to take it and those on top of it.";
  if (opponentMoves) opening = "He moves first.";
  if (score) opening = "No pile is large enough for a move.";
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
  setText("review", reviewOf(game));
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
  const isSameDeal = before && sameDeal(table.setup, before.setup);
  // A pile with many moves takes several lines at first, and the table should not shrink with it.
  byId("piles").style.minHeight = isSameDeal
    ? `${byId("piles").getBoundingClientRect().height}px`
    : "";
  // The cards of another deal should not fly in from this one.
  if (isSameDeal) withMotion(() => drawTable(table));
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
