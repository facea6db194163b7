// For quick calls that must not wait, such as those that draw the board.
import { sharedEngine, spareEngine } from './shared.ts';
import type { Ask } from './task.ts';

/** A second worker costs more than a wait as short as this. */
const PATIENCE_MS = 400;
const LOOK_EVERY_MS = 100;
const SPARE_LINGERS_MS = 10_000;

let spareCalls = 0;
let closing: ReturnType<typeof setTimeout> | undefined;

const askSpare: Ask = (method, ...args) => {
  clearTimeout(closing);
  spareCalls += 1;
  return spareEngine.call(method, args).finally(() => {
    if (--spareCalls === 0) closing = setTimeout(() => spareEngine.close(), SPARE_LINGERS_MS);
  });
};

/** Asks the shared engine, and a spare one too if that is held up by a long job. The first answer counts. */
export const askPromptly: Ask = (method, ...args) =>
  new Promise((resolve, reject) => {
    const look = (): void => {
      if (sharedEngine.busyFor < PATIENCE_MS) return;
      clearInterval(watch);
      askSpare(method, ...args).then(resolve, () => {});
    };
    const watch = setInterval(look, LOOK_EVERY_MS);
    look();
    sharedEngine
      .call(method, args)
      .finally(() => clearInterval(watch))
      .then(resolve, reject);
  });
