// The editor under a real finger. Places are [row, column], from 1, and may lie between cells or in the margin.
import { button } from './board.js';

/** @param {import('playwright-core').Page} page */
export async function fingerOn(page) {
  const dialog = page.getByRole('dialog', { name: 'Puzzle editor' });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });

  async function stroke(...places) {
    const { left, top, side } = await dialog.getByRole('grid').evaluate((grid) => {
      grid.scrollIntoView({ block: 'nearest' });
      const box = grid.getBoundingClientRect();
      return { left: box.left, top: box.top, side: box.width / grid.children.length };
    });
    const [first, ...rest] = places.map(([row, column]) => ({
      x: left + (column - 0.5) * side,
      y: top + (row - 0.5) * side,
    }));
    await touch('touchStart', first);
    for (const point of rest) await touch('touchMove', point);
    await touch('touchEnd');
  }

  /** Where the key is now, with no scrolling, so that one out of view fails. */
  async function press(name) {
    const { x, y, width, height } = await button(dialog, name).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  async function type(number) {
    for (const digit of String(number)) await press(digit);
  }

  return { dialog, stroke, press, type };
}

/** @param {import('playwright-core').Page} page */
export async function openEditor(page, way = 'Draw a killer or variant') {
  await button(page, 'Open').first().click();
  await button(page.getByRole('dialog'), way).click();
  const dialog = page.getByRole('dialog', { name: 'Puzzle editor' });
  await dialog.getByRole('grid').waitFor();
  return dialog;
}

/** A way through all the cells of a cage, which turns back where the cage branches. */
export function wayThrough(cells) {
  const places = cells.map((name) => name.match(/\d+/g).map(Number));
  const left = new Set(places);
  const way = [];
  (function visit(place) {
    left.delete(place);
    way.push(place);
    for (const next of left) {
      if (Math.hypot(next[0] - place[0], next[1] - place[1]) !== 1) continue;
      visit(next);
      if (left.size > 0) way.push(place);
    }
  })(places[0]);
  return way;
}
