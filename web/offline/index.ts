// What the page gains from being installed. None of it is needed for a first hint, so it loads afterwards.
import { sharedEngine } from '../engine/shared.ts';
import type { Tutor } from '../tutor/tutor.ts';
import type { Intake } from '../visit/intake.ts';
import { takeLaunches } from './launch.ts';
import { keepOffline } from './updates.ts';

/** The service worker fetches the whole site, which on a slow line would hold up the engine. */
async function idleness(): Promise<void> {
  await sharedEngine.call('describe', []).catch(() => {});
  await new Promise((resolve) =>
    // Safari has no idle callbacks.
    'requestIdleCallback' in globalThis
      ? requestIdleCallback(resolve, { timeout: 3000 })
      : setTimeout(resolve),
  );
}

export async function startOffline(intake: Intake, tutor: Tutor): Promise<void> {
  takeLaunches(intake);
  if (!('serviceWorker' in navigator) || import.meta.env.MODE === 'single-file') return;
  await idleness();
  keepOffline(tutor);
}
