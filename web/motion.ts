import { byId } from "./dom";

const flightMs = 450;

/** Resolves when no card is in flight any more. */
export function landing(): Promise<unknown> {
  const flights = byId("table").getAnimations({ subtree: true });
  return Promise.allSettled(
    flights.filter(({ id }) => id === "flight").map(({ finished }) => finished),
  );
}

/** How long a move takes to watch: the cards taken fly first, and then those stolen. */
export function watchingMs(stolen: number): number {
  return (stolen > 0 ? 3 : 1) * flightMs;
}

/** Runs `redraw`, and lets each card fly from where it was to where it is then. */
export function withMotion(redraw: () => void): void {
  const cards = (): Element[] => [...byId("table").querySelectorAll(".card")];
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const before = new Map(still ? [] : cards().map((card) => [card.id, placeOf(card)]));
  redraw();
  for (const [card, now] of cards().map((card) => [card, placeOf(card)] as const)) {
    const was = before.get(card.id);
    if (!was || (was.x === now.x && was.y === now.y)) continue;
    const loot = card.classList.contains("stolen");
    card.animate(
      { transform: [`translate(${was.x - now.x}px, ${was.y - now.y}px)`, "none"] },
      {
        id: "flight",
        delay: loot ? flightMs : 0,
        duration: loot ? 2 * flightMs : flightMs,
        easing: "ease-in-out",
        fill: "backwards",
      },
    );
  }
}

// On the page and not in the window, since a redraw may scroll.
function placeOf(card: Element): { x: number; y: number } {
  const { x, y } = card.getBoundingClientRect();
  return { x: x + scrollX, y: y + scrollY };
}
