// A name for a board that stays the same when its page is loaded again.
import type { AttributedElement } from './attributes.ts';

/** The last board to have had each name in this document. */
const holders = new Map<string, Element>();

export interface Place {
  name: string;
  /** False if the page has asked for these attributes before, and so wants a new game now. */
  first: boolean;
}

export function takePlace(element: AttributedElement): Place {
  const { id, mode, puzzle, grade, seed, daily, exercise, variant, size, series, period } = element;
  const later = [
    ...(exercise ? [exercise] : []),
    ...(variant || size ? [variant, size] : []),
    ...(series || period ? [{ series, period }] : []),
  ];
  const asked = [puzzle, grade, seed, daily, ...later].map((value) => value ?? null);
  // Boards that are alike in all else are told apart by their order.
  for (let twin = 0; ; twin++) {
    const name = JSON.stringify([location.pathname + location.search, window.name, id, mode, ...asked, twin]);
    const holder = holders.get(name);
    if (holder?.isConnected && holder !== element) continue;
    holders.set(name, element);
    return { name, first: !holder };
  }
}
