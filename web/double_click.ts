// The first click of a double click may scroll or redraw the page. The second then lands on
// whatever has slid under the pointer, which the person never meant to press. The browser counts
// the clicks, but iOS counts every tap as the first, so time and place tell a second click too.

const doubleClickMs = 500;
const fingerWidth = 44;

/** The last click that was let through. One that was not must not prolong the wait. */
let last: { click: MouseEvent; pressed: Element | null } | undefined;

/** A label counts as one control with its field. A card that was drawn anew is another control. */
function controlOf({ target }: MouseEvent): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest("label") ?? target.closest("button, summary");
}

function repeats(event: MouseEvent, click: MouseEvent): boolean {
  if (event.detail === 2) return true; // The system may allow a double click seconds.
  const distance = Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY);
  return event.timeStamp - click.timeStamp < doubleClickMs && distance < fingerWidth;
}

/** A second click may press the same control again, unless that would undo the first. */
function mayPress(event: MouseEvent, control: Element | null): boolean {
  if (!last || !repeats(event, last.click)) return true;
  return control === last.pressed && !control?.hasAttribute("data-once");
}

function guard(event: MouseEvent): void {
  if (event.detail === 0) return; // From the keyboard.
  const control = controlOf(event);
  if (mayPress(event, control)) {
    if (event.type === "click") last = { click: event, pressed: control };
  } else if (control) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** A held Enter would likewise press whatever gets the focus next. Only Undo is meant to repeat. */
function guardHeldEnter(event: KeyboardEvent): void {
  const isOnUndo = event.target instanceof Element && event.target.id === "undo";
  if (event.repeat && event.key === "Enter" && !isOnUndo) event.preventDefault();
}

/** Before any other listener is added, as it must come first. */
export function guardDoubleClicks(): void {
  addEventListener("mousedown", guard, true); // That alone opens a select.
  addEventListener("click", guard, true);
  addEventListener("keydown", guardHeldEnter, true);
}
