// The engine counts cards. Here each gets a face, so that the eye can follow it from hand to hand.
import { html } from "./dom";
import type { Player, Table } from "./protocol";

export interface Card {
  /** Its pile, or the player who held it face down at the start. */
  from: number | Player;
  height: number;
}

const ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
// U+FE0E keeps phones from drawing an emoji.
const suits = [
  { symbol: "♠\uFE0E", name: "spades", colour: "black" },
  { symbol: "♥\uFE0E", name: "hearts", colour: "red" },
  { symbol: "♦\uFE0E", name: "diamonds", colour: "red" },
  { symbol: "♣\uFE0E", name: "clubs", colour: "black" },
];

export function suitOf(pile: number): (typeof suits)[number] {
  return suits[pile % suits.length];
}

export function stack(from: Card["from"], size: number): Card[] {
  return Array.from({ length: size }, (_, height) => ({ from, height }));
}

/** Each hand's cards, the newest last. A move adds the cards taken, and then those stolen. */
export function cardsInHands({ start, steps }: Table): Record<Player, Card[]> {
  const piles = start.piles.map((size, pile) => stack(pile, size));
  const hands = { Taro: stack("Taro", start.hands.Taro), Jiro: stack("Jiro", start.hands.Jiro) };
  const lift = (cards: Card[], count: number): Card[] => cards.splice(cards.length - count);
  for (const { player, pile, take, stolen } of steps) {
    const other = hands[player === "Taro" ? "Jiro" : "Taro"];
    hands[player].push(...lift(piles[pile], take), ...lift(other, stolen));
  }
  return hands;
}

/** The face is decoration, so the style sheet draws it, and a screen reader hears none of it. */
export function drawCard({ from, height }: Card, tag = "span"): HTMLElement {
  const id = `card-${from}-${height}`;
  if (typeof from !== "number") return html(tag, { id, class: "card back" });
  const { symbol, colour } = suitOf(from);
  const face = { "data-rank": ranks[height % ranks.length], "data-suit": symbol };
  return html(tag, { id, class: `card ${colour}`, ...face });
}
