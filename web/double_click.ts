// The first click of a double click may scroll or redraw the page. The second then lands on
// whatever has slid under the pointer, which the person never meant to press. Time and place tell
// a second click, because iOS counts every tap as the first.

const doubleClickMs = 500;
const fingerWidth = 44;

/** The last click, and the control that the first of its series pressed. */
let last: { click: MouseEvent; pressed: Element | null } | undefined;

/** A label counts as one control with its field. A card that was drawn anew is another control. */
function controlOf({ target }: MouseEvent): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest("label") ?? target.closest("button, summary");
}

function repeats(event: MouseEvent, click: MouseEvent): boolean {
  const distance = Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY);
  return event.timeStamp - click.timeStamp < doubleClickMs && distance < fingerWidth;
}

function guard(event: MouseEvent): void {
  if (event.detail === 0) return; // From the keyboard.
  const control = controlOf(event);
  const pressed = last && repeats(event, last.click) ? last.pressed : control;
  if (event.type === "click") last = { click: event, pressed };
  if (!control || control === pressed) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Before any other listener is added, as it must come first. */
export function guardDoubleClicks(): void {
  addEventListener("mousedown", guard, true); // That alone opens a select.
  addEventListener("click", guard, true);
}
