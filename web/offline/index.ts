// What the page gains from being installed. None of it is needed for a first hint, so it loads afterwards.
import type { PigeonholePage } from '../page/page.ts';
import { takeLaunches } from './launch.ts';
import { keepOffline } from './updates.ts';

export function startOffline(page: PigeonholePage): void {
  takeLaunches(page);
  if ('serviceWorker' in navigator && location.protocol !== 'file:') keepOffline(page);
}
