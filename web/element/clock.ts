// The time of play. It runs while an unfinished game is in view, whether or not a timer shows it.
import type { LitElement, ReactiveController } from 'lit';
import type { Session } from '../game/session.ts';
import { clockText } from '../game/tally.ts';

const TICK_MS = 250;
/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK_MS = 5000;

export class Clock implements ReactiveController {
  /** Whether the player has paused it. */
  paused = false;
  readonly #host: LitElement;
  readonly #session: Session;
  readonly #sightings = new IntersectionObserver((entries) => {
    this.#inView = entries.at(-1)?.isIntersecting ?? true;
    this.#follow();
  });
  #inView = true;
  #running: { timer: ReturnType<typeof setInterval>; since: number } | undefined;

  constructor(host: LitElement, session: Session) {
    this.#host = host;
    this.#session = session;
    host.addController(this);
  }

  /** Whether the game is one that is timed, and is not over. */
  get counts(): boolean {
    const { opened, game } = this.#session;
    const { editing, exercise } = game.settings;
    return opened && !game.layout.sketchy && !editing && !exercise && !game.tally.finished && !game.solved;
  }

  get stopped(): boolean {
    return this.counts && (this.paused || document.visibilityState === 'hidden');
  }

  pause(paused: boolean): void {
    this.paused = paused;
    this.#follow();
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#sightings.observe(this.#host);
    document.addEventListener('visibilitychange', this.#visibilityChanged);
    addEventListener('pagehide', this.#visibilityChanged);
  }

  hostDisconnected(): void {
    this.#sightings.disconnect();
    document.removeEventListener('visibilitychange', this.#visibilityChanged);
    removeEventListener('pagehide', this.#visibilityChanged);
    this.#follow();
  }

  hostUpdated(): void {
    this.#follow();
    this.#show();
  }

  readonly #visibilityChanged = (): void => {
    if (document.visibilityState === 'visible') this.#session.catchUp();
    this.#session.saveTally();
    this.pause(this.paused);
  };

  #follow(): void {
    const runs = this.#host.isConnected && this.#inView && this.counts && !this.stopped;
    if (runs) {
      this.#running ??= { timer: setInterval(() => this.#tick(), TICK_MS), since: performance.now() };
    } else if (this.#running) {
      clearInterval(this.#running.timer);
      this.#running = undefined;
      this.#session.saveTally();
    }
  }

  #tick(): void {
    if (!this.#running) return;
    const now = performance.now();
    const passed = Math.min(now - this.#running.since, LONGEST_TICK_MS);
    this.#running.since = now;
    this.#session.count({ seconds: this.#session.game.tally.seconds + passed / 1000 });
    this.#show();
  }

  /** Written straight into its place, so that the board is not drawn again each second. */
  #show(): void {
    const face = this.#host.shadowRoot?.querySelector('[role="timer"]');
    const text = clockText(this.#session.game.tally.seconds);
    if (face && face.textContent !== text) face.textContent = text;
  }
}
