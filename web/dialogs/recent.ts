// The list of saved games.
import { html, type TemplateResult } from 'lit';
import { icon } from '../widgets/icons.ts';
import { kindName } from '../element/kind-name.ts';
import { Game } from '../game/game.ts';
import { kindOf } from '../game/kinds.ts';
import { titleOf } from '../game/positions.ts';
import type { StoredGame } from '../game/store.ts';
import { clockText } from '../game/tally.ts';
import type { Dialog } from './dialog.ts';
import { thumbnail } from './thumbnail.ts';

const GAMES_AT_A_TIME = 20;

export class RecentGames {
  readonly #dialog: Dialog;
  /** Those read so far, which are one more than are shown while there are more. */
  readonly #games: StoredGame[] = [];
  readonly #unread: Iterator<StoredGame, undefined>;
  /** These stay in the list while the dialog is open, so that a slip can be taken back. */
  readonly #deleted = new Set<StoredGame>();
  #shown = GAMES_AT_A_TIME;

  constructor(dialog: Dialog) {
    this.#dialog = dialog;
    dialog.tutor.session.saveTally();
    this.#unread = dialog.tutor.session.store.games();
    this.#read();
  }

  render(): TemplateResult {
    const { t } = this.#dialog;
    if (this.#games.length === 0) return html`<p class="note">${t('recent-none')}</p>`;
    return html`<ul class="plain-list">
        ${this.#games.slice(0, this.#shown).map((stored) => this.#item(stored))}
      </ul>
      <button ?hidden=${this.#shown >= this.#games.length} @click=${() => this.#showMore()}>
        ${t('show-more')}
      </button>`;
  }

  #item(stored: StoredGame): TemplateResult {
    const { tutor, t } = this.#dialog;
    const { state, layout, settings, solved, tally } = new Game(stored.game);
    const kind = layout.puzzle && kindName(kindOf(layout), tutor.language);
    const title = settings.title ?? (titleOf(layout.puzzle) || kind);
    const current = stored.slot.id === tutor.session.id;
    const deleted = this.#deleted.has(stored);
    const when = new Date(stored.game.updated).toLocaleString(this.#dialog.locale, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const progress = solved
      ? t('finished')
      : t('cells-left', { count: state.filter(({ digit }) => !digit).length });
    const resume = (): void => {
      if (!current) tutor.session.resume(stored);
      this.#dialog.leaveForBoard();
    };
    return html`<li>
      <button class="quiet entry" aria-current=${current} ?disabled=${deleted} @click=${resume}>
        ${thumbnail(state, layout)}
        <span
          ><strong>${title || when}</strong>
          ${[current && t('on-board'), progress, tally.seconds > 0 && clockText(tally.seconds), title && when].filter(Boolean).join(' · ')}</span
        >
      </button>
      <button
        class="quiet icon-only"
        aria-label=${deleted ? t('undelete') : t('delete', { when })}
        @click=${({ detail: presses }: MouseEvent) => presses !== 2 && this.#toggle(stored)}
      >
        ${icon(deleted ? 'undo' : 'bin')}
      </button>
    </li>`;
  }

  #toggle(stored: StoredGame): void {
    const { store } = this.#dialog.tutor.session;
    if (this.#deleted.delete(stored)) {
      stored.slot = store.write(stored.slot, stored.game);
    } else {
      store.delete(stored.slot.id);
      this.#deleted.add(stored);
    }
    this.#dialog.update();
  }

  #read(): void {
    while (this.#games.length <= this.#shown) {
      const { value } = this.#unread.next();
      if (!value) return;
      this.#games.push(value);
    }
  }

  #showMore(): void {
    this.#shown += GAMES_AT_A_TIME;
    this.#read();
    this.#dialog.update();
  }
}
