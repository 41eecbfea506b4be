import { sheets } from '../kit/overlays';

/** Safari and a quick key count every tap as a first one, so there a second is known by how soon and how near it comes. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 20;

interface Tap {
  readonly event: MouseEvent;
  readonly control: Element;
}

function controlOf(target: EventTarget | null): Element | null {
  const found =
    target instanceof Element ? target.closest('button, a, label, input, select, textarea, summary') : null;
  return found instanceof HTMLLabelElement ? found.control : found;
}

/**
 * The second tap of a double tap must not press whatever the first one brought under the finger, such as a row of the
 * sheet that it opened, the next row's Undo or a letter of a new game. Nor must a second tap, however late, open again a sheet that is on its way.
 */
export function ignoreStrayTaps(): void {
  let first: Tap | undefined;
  let last: Element | null = null;
  let touchedAt = Infinity;
  let isRepeated = false;

  function follows({ event: before }: Tap, { detail, x, y }: MouseEvent): boolean {
    const isNear = Math.hypot(x - before.x, y - before.y) < DOUBLE_TAP_PX;
    return detail > 1 || (detail > 0 && isNear && touchedAt - before.timeStamp < DOUBLE_TAP_MS);
  }

  /** While the first control is still where it was tapped, another is its neighbour, tapped on purpose. */
  function isStray(event: MouseEvent): boolean {
    if (!first || !follows(first, event) || controlOf(event.target) === first.control) return false;
    return controlOf(document.elementFromPoint(first.event.x, first.event.y)) !== first.control;
  }

  const onClick = (event: MouseEvent): void => {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = controlOf(event.target);
    isRepeated = control !== null && control === last;
    last = control;
    // A stepper is made for quick taps, and may be drawn anew with each.
    first = control && event.detail > 0 && !control.closest('.stepper') ? { event, control } : undefined;
  };
  addEventListener(
    'pointerdown',
    (event) => (touchedAt = event.pointerType === 'touch' ? event.timeStamp : Infinity),
    true,
  );
  // A press moves the focus, and opens a list of options, before any click.
  addEventListener('mousedown', (event) => isStray(event) && event.preventDefault(), true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', () => (isRepeated = false), true);
  sheets.subscribe((open) => {
    const [under, top] = open.slice(-2);
    if (isRepeated && top && top.content.type === under?.content.type) sheets.value = open.slice(0, -1);
  });
}
