// The piles and the hands.
import { type Card, cardsInHands, drawCard, stack, suitOf } from "./cards";
import { byId, html, signed } from "./dom";
import type { Hint, Move, Player, View } from "./protocol";

/** Past `most` cards a fan would be a smear, so only the count beside it grows. */
function drawFan(cards: Card[], most: number): HTMLElement {
  const shown = cards.slice(-most).map((card) => drawCard(card));
  return html("div", { class: "fan", "aria-hidden": "true" }, ...shown);
}

function drawMove(card: Card, hint: Hint, view: View, showHints: boolean): HTMLElement {
  const button = drawCard(card, "button");
  button.append(html("span", { class: "take" }, `take ${hint.take}`));
  button.dataset.pile = `${hint.pile}`;
  button.dataset.take = `${hint.take}`;
  // Not `disabled`, which would drop the keyboard's focus on every turn of the opponent.
  button.setAttribute("aria-disabled", `${view.opponentMoves}`);

  let label = `Pile ${hint.pile + 1}: take ${hint.take}`;
  if (showHints && !view.opponentMoves) {
    const wins = hint.winner === view.now.turn;
    const outcome = hint.winner === "Draw" ? "draw" : wins ? "win" : "loss";
    const margin = signed(hint.margin);
    const classes = `hint ${outcome}${hint.best ? " best" : ""}`;
    button.append(" ", html("span", { class: classes }, html("b", {}, margin), " ", outcome));
    label += `, ${margin} ${outcome}${hint.best ? ", best" : ""}`;
  }
  button.setAttribute("aria-label", label);
  return button;
}

// A card is a button if a legal move takes it and those on top of it.
function drawPile(pile: number, view: View, showHints: boolean): HTMLElement {
  const size = view.now.piles[pile];
  const hints = view.hints.filter((hint) => hint.pile === pile);
  const cards = stack(pile, size);
  const within = cards.splice(size - Math.max(0, ...hints.map(({ take }) => take)));
  const reach = within.map((card) => {
    const hint = hints.find(({ take }) => take === size - card.height);
    if (hint) return drawMove(card, hint, view, showHints);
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

function drawHand(player: Player, cards: Card[], view: View): void {
  const { as, level } = view.setup;
  const note = as === "both" ? "" : as === player.toLowerCase() ? "you" : level;
  const fan = drawFan(cards, 52);
  const hand = byId(player);
  hand.replaceChildren(drawCount(player, view.now.hands[player], note), fan);
  hand.classList.toggle("to-move", view.now.turn === player && !view.ending);

  const last = view.steps[view.steps.length - 1];
  if (last?.player !== player || last.stolen === 0) return;
  for (const card of [...fan.children].slice(-last.stolen)) card.classList.add("stolen");
  hand.append(html("span", { class: "loot" }, `steals ${last.stolen}`));
}

export function drawTable(view: View, showHints: boolean): void {
  const piles = byId("piles");
  const focused = moveOf(document.activeElement);
  piles.replaceChildren(...view.now.piles.map((_, pile) => drawPile(pile, view, showHints)));
  const hands = cardsInHands(view);
  for (const player of ["Taro", "Jiro"] as const) drawHand(player, hands[player], view);
  if (focused && !focusNear(focused)) byId("status").focus({ preventScroll: true });
}

/** The move that this element, or the card around it, stands for. */
export function moveOf(target: EventTarget | null): Move | null {
  const card = target instanceof Element ? target.closest<HTMLElement>("[data-take]") : null;
  return card && { pile: Number(card.dataset.pile), take: Number(card.dataset.take) };
}

function focusNear(wanted: Move, allowed: (move: Move) => boolean = () => true): boolean {
  const distance = ({ pile, take }: Move): number =>
    1000 * Math.abs(pile - wanted.pile) + Math.abs(take - wanted.take);
  const [nearest] = [...byId("piles").querySelectorAll("button")]
    .map((button) => ({ button, move: moveOf(button) as Move }))
    .filter(({ move }) => allowed(move))
    .sort((a, b) => distance(a.move) - distance(b.move));
  nearest?.button.focus();
  return nearest !== undefined;
}

/** The arrow keys walk over the cards. */
export function steer(event: KeyboardEvent): void {
  const from = moveOf(event.target);
  if (!from || event.altKey || event.ctrlKey || event.metaKey) return;
  const ways: Record<string, (move: Move) => boolean> = {
    ArrowUp: ({ pile }) => pile < from.pile,
    ArrowDown: ({ pile }) => pile > from.pile,
    ArrowLeft: ({ pile, take }) => pile === from.pile && take > from.take,
    ArrowRight: ({ pile, take }) => pile === from.pile && take < from.take,
  };
  if (!(event.key in ways)) return;
  event.preventDefault();
  focusNear(from, ways[event.key]);
}
