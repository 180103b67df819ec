// Turns what the person does into the next game, at once. Searches only add to it.
import { search } from "./client";
import { byId } from "./dom";
import { drawFindings, drawGame, sentence } from "./draw";
import { editor, openEditor } from "./editor";
import { canPlay, chartFor, type Game, stepsBeforeUndo, withMoves } from "./game";
import { contest, readLink, writeAddress } from "./link";
import { watchingMs } from "./motion";
import type { Engine, Move, Setup, Table } from "./protocol";
import { moveOf, steer } from "./table";

const restMs = 350;

let engine: Engine;
let game: Game;
let replyTimer: number | undefined;

/** A new game gets its own entry in the browser's history, so that Back returns to the last. */
type Entry = "new" | "same" | "untouched";

function show(table: Table, entry: Entry, rest: Partial<Game> = {}): void {
  const old: Game | undefined = game;
  const chart = old && chartFor(table, old);
  game = { table, showsHints: !!old?.showsHints, left: old?.left, chart, solving: true, ...rest };
  if (entry !== "untouched") writeAddress(table.setup, game.showsHints, entry === "new");
  drawGame(game, old?.table);
  solve();
}

function update(changes: Partial<Game>): void {
  game = { ...game, ...changes };
  drawFindings(game);
}

function change(setup: Setup, entry: Entry, rest: Partial<Game> = {}): void {
  const table = engine.lay(setup);
  if ("error" in table) update({ problem: sentence(table.error) });
  else show(table, entry, rest);
}

function solve(): void {
  clearTimeout(replyTimer);
  const { setup, steps, opponentMoves } = game.table;
  search(setup, (answer) => {
    if ("error" in answer) return update({ problem: sentence(answer.error), solving: false });
    if ("margins" in answer) return update({ chart: answer, solving: false });
    update({ hints: answer });
    const { choice } = answer;
    if (!opponentMoves || !choice || editor.open) return;
    const pause = 300 + watchingMs(steps[steps.length - 1]?.stolen ?? 0);
    replyTimer = setTimeout(() => reply(choice), pause);
  });
}

/** The opponent's move is not the person's doing, so it clears no message away. */
function reply(move: Move): void {
  const { table, badLink, problem } = game;
  const entry = badLink ? "untouched" : "same";
  change(withMoves(table, [...table.steps, move]), entry, { badLink, problem });
}

function play(move: Move): void {
  const { table } = game;
  const resting = table.setup.as === "both";
  change(withMoves(table, [...table.steps, move]), "same", { resting });
  if (resting) setTimeout(() => update({ resting: false }), restMs);
}

function undo(): void {
  const kept = stepsBeforeUndo(game.table);
  if (kept >= 0) change(withMoves(game.table, game.table.steps.slice(0, kept)), "same");
}

function aboutNewGame({ piles, as }: Setup): Partial<Game> {
  const inProgress = game.table.steps.length > 0 && !game.table.score;
  return { left: inProgress ? game.table : game.left, dealtFor: piles ? undefined : as };
}

function deal(): void {
  const setup = { ...game.table.setup, piles: "", moves: "" };
  change(setup, "new", aboutNewGame(setup));
}

/** A deal is one that its side can win, so before the first move the other side gets its own. */
function seat(as: string, level: string): void {
  const { table, dealtFor } = game;
  const redeal = dealtFor !== undefined && as !== dealtFor && as !== "both";
  const dealt = redeal && engine.lay({ ...table.setup, as, level, piles: "" });
  if (dealt && !("error" in dealt)) show(dealt, "same", { dealtFor: as });
  else change({ ...table.setup, as, level }, "same", { dealtFor });
}

function toggleHints(showsHints: boolean): void {
  update({ showsHints, badLink: undefined });
  writeAddress(game.table.setup, showsHints, false);
}

/** The bad link stays in the address, to be mended. */
function refuseLink(cause: string): void {
  const badLink = `This link cannot be opened: ${cause}.`;
  const instead = { badLink: `${badLink} Here is a new deal instead.`, dealtFor: contest.as };
  if (game) update({ badLink, problem: undefined });
  else change(contest, "untouched", instead);
}

function openAddress(): void {
  editor.close();
  const link = readLink(location.href);
  if (!link) {
    change(contest, "same", { dealtFor: contest.as });
  } else if ("error" in link) {
    refuseLink(link.error);
  } else {
    const table = engine.lay(link.setup);
    if ("error" in table) refuseLink(table.error);
    else show(table, "untouched", { left: undefined, ...(link.hints && { showsHints: true }) });
  }
}

function listen(): void {
  byId("piles").onclick = ({ target, detail: clicks }): void => {
    const move = moveOf(target);
    if (move && clicks <= 1 && canPlay(game)) play(move);
  };
  byId("piles").onkeydown = steer;
  byId("undo").onclick = undo;
  byId("deal").onclick = deal;
  byId("return").onclick = () => game.left && show(game.left, "new", { left: undefined });
  byId("edit").onclick = (): void => {
    clearTimeout(replyTimer);
    openEditor(engine, game.table.setup, (table, typed) => show(table, "new", aboutNewGame(typed)));
  };
  // The editor may have taken the worker, and the opponent has waited for it.
  editor.onclose = (): void => {
    update({ solving: true });
    solve();
  };
  const [side, level, hints] = ["side", "level", "hints"].map(byId<HTMLInputElement>);
  side.onchange = level.onchange = () => seat(side.value, level.value);
  hints.onchange = () => toggleHints(hints.checked);
  // Unlike hashchange, it comes before any timer can write to the entry that was just entered.
  window.onpopstate = openAddress;
}

export async function main(loading: Promise<Engine>): Promise<void> {
  try {
    engine = await loading;
  } catch (failure) {
    byId("problem").textContent = `This browser could not run the solver (${failure}).`;
    return;
  }
  openAddress();
  listen();
}
