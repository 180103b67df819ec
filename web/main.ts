// Turns what the person does into the next game, at once. Searches only add to it.
import { search } from "./client";
import { byId } from "./dom";
import { guardDoubleClicks } from "./double_click";
import { drawFindings, drawGame, sentence } from "./draw";
import { editor, openEditor } from "./editor";
import {
  chartFor,
  type Game,
  isWorthKeeping,
  leftAfterDeal,
  leftAfterReturn,
  sameDeal,
  stepsBeforeUndo,
  withMoves,
} from "./game";
import { contest, type Link, readLink, writeAddress } from "./link";
import { landing, watchingMs } from "./motion";
import type { Engine, Move, Setup, Table } from "./protocol";
import { awaitLinkedTable, watchActions } from "./scroll";
import { moveOf, steer } from "./table";

const lesson = byId<HTMLDetailsElement>("lesson");

let engine: Engine;
let game: Game;
let replyTimer: number | undefined;

/** A new game gets its own entry in the browser's history, so that Back returns to the last. */
type Entry = "new" | "same" | "untouched";

function show(table: Table, entry: Entry, rest: Partial<Game> = {}): void {
  const old: Game | undefined = game;
  const chart = old && chartFor(table, old);
  const ending = !!table.score;
  game = {
    table,
    showsHints: !!old?.showsHints,
    left: old?.left,
    retried: old?.retried,
    chart,
    solving: true,
    ending,
    ...rest,
  };
  if (entry !== "untouched") writeAddress(table.setup, game.showsHints, entry === "new");
  drawGame(game, old?.table);
  solve();
  if (ending) landing().then(() => game.table === table && update({ ending: false }));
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

/** The way back lasts through the deal that it leads to, so that two tries can be compared. */
function play(move: Move): void {
  const { table, left } = game;
  change(withMoves(table, [...table.steps, move]), "same", {
    left: left && sameDeal(left.setup, table.setup) ? left : undefined,
  });
}

function undo(): void {
  const kept = stepsBeforeUndo(game.table);
  if (kept >= 0) change(withMoves(game.table, game.table.steps.slice(0, kept)), "same");
}

/** Returns to the position before a move of the list or the review. */
function tryAgain({ target }: MouseEvent): void {
  const picked = (target as Element).closest<HTMLElement>("[data-step]")?.dataset.step;
  if (picked === undefined) return;
  const { table, left } = game;
  const step = Number(picked);
  byId("status").focus({ preventScroll: true });
  change(withMoves(table, table.steps.slice(0, step)), "new", {
    retried: { from: table, step },
    left: isWorthKeeping(game) ? table : left,
  });
}

function start(table: Table): void {
  show(table, "new", { left: leftAfterDeal(game), retried: undefined });
}

function goBack(): void {
  if (game.left) show(game.left, "new", { left: leftAfterReturn(game) });
}

function deal(): void {
  const table = engine.lay({ ...game.table.setup, piles: "", moves: "" });
  if ("error" in table) update({ problem: sentence(table.error) });
  else start(table);
}

function toggleHints(showsHints: boolean): void {
  lesson.open = showsHints;
  update({ showsHints, badLink: undefined });
  writeAddress(game.table.setup, showsHints, false);
}

/** The bad link stays in the address, to be fixed. */
function refuseLink(cause: string): void {
  const badLink = `This link cannot be opened: ${cause}.`;
  if (game) update({ badLink, problem: undefined });
  else change(contest, "untouched", { badLink: `${badLink} Here is a new deal instead.` });
}

function openLink({ setup, hints }: Link, entry: Entry): void {
  const table = engine.lay(setup);
  if ("error" in table) {
    refuseLink(table.error);
    return;
  }
  lesson.open = hints;
  if (game) awaitLinkedTable();
  show(table, entry, { showsHints: hints, left: undefined, retried: undefined });
}

function openAddress(): void {
  editor.close();
  const link = readLink(location.href);
  if (!link) openLink({ setup: contest, hints: false }, "same");
  else if ("error" in link) refuseLink(link.error);
  else openLink(link, "untouched");
}

function listen(): void {
  byId("piles").onclick = ({ target, detail: clicks }): void => {
    // Only the keyboard keeps a card in focus. After a click, Space should scroll and not play.
    if (clicks > 0) byId("piles").querySelector<HTMLElement>(":focus")?.blur();
    const move = moveOf(target);
    if (move && !game.table.opponentMoves) play(move);
  };
  byId("piles").onkeydown = byId("status").onkeydown = steer;
  byId("undo").onclick = undo;
  byId("moves").onclick = byId("review").onclick = tryAgain;
  byId("deal").onclick = byId("redeal").onclick = deal;
  byId("return").onclick = goBack;
  byId("edit").onclick = (): void => {
    clearTimeout(replyTimer);
    openEditor(engine, game.table.setup, start);
  };
  // The editor may have taken the worker, and the opponent has waited for it.
  editor.onclose = (): void => {
    update({ solving: true });
    solve();
  };
  const [side, level, hints] = ["side", "level", "hints"].map(byId<HTMLInputElement>);
  side.onchange = level.onchange = (): void => {
    change({ ...game.table.setup, as: side.value, level: level.value }, "same");
  };
  hints.onchange = () => toggleHints(hints.checked);
  window.onresize = () => byId("piles").style.removeProperty("min-height");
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
  guardDoubleClicks();
  watchActions();
  openAddress();
  listen();
}
