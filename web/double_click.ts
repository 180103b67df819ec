// The first click of a double click may scroll or redraw the page. The second then lands on
// whatever has slid under the pointer, which the person never meant to press.

let firstPressed: Element | null = null;

/** A label counts as one control with its field. */
function controlOf({ target }: MouseEvent): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest("label") ?? target.closest("button, summary");
}

function guard(event: MouseEvent): void {
  const control = controlOf(event);
  if (event.detail === 1) firstPressed = control;
  if (event.detail <= 1 || !control || control === firstPressed) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Before any other listener is added, as it must come first. */
export function guardDoubleClicks(): void {
  addEventListener("mousedown", guard, true); // That alone opens a select.
  addEventListener("click", guard, true);
}
