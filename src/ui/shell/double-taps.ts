/**
 * The second tap of a double tap must not press whatever the first one brought under the finger, such as the next
 * row's Undo or a letter of a new game.
 */
export function ignoreStrayTaps(): void {
  let first: { control: WeakRef<Element>; box: DOMRect } | undefined;
  const onClick = (event: MouseEvent): void => {
    const { target, detail, clientX: x, clientY: y } = event;
    const control = target instanceof Element && target.closest('button, a');
    if (!control) return;
    if (detail < 2 || !first || !isInside(first.box, x, y))
      first = { control: new WeakRef(control), box: control.getBoundingClientRect() };
    if (control === first.control.deref()) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', onClick, { capture: true });
}

function isInside({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean {
  return x > left && x < right && y > top && y < bottom;
}
