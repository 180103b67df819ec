// The state of the page. The controls and the address only show it.
import type { Chart, Hint, Hints, Move, Player, Setup, Step, Table } from "./protocol";

export interface Game {
  table: Table;
  showsHints: boolean;
  /** What the search has found. The chart may end before the table's last step. */
  hints?: Hints;
  chart?: Chart;
  solving: boolean;
  /** While the last move's cards fly, which the review would cover. */
  ending?: boolean;
  /** The game that a new deal or a return to a move replaced. */
  left?: Table;
  /** After a return to a move: the game that had it, and how many steps came before it. */
  retried?: { from: Table; step: number };
  /** Why the address shows a link that is not this game. */
  badLink?: string;
  problem?: string;
}

export function sameDeal(one: Setup, other: Setup): boolean {
  const keys = ["piles", "take", "steal", "round", "hands", "turn"] as const;
  return keys.every((key) => one[key] === other[key]);
}

export function withMoves({ setup }: Table, moves: Move[]): Setup {
  return { ...setup, moves: moves.map(({ pile, take }) => `${pile + 1}:${take}`).join(",") };
}

/** Whether a person made this move, and not the computer. */
export function isOwn({ setup }: Table, { player }: Step): boolean {
  return setup.as === "both" || setup.as === player.toLowerCase();
}

/** How many steps come before the person's last one, or -1 if there is none. */
export function stepsBeforeUndo(table: Table): number {
  return table.steps.map((step) => isOwn(table, step)).lastIndexOf(true);
}

/** How many steps at the start are the same in two games of one deal. */
function sharedSteps(one: Table, other: Table): number {
  const differing = one.steps.findIndex(({ text }, step) => text !== other.steps[step]?.text);
  return differing < 0 ? one.steps.length : differing;
}

/** Whether the other game has all the moves of this one, so that leaving this one loses nothing. */
function isPartOf(table: Table, other?: Table): boolean {
  if (!other || !sameDeal(table.setup, other.setup)) return false;
  return sharedSteps(table, other) === table.steps.length;
}

/** Whether the way back should lead to this game in place of `left`, once this one is left. */
export function isWorthKeeping({ table, left }: Game): boolean {
  const isGivenUp = !table.score && !!left?.score;
  return !isGivenUp && !isPartOf(table, left);
}

/**
 * Where the way back leads once a new deal has replaced this game. A finished game is kept only to
 * be compared with another try at its deal.
 */
export function leftAfterDeal(game: Game): Table | undefined {
  const { table, left } = game;
  if (stepsBeforeUndo(table) < 0 || !isWorthKeeping(game)) return left;
  return table.score ? undefined : table;
}

/** Where it leads once it was taken: to the other try, if that has moves of its own. */
export function leftAfterReturn({ table, left }: Game): Table | undefined {
  return stepsBeforeUndo(table) >= 0 && !isPartOf(table, left) ? table : undefined;
}

/** What was played here before, while the table shows the position that the person returned to. */
export function retriedStep({ table, retried }: Game): Step | undefined {
  const isThere = table.steps.length === retried?.step && isPartOf(table, retried.from);
  return isThere ? retried.from.steps[retried.step] : undefined;
}

/** The best move in the position that the person returned to, if what was played there was a slip. */
export function betterThanRetried(game: Game): Hint | undefined {
  const { hints } = game;
  const retried = retriedStep(game);
  const played = hints?.values.find(({ text }) => text === retried?.move);
  const best = hints?.values.find((hint) => hint.best);
  return played && played.winner !== best?.winner ? best : undefined;
}

/** The person's side, if perfect play has never left it a win, as far as the chart goes. */
export function lostSide({ table, chart }: Game): Player | undefined {
  if (!chart || table.score) return undefined;
  if (table.setup.as === "taro" && chart.margins.every((margin) => margin <= 0)) return "Taro";
  if (table.setup.as === "jiro" && chart.margins.every((margin) => margin >= 0)) return "Jiro";
  return undefined;
}

/** Empty until the game is over, solved, and its last cards have landed. */
export function reviewOf({ table, chart, ending }: Game): string {
  return table.score && chart?.review && !ending ? `${table.score}.\n${chart.review}` : "";
}

/** As much of the chart as holds for another table too. */
export function chartFor(table: Table, { table: old, chart }: Game): Chart | undefined {
  if (!chart || !sameDeal(table.setup, old.setup)) return undefined;
  const shared = sharedSteps(table, old);
  return {
    margins: chart.margins.slice(0, shared + 1),
    outcomes: chart.outcomes.slice(0, shared + 1),
    slips: chart.slips.filter(({ step }) => step < shared),
    review: "",
  };
}
