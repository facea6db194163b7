// What the player should know about storage. Each kind is shown until it is dismissed, and then no more.
import type { StorageNotice } from '../game/store.ts';

export class Notices {
  current: StorageNotice | undefined;
  readonly #dismissed = new Set<StorageNotice>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  post(notice: StorageNotice): void {
    if (this.#dismissed.has(notice)) return;
    this.current = notice;
    this.#changed();
  }

  dismiss(): void {
    if (this.current) this.#dismissed.add(this.current);
    this.current = undefined;
    this.#changed();
  }
}
