// Which game a visit opens, and keeping this tab's history entry pointed at its game for a reload.
import { Game } from '../game/game.ts';
import { decodeGame, encodeGame } from '../game/saved.ts';
import type { Session } from '../game/session.ts';
import type { StoredGame } from '../game/store.ts';
import { coursePlaceIn } from './course-address.ts';
import type { Intake } from './intake.ts';

export const SAMPLE = '..58...9.3.....8.1..1..52..25...9.....6.5.3.....2...17..87..6..9.2.....8.7...89..';

export class Address {
  readonly #session: Session;
  readonly #intake: Intake;
  /** The game that the address's fragment led to. Once another is opened, the fragment would mislead. */
  #linked: Game | undefined;
  #recordedId: string | undefined;

  constructor(session: Session, intake: Intake) {
    this.#session = session;
    this.#intake = intake;
    addEventListener('hashchange', () => void this.follow());
  }

  async follow(): Promise<void> {
    const session = this.#session;
    const { hash } = location;
    const own = this.#gameOfEntry();
    this.#linked = this.#recordedId = undefined;
    if (own) {
      if (own.slot.id !== session.id) session.resume(own);
    } else if (hash && !coursePlaceIn(hash)) {
      const answered = await this.#intake.openLink(hash, () => void this.follow());
      if (hash !== location.hash) return;
      // The entry keeps its link and names no game, so that a reload tries again.
      if (!answered) return void ([this.#linked, this.#recordedId] = [session.game, session.id]);
    }
    if (!session.opened) {
      const [latest] = session.store.games();
      if (latest && !new Game(latest.game).solved) session.resume(latest);
      else this.#intake.begin({ givens: SAMPLE });
    }
    this.#linked = session.game;
    this.keepUp();
  }

  keepUp(): void {
    const { game, id } = this.#session;
    if (!this.#linked || id === this.#recordedId) return;
    this.#recordedId = id;
    const fragment = game === this.#linked ? location.hash : '';
    const linked = fragment && !coursePlaceIn(fragment);
    const opening = linked ? undefined : encodeGame({ ...game.record, moves: [], cursor: 0, updated: 0 });
    history.replaceState({ game: id, opening }, '', location.pathname + location.search + fragment);
  }

  /** A game that has had no move may not be in storage, so without a link the entry holds how it opened. */
  #gameOfEntry(): StoredGame | undefined {
    const { game: id, opening } = history.state ?? {};
    if (typeof id !== 'string') return undefined;
    const game = opening && decodeGame(opening);
    return (
      this.#session.store.read(id) ??
      (typeof game === 'object' ? { slot: { id, json: null }, game } : undefined)
    );
  }
}
