/** Resolves once the next frame is on screen. A hidden tab paints none, so there it does not wait. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) => (document.hidden ? resolve() : requestAnimationFrame(() => setTimeout(resolve))));
