// The one engine of all the boards in a document, and of the package's worker entry.
import { Engine } from './engine.ts';

export const sharedEngine = new Engine();
/** It has a worker only for a while, when the other is held up: see prompt.ts. */
export const spareEngine = new Engine();

let users = 0;

/** Frees the shared engine when its last user has gone. An element holds this as a Lit controller. */
export const sharedEngineLease = {
  hostConnected(): void {
    users += 1;
  },
  hostDisconnected(): void {
    users -= 1;
    // An element that is only being moved is connected again by then.
    queueMicrotask(() => {
      if (users > 0) return;
      sharedEngine.close();
      spareEngine.close();
    });
  },
};
