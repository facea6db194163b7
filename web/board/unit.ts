// A registered property is worked out once, on the grid. Otherwise every candidate would depend on the board's size as
// a container, and the browser would style them all again at each move, which takes five times as long.
export function registerUnit(): void {
  try {
    CSS.registerProperty({
      name: '--pigeonhole-unit',
      syntax: '<length>',
      inherits: true,
      initialValue: '0px',
    });
  } catch {
    // Another board has done it, or this browser cannot, and the styles hold either way.
  }
}
