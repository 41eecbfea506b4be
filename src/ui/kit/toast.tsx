import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LinkButton } from './buttons';
import { dismissToast, recoverFocus, type Toast } from './overlays';
import './toast.css';

const TOAST_MS = 4_000;
const TOAST_WITH_ACTION_MS = 9_000;
const GAP_PX = 8;

/** Lifts the message over any main button in its way. Buttons wrap, scroll and come late, so it looks after each change. */
function keepClear(message: HTMLElement | null): (() => void) | undefined {
  if (!message) return;
  let frame = 0;
  const place = (): void => {
    const { offsetTop, offsetHeight, offsetLeft, offsetWidth } = message;
    const inColumn = [...document.querySelectorAll('.actions, .primary:not(dialog *)')]
      .map((control) => control.getBoundingClientRect())
      .filter(({ left, right }) => left < offsetLeft + offsetWidth && right > offsetLeft)
      .sort((a, b) => b.bottom - a.bottom);
    let top = offsetTop;
    for (const box of inColumn)
      if (box.top < top + offsetHeight + GAP_PX && box.bottom > top) top = box.top - offsetHeight - GAP_PX;
    message.style.transform = `translateY(${Math.max(top, 0) - offsetTop}px)`;
    frame = 0;
  };
  // Measuring sooner would lay the page out twice.
  const look = (): void => {
    frame ||= requestAnimationFrame(place);
  };
  const listening = new AbortController();
  const [changes, resizes] = [new MutationObserver(look), new ResizeObserver(look)];
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['class', 'hidden', 'open'],
  });
  for (const box of [document.body, message]) resizes.observe(box);
  for (const type of ['scroll', 'resize', 'animationend'])
    addEventListener(type, look, { capture: true, signal: listening.signal });
  look();
  return () => {
    listening.abort();
    changes.disconnect();
    resizes.disconnect();
    cancelAnimationFrame(frame);
  };
}

export function ToastView({ shown }: { readonly shown: Toast }): VNode {
  useEffect(() => {
    // What the message reports may have taken away the button that did it.
    recoverFocus();
    const timer = setInterval(
      () => document.activeElement?.closest('.toast') || dismissToast(),
      shown.action ? TOAST_WITH_ACTION_MS : TOAST_MS,
    );
    return () => clearInterval(timer);
  }, [shown]);
  const act = (): void => {
    dismissToast();
    recoverFocus();
    shown.action?.run();
  };
  return (
    <div class="toast" ref={keepClear}>
      <span>{shown.text}</span>
      {shown.action && <LinkButton label={shown.action.label} onClick={act} />}
    </div>
  );
}
