/** A finger that slides further has thought again. */
const TAP_PX = 10;

type On<Kind extends Event> = Kind & { readonly currentTarget: HTMLElement };

/** The finger that rests on a key, until it lifts or the browser takes it for scrolling. */
let landed: PointerEvent | null = null;

/**
 * Props for a button that is tapped many times in a row. It is clicked as the finger lifts, which spares the browser's
 * own tap: a mouse's events, with the page laid out between them. That tap also sets `:active`, so `data-pressed`
 * stands in for it. A mouse, a keyboard and a screen reader click as usual.
 */
export const quickKey = {
  onPointerDown(event: On<PointerEvent>): void {
    landed = event.isPrimary && event.pointerType === 'touch' ? event : null;
    event.currentTarget.toggleAttribute('data-pressed', landed === event);
  },
  onPointerLeave({ currentTarget }: On<PointerEvent>): void {
    currentTarget.toggleAttribute('data-pressed', false);
  },
  onPointerCancel(): void {
    landed = null;
  },
  onTouchEnd(event: On<TouchEvent>): void {
    const { clientX = 0, clientY = 0 } = event.changedTouches[0] ?? {};
    const isTap = landed && Math.hypot(clientX - landed.x, clientY - landed.y) < TAP_PX;
    landed = null;
    if (!isTap || !event.cancelable) return;
    event.preventDefault();
    event.currentTarget.dispatchEvent(
      new MouseEvent('click', { bubbles: true, detail: 1, clientX, clientY }),
    );
  },
};
