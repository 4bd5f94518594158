/**
 * Drops a tap that was meant for something else: the second half of a double tap, or one that falls on a control
 * which has only just taken another's place. It watches the whole page, so a screen needs to do nothing, except:
 *
 * - `data-repeats` on or around a control that counts taps lets it take them at any speed;
 * - `data-meaning` on or around a control says what it acts on, where its name stays the same as that changes.
 */

/** Two taps closer than this, in time and on the glass, are one double tap. */
const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PX = 32;
/** Nobody sees a change that they did not expect, and aims at it, in less. */
const REACTION_MS = 400;
/** A change this soon after a tap or a key is its doing, and a practised player expects it. */
const AT_ONCE_MS = 150;
const STILL_MS = 80;

const CONTROLS = "button, a[href], summary, input, select, textarea, label, dialog";
const REPEATING = "[data-repeats], input, select, textarea, label";
const TELLING_ATTRIBUTES = ["aria-label", "aria-busy", "href", "open", "data-meaning"];

/** The controls that can be tapped, each with its place on the glass and what a tap on it would do. */
type Layout = Map<Element, { box: DOMRect; meaning: string }>;

interface PastLayout {
  layout: Layout;
  until: number;
  /** Whether the player's own tap or key ended it. */
  expected: boolean;
  /** Whether the page had moved since it was measured, so that its boxes tell nothing. */
  scrolled: boolean;
}

let layout: Layout = new Map();
/** The layouts of the last moment, since the player last did something. */
let past: PastLayout[] = [];
/** A change to the page that `layout` does not show yet. */
let change: Pick<PastLayout, "until" | "expected"> | undefined;
let scrolling: number | undefined;
let lastInput = -Infinity;
let lastTap: { event: MouseEvent; control: Element | null; box?: DOMRect } | undefined;

function meaningOf(control: Element): string {
  if (control.matches("dialog")) return "";
  // A link means its address, though its text may tick like a clock.
  const address = control.getAttribute("href");
  if (address) return address;
  const name = control.getAttribute("aria-label") ?? control.textContent;
  const about = control.closest("[data-meaning]")?.getAttribute("data-meaning");
  return [name, about, control.getAttribute("aria-busy")].join("\n");
}

function measure(): void {
  if (change) {
    const { until } = change;
    const recent = past.filter((earlier) => until - earlier.until < DOUBLE_TAP_MS);
    past = [...recent, { ...change, layout, scrolled: scrolling !== undefined }];
    change = undefined;
  }
  // The top sheet covers the whole window, and nothing behind it takes taps.
  const sheet = document.elementFromPoint(1, 1)?.closest("dialog");
  const controls = [...(sheet ? [sheet] : []), ...(sheet ?? document).querySelectorAll(CONTROLS)];
  layout = new Map(
    controls.map((control) => [
      control,
      { box: control.getBoundingClientRect(), meaning: meaningOf(control) },
    ]),
  );
}

function noteChange(): void {
  if (!change) requestAnimationFrame(() => change && measure());
  const until = performance.now();
  change = { until, expected: until - lastInput < AT_ONCE_MS };
}

function noteScroll(): void {
  window.clearTimeout(scrolling);
  scrolling = window.setTimeout(() => {
    measure();
    scrolling = undefined;
  }, STILL_MS);
}

function noteInput(): void {
  lastInput = performance.now();
  past = [];
}

function holds({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: MouseEvent): boolean {
  return left <= x && x <= right && top <= y && y <= bottom;
}

function isStillAt(control: Element, box: DOMRect): boolean {
  const now = control.getBoundingClientRect();
  return layout.has(control) && Math.hypot(now.x - box.x, now.y - box.y) < SAME_SPOT_PX / 4;
}

/** What an earlier layout had under the finger: this control as it is now, something else, or nothing. */
function foundIn(
  earlier: PastLayout,
  tap: MouseEvent,
  control: Element | null,
): "same" | "other" | "nothing" {
  const then = control && earlier.layout.get(control);
  const unchanged = then && then.meaning === meaningOf(control);
  if (earlier.scrolled) return unchanged ? "same" : "other";
  const under = [...earlier.layout].filter(([, { box }]) => holds(box, tap));
  // A sheet's backdrop lies under all of its controls.
  const covered = control?.matches("dialog") && under.length > 1;
  if (unchanged && !covered && (holds(then.box, tap) || isStillAt(control, then.box))) return "same";
  return under.length > 0 ? "other" : "nothing";
}

function isStray(tap: MouseEvent, control: Element | null): boolean {
  const age = (time: number) => tap.timeStamp - time;
  const last = lastTap;
  const sameSpot =
    last && Math.hypot(tap.clientX - last.event.clientX, tap.clientY - last.event.clientY) <= SAME_SPOT_PX;
  if (!sameSpot) {
    return past.some(
      (earlier) =>
        !earlier.expected && age(earlier.until) < REACTION_MS && foundIn(earlier, tap, control) === "other",
    );
  }
  if (age(last.event.timeStamp) < DOUBLE_TAP_MS) {
    if (control === last.control && !control?.closest(REPEATING)) return true;
    const uncovered =
      control !== last.control && last.control && last.box && !isStillAt(last.control, last.box);
    if (uncovered) return true;
  }
  // However long the first tap's answer took, a finger that has not moved needs a moment to notice it.
  return past.some(
    (earlier) => age(earlier.until) < DOUBLE_TAP_MS && foundIn(earlier, tap, control) !== "same",
  );
}

function judge(event: MouseEvent): void {
  const click = event.type === "click";
  // A click that comes from a key, a screen reader or a script counts no presses, and cannot miss.
  if (event.detail > 0 && event.target instanceof Element) {
    if (change) measure();
    const control = event.target.closest(CONTROLS);
    if (isStray(event, control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    if (click) lastTap = { event, control, box: control?.getBoundingClientRect() };
  }
  if (click) noteInput();
}

/** Enter, held down, would press a button over and over. */
function ignoreHeldKey(event: KeyboardEvent): void {
  const held = event.repeat && event.key === "Enter";
  if (held && event.target instanceof Element && !event.target.closest(REPEATING)) event.preventDefault();
}

export function guardTaps(): void {
  new MutationObserver(noteChange).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: TELLING_ATTRIBUTES,
  });
  const first = { capture: true };
  // A field takes the focus, and a list drops down, before the click.
  window.addEventListener("mousedown", judge, first);
  window.addEventListener("click", judge, first);
  window.addEventListener("keydown", ignoreHeldKey, first);
  window.addEventListener("input", noteInput, first);
  for (const moved of ["scroll", "resize", "animationstart", "animationend"])
    window.addEventListener(moved, noteScroll, first);
}
