import { useEffect, useState } from 'preact/hooks';

export function afterPaint(): Promise<unknown> {
  return new Promise((painted) => {
    requestAnimationFrame(() => setTimeout(painted));
    // A hidden tab paints no frames.
    setTimeout(painted, document.hidden ? 0 : 1_000);
  });
}

/** False until the component has been painted once, so that it can leave out at first what nobody waits for. */
export function useIsPainted(): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return isPainted;
}

export function pause(ms: number): Promise<unknown> {
  return new Promise((resume) => setTimeout(resume, ms));
}
