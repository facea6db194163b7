// Holds the tutor's conversations once they have loaded, and makes an early request wait for them.
import type * as Help from '../tutor/help.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { afterPaint } from '../widgets/after-paint.ts';
import { loaded } from './loaded.ts';
import { helpCode } from './on-demand.ts';

export class HelpDesk {
  help: typeof Help | undefined;
  readonly #tutor: Tutor;

  constructor(tutor: Tutor) {
    this.#tutor = tutor;
  }

  /** Fetches them ahead of need, once the board is on screen. A failure is told only to someone who then asks. */
  prepare(): void {
    if (!this.help)
      afterPaint()
        .then(() => this.load())
        .catch(() => {});
  }

  /** The wait shows as work, which a move or Cancel calls off. */
  async use(give: (help: typeof Help, tutor: Tutor) => void | Promise<void>): Promise<void> {
    const tutor = this.#tutor;
    let wanted = true;
    if (!this.help) {
      await tutor.task.run(async (_, signal) => {
        await loaded(tutor, this.load());
        wanted = !signal.aborted;
      });
    }
    if (this.help && wanted) await give(this.help, tutor);
  }

  async load(): Promise<typeof Help> {
    this.help = await helpCode();
    this.#tutor.host.changed();
    return this.help;
  }
}
