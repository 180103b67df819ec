// Shows a game. It knows no rule.
import { drawChart, drawMoves, drawTryAgain } from "./chart";
import { byId, html, setText } from "./dom";
import {
  betterThanRetried,
  type Game,
  isOwn,
  lostSide,
  retriedStep,
  reviewOf,
  sameDeal,
  stepsBeforeUndo,
} from "./game";
import { withMotion } from "./motion";
import type { Table } from "./protocol";
import { showResults } from "./scroll";
import { drawTable, markCards } from "./table";
import { drawWhy } from "./why";

export function sentence(error: string): string {
  return `${error[0].toUpperCase()}${error.slice(1)}.`;
}

/** What has led to this position. */
function newsOf(game: Game, yours: boolean): string {
  const { steps, score, opponentMoves } = game.table;
  const retried = retriedStep(game);
  const move = steps.length + 1;
  if (retried) return `Back at move ${move}, where ${retried.player} took ${retried.move}.`;
  const recent = steps.slice(yours ? -2 : -1).map(({ text }) => `${text}.`);
  if (recent.length > 0) return recent.join(" ");
  if (score) return "No pile is large enough for a move.";
  return opponentMoves ? "He moves first." : "Pick a card to take it and those on top of it.";
}

/** The better move, if the person's last one was a slip, or the one that is being tried again. */
function adviceOf(game: Game): string {
  const { table, chart } = game;
  if (retriedStep(game)) {
    const better = betterThanRetried(game);
    return better ? `◆ A slip: better was ${better.text}.` : "";
  }
  const last = stepsBeforeUndo(table);
  const slip = chart?.slips.find(({ step }) => step === last);
  return slip ? `◆ ${table.steps[last].player}'s slip: better was ${slip.better}.` : "";
}

function drawStatus(game: Game): void {
  const { score, now, opponentMoves, setup } = game.table;
  const yours = setup.as !== "both" && !opponentMoves;
  byId("status").replaceChildren(
    html(
      "b",
      { class: "headline" },
      score || (yours ? `Your move, ${now.turn}` : `${now.turn} to move`),
    ),
    " ",
    html("span", {}, newsOf(game, yours)),
    " ",
    html("em", { id: "slip" }),
  );
}

function drawReview(game: Game): void {
  const { table, chart } = game;
  const text = reviewOf(game);
  const step = chart?.slips[chart.slips.length - 1]?.step ?? -1;
  const offers = text && step >= 0 && isOwn(table, table.steps[step]);
  const offer = offers ? drawTryAgain(step) : undefined;
  if (byId("review").textContent === text + (offer?.textContent ?? "")) return;
  byId("review").textContent = text;
  if (offer) byId("review").append(html("span", { class: "controls" }, offer));
}

/** What a search or a message changes. It leaves the cards in place, and in flight. */
export function drawFindings(game: Game): void {
  const { table, chart, showsHints } = game;
  document.body.setAttribute("aria-busy", `${game.solving}`);
  markCards(game);
  drawWhy(table, chart);
  drawChart(chart);
  drawMoves(table, chart);
  setText(byId("slip"), adviceOf(game));
  const loser = lostSide(game);
  byId("lost").hidden = !loser;
  // Until the chart reaches this move the notice may be false. It only keeps its place.
  byId("lost").classList.toggle("stale", chart?.margins.length !== table.steps.length + 1);
  setText(byId("loser"), loser ? `${loser} cannot win this game against perfect play.` : "");
  drawReview(game);
  setText(byId("problem"), game.problem ?? game.badLink ?? "");
  byId<HTMLInputElement>("hints").checked = showsHints;
  byId("legend").hidden = !showsHints;
  if (document.activeElement?.closest("[hidden], :disabled")) {
    byId("status").focus({ preventScroll: true });
  }
  showResults();
}

export function drawGame(game: Game, before?: Table): void {
  const { table } = game;
  drawStatus(game);
  const isSameDeal = before && sameDeal(table.setup, before.setup);
  // A pile with many moves takes several lines at first, and the table should not shrink with it.
  byId("piles").style.minHeight = isSameDeal
    ? `${byId("piles").getBoundingClientRect().height}px`
    : "";
  // The cards of another deal should not fly in from this one.
  if (isSameDeal) withMotion(() => drawTable(table));
  else drawTable(table);
  setText(byId("rules"), `${table.rules} Ranks and suits do not count.`);
  byId("table").classList.toggle("over", !!table.score);
  byId("left").hidden = !game.left;
  byId("undo").setAttribute("aria-disabled", `${stepsBeforeUndo(table) < 0}`);
  byId<HTMLSelectElement>("side").value = table.setup.as;
  byId<HTMLSelectElement>("level").value = table.setup.level;
  byId<HTMLSelectElement>("level").disabled = table.setup.as === "both";
  drawFindings(game);
}
