/** A finger that slides further has thought again. */
const TAP_PX = 10;

type On<Kind extends Event> = Kind & { readonly currentTarget: HTMLElement };

/** Where each finger landed on a key, until it lifts or the browser takes it for scrolling. Two thumbs may overlap. */
const resting = new Map<number, PointerEvent>();
/** The fingers that have just lifted from where they landed. Their touch ends next. */
let lifted: PointerEvent[] = [];
let isOneFinger = true;

/**
 * Props for a button that is tapped many times in a row. It is clicked as the finger lifts, which spares the browser's
 * own tap: a mouse's events, with the page laid out between them. That tap also sets `:active`, so `data-pressed`
 * stands in for it. A mouse, a keyboard and a screen reader click as usual.
 */
export const quickKey = {
  onPointerDown(event: On<PointerEvent>): void {
    if (event.pointerType !== 'touch') return;
    isOneFinger = event.isPrimary;
    resting.set(event.pointerId, event);
    event.currentTarget.toggleAttribute('data-pressed', true);
  },
  onPointerUp(event: PointerEvent): void {
    const landed = resting.get(event.pointerId);
    if (landed && Math.hypot(event.x - landed.x, event.y - landed.y) < TAP_PX) lifted.push(event);
  },
  // It follows a lift, and a cancel too.
  onPointerLeave({ currentTarget, pointerId }: On<PointerEvent>): void {
    resting.delete(pointerId);
    currentTarget.toggleAttribute('data-pressed', false);
  },
  onTouchEnd(event: On<TouchEvent>): void {
    const key = event.currentTarget;
    const taps = lifted.filter(({ target }) => key.contains(target as Node));
    lifted = lifted.filter((finger) => !taps.includes(finger));
    // The browser's own tap is then on its way, but it makes none of two fingers.
    if (!event.cancelable && isOneFinger) return;
    for (const { clientX, clientY } of taps) {
      if (event.cancelable) event.preventDefault();
      key.dispatchEvent(
        new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
      );
    }
  },
};

/** Keeps a quick key pressed until its work is done, so that repainting the key does not hold that up. */
export function whilePressed<Value>(key: HTMLElement, work: () => Promise<Value>): Promise<Value> {
  key.toggleAttribute('data-pressed', true);
  return work().finally(() => key.toggleAttribute('data-pressed', false));
}
