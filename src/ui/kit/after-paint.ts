export function afterPaint(): Promise<unknown> {
  return new Promise((painted) => {
    requestAnimationFrame(() => setTimeout(painted));
    // A hidden tab paints no frames.
    setTimeout(painted, document.hidden ? 0 : 1_000);
  });
}

export function pause(ms: number): Promise<unknown> {
  return new Promise((resume) => setTimeout(resume, ms));
}
