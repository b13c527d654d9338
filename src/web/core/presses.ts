// A press counts only for what the player could see when they aimed it. So neither the end of a tap nor the second
// half of a double tap may land on something that has come under the finger since.

/** From letting go to the next touch. It takes longer than this to see something new and aim at it. */
const REPEAT_WITHIN_MS = 400;
const REPEAT_WITHIN_PX = 28;
/** Browsers give a near miss to the nearest control. */
const NEAR_MISS_PX = 16;
const CONTROLS = 'label, button, a, summary, select, input, textarea';

interface Press {
  readonly x: number;
  readonly y: number;
  readonly isMouse: boolean;
  readonly control: Element | null;
  /** The table or a dialog's backdrop, if it began on one. */
  readonly surface: Element | undefined;
  /** Where each control lay as it began, and what it said. */
  readonly controls: ReadonlyMap<Element, { readonly box: DOMRect; readonly text: string | null }>;
  isRepeat: boolean;
  isSpent: boolean;
  endedAt?: number;
}

let press: Press | undefined;
/** The last tap that was not a repeat. */
let firstTap: Press | undefined;
const listeners = new Set<(target: Element) => void>();

/** Whether this press is the second half of a double tap or a double click. */
export function isRepeatPress(): boolean {
  return press?.isRepeat === true;
}

export function isPressSpent(): boolean {
  return press?.isSpent === true;
}

/** Nothing more comes of the press that is under way. */
export function spendPress(): void {
  if (press !== undefined) press.isSpent = true;
}

/** For each press that is meant for what it lands on, as it begins. */
export function onEachPress(listener: (target: Element) => void, until: AbortSignal): void {
  listeners.add(listener);
  until.addEventListener('abort', () => listeners.delete(listener));
}

export function watchPresses(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('pointerup', onPointerUp, true);
  addEventListener('pointercancel', () => (press = firstTap = undefined), true);
  addEventListener('click', onClick, true);
}

function controlOf(target: Element): Element | null {
  return target.closest('label') ?? target.closest(CONTROLS);
}

function surfaceOf(target: Element): Element | undefined {
  return target.matches('dialog') ? target : (target.closest('.table') ?? undefined);
}

/** Whether what the event has landed on was there already when `earlier` began. */
function wasThere({ control: pressed, surface, controls }: Press, event: MouseEvent): boolean {
  const target = event.target as Element;
  const control = controlOf(target);
  if (control === null) return surfaceOf(target) === undefined || surfaceOf(target) === surface;
  const then = controls.get(control);
  if (then?.text !== control.textContent) return false;
  const { left, right, top, bottom } = then.box;
  const { clientX: x, clientY: y } = event;
  return control === pressed || Math.max(left - x, x - right, top - y, y - bottom) <= NEAR_MISS_PX;
}

function isNear({ x, y }: Press, event: MouseEvent): boolean {
  return Math.hypot(event.clientX - x, event.clientY - y) <= REPEAT_WITHIN_PX;
}

function onPointerDown(event: PointerEvent): void {
  const inReach = (document.querySelector('dialog[open]') ?? document).querySelectorAll(CONTROLS);
  press = {
    x: event.clientX,
    y: event.clientY,
    isMouse: event.pointerType === 'mouse',
    control: controlOf(event.target as Element),
    surface: surfaceOf(event.target as Element),
    controls: new Map(
      Array.from(inReach, (control) => [
        control,
        { box: control.getBoundingClientRect(), text: control.textContent },
      ]),
    ),
    isRepeat: false,
    isSpent: false,
  };
  if (!press.isMouse) judge(press, event, true);
}

/** Keys, screen readers and scripts send mouse events with no press, and are let through. */
function pressBehind(event: MouseEvent): Press | undefined {
  const isOver = press?.endedAt !== undefined && !isSoonAfter(press, event);
  return event.detail > 0 && event.isTrusted && !isOver ? press : undefined;
}

function isSoonAfter({ endedAt = -Infinity }: Press, event: Event): boolean {
  return event.timeStamp - endedAt < REPEAT_WITHIN_MS;
}

/** The system counts a mouse's clicks, and tells only in this event. */
function onMouseDown(event: MouseEvent): void {
  const begun = pressBehind(event);
  if (begun?.isMouse) judge(begun, event, event.detail > 1);
  // Or a list would open, or a field take the focus.
  if (begun?.isSpent) event.preventDefault();
}

function judge(begun: Press, event: MouseEvent, canRepeat: boolean): void {
  const first = firstTap;
  if (canRepeat && first && isSoonAfter(first, event) && isNear(first, event)) {
    begun.isRepeat = true;
    begun.isSpent = !wasThere(first, event);
  }
  if (!begun.isSpent) for (const listener of listeners) listener(event.target as Element);
}

function onPointerUp(event: PointerEvent): void {
  if (press === undefined) return;
  press.endedAt = event.timeStamp;
  if (!press.isRepeat) firstTap = isNear(press, event) ? press : undefined;
}

function onClick(event: MouseEvent): void {
  const ended = pressBehind(event);
  if (ended === undefined || (!ended.isSpent && wasThere(ended, event))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
