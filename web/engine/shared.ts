// The one engine of all the boards in a document.
import type { ReactiveController } from 'lit';
import { Engine } from './engine.ts';

export const sharedEngine = new Engine();

let users = 0;

/** Frees the shared engine when the last element that holds this controller leaves the document. */
export const sharedEngineLease: ReactiveController = {
  hostConnected() {
    users += 1;
  },
  hostDisconnected() {
    users -= 1;
    // An element that is only being moved is connected again by then.
    queueMicrotask(() => {
      if (users === 0) sharedEngine.close();
    });
  },
};
