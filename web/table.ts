// The piles and the hands.
import { type Card, cardsInHands, drawCard, stack, suitOf } from "./cards";
import { byId, html } from "./dom";
import type { Game } from "./game";
import type { Move, Player, Table } from "./protocol";

/** Past `most` cards a fan would be a smear, so only the count beside it grows. */
function drawFan(cards: Card[], most: number): HTMLElement {
  const shown = cards.slice(-most).map((card) => drawCard(card));
  return html("div", { class: "fan", "aria-hidden": "true" }, ...shown);
}

function drawMove(card: Card, { pile, take }: Move): HTMLElement {
  const button = drawCard(card, "button");
  button.append(html("span", { class: "take" }, `take ${take}`));
  button.setAttribute("tabindex", "0"); // Or Safari's Tab would skip it.
  button.dataset.pile = `${pile}`;
  button.dataset.take = `${take}`;
  return button;
}

/** Shows on the cards whether they can be played, and their hints. */
export function markCards(game: Game): void {
  const { table, hints, showsHints } = game;
  const shown = showsHints && !table.opponentMoves ? (hints?.values ?? []) : [];
  byId("piles").classList.toggle("waiting", table.opponentMoves);
  for (const button of byId("piles").querySelectorAll("button")) {
    const { pile, take } = moveOf(button) as Move;
    // Not `disabled`, which would drop the keyboard's focus on every turn of the opponent.
    button.setAttribute("aria-disabled", `${table.opponentMoves}`);
    const hint = shown.find((hint) => hint.pile === pile && hint.take === take);
    let label = `Pile ${pile + 1}: take ${take}`;
    if (hint) {
      const wins = hint.winner === table.now.turn;
      const outcome = hint.winner === "Draw" ? "draw" : wins ? "win" : "loss";
      const words = { win: "win by", loss: "lose by", draw: "draw" }[outcome];
      const cards = `${Math.abs(hint.margin) || ""}`;
      const classes = `hint ${outcome}${hint.best ? " best" : ""}`;
      const badge = html("span", { class: classes }, words, " ", html("b", {}, cards));
      if (!button.querySelector(".hint")) button.append(" ", badge);
      label += `, ${`${words} ${cards}`.trim()}${hint.best ? ", best" : ""}`;
    } else {
      button.querySelector(".hint")?.remove();
    }
    button.setAttribute("aria-label", label);
  }
}

// A card is a button if a legal move takes it and those on top of it.
function drawPile(pile: number, table: Table): HTMLElement {
  const size = table.now.piles[pile];
  const moves = table.moves.filter((move) => move.pile === pile);
  const cards = stack(pile, size);
  const within = cards.splice(size - Math.max(0, ...moves.map(({ take }) => take)));
  const reach = within.map((card) => {
    const move = moves.find(({ take }) => take === size - card.height);
    if (move) return drawMove(card, move);
    const between = drawCard(card);
    between.setAttribute("aria-hidden", "true");
    return between;
  });
  return html(
    "div",
    { class: "row pile", role: "group", "aria-label": `Pile ${pile + 1}, ${suitOf(pile).name}` },
    drawCount(`Pile ${pile + 1}`, size),
    size === 0 ? html("div", { class: "gap" }, "empty") : drawFan(cards, 13),
    html("div", { class: "reach" }, ...reach),
  );
}

function drawCount(name: string, cards: number, note = ""): HTMLElement {
  const unit = html("span", { class: "unseen" }, cards === 1 ? " card " : " cards ");
  const parts = [html("span", {}, name), html("b", {}, `${cards}`), unit, html("small", {}, note)];
  return html("div", { class: "count" }, ...parts);
}

function drawHand(player: Player, cards: Card[], table: Table): void {
  const { as, level } = table.setup;
  const note = as === "both" ? "" : as === player.toLowerCase() ? "you" : level;
  const fan = drawFan(cards, 52);
  const hand = byId(player);
  hand.replaceChildren(drawCount(player, table.now.hands[player], note), fan);
  hand.classList.toggle("to-move", table.now.turn === player && !table.score);

  const last = table.steps[table.steps.length - 1];
  if (last?.player !== player || last.stolen === 0) return;
  for (const card of [...fan.children].slice(-last.stolen)) card.classList.add("stolen");
  hand.append(html("span", { class: "loot" }, `steals ${last.stolen}`));
}

export function drawTable(table: Table): void {
  const piles = byId("piles");
  const focused = moveOf(document.activeElement);
  piles.replaceChildren(...table.now.piles.map((_, pile) => drawPile(pile, table)));
  const hands = cardsInHands(table);
  for (const player of ["Taro", "Jiro"] as const) drawHand(player, hands[player], table);
  // The person may have scrolled away, and the page must stay put.
  if (focused) (cardNear(focused) ?? byId("status")).focus({ preventScroll: true });
}

/** The move that this element, or the card around it, stands for. */
export function moveOf(target: EventTarget | null): Move | null {
  const card = target instanceof Element ? target.closest<HTMLElement>("[data-take]") : null;
  return card && { pile: Number(card.dataset.pile), take: Number(card.dataset.take) };
}

function cardNear(wanted: Move, allowed = (_: Move): boolean => true): HTMLElement | undefined {
  const distance = ({ pile, take }: Move): number =>
    1000 * Math.abs(pile - wanted.pile) + Math.abs(take - wanted.take);
  const [nearest] = [...byId("piles").querySelectorAll("button")]
    .map((button) => ({ button, move: moveOf(button) as Move }))
    .filter(({ move }) => allowed(move))
    .sort((a, b) => distance(a.move) - distance(b.move));
  return nearest?.button;
}

/** The arrow keys walk over the cards, and lead to them from the status line. */
export function steer(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const ways: Record<string, (to: Move, from: Move) => boolean> = {
    ArrowUp: (to, from) => to.pile < from.pile,
    ArrowDown: (to, from) => to.pile > from.pile,
    ArrowLeft: (to, from) => to.pile === from.pile && to.take > from.take,
    ArrowRight: (to, from) => to.pile === from.pile && to.take < from.take,
  };
  const leads = ways[event.key];
  if (!leads) return;
  const from = moveOf(event.target);
  const card = from ? cardNear(from, (to) => leads(to, from)) : cardNear({ pile: 0, take: 1 });
  if (from || card) event.preventDefault();
  card?.focus();
}
