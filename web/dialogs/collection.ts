import { html, nothing, type TemplateResult } from 'lit';
import { type AnyEntry, playableIn } from '../element/import.ts';
import { sketchOf } from '../game/cells.ts';
import { EMPTY_POSITION, titleOf } from '../game/positions.ts';
import { stateOf } from '../game/state.ts';
import { type Collection, COLLECTION_LIMIT, type Intake } from '../visit/intake.ts';
import { Dialog, type DialogHome } from './dialog.ts';
import { thumbnail } from './thumbnail.ts';

const ENTRIES_AT_A_TIME = 50;
const ENTRIES_IN_SIGHT = 8;

function choose(dialog: Dialog, intake: Intake, entry: AnyEntry): void {
  intake.openEntry(entry);
  dialog.leaveForBoard();
}

/** Any puzzle can be opened by its number, even one beyond those that are listed. */
function numberForm(dialog: Dialog, intake: Intake, input: Collection['input']): TemplateResult {
  const { tutor, task, t } = dialog;
  const jump = (event: SubmitEvent): void => {
    event.preventDefault();
    const number = Number(new FormData(event.target as HTMLFormElement).get('number'));
    void task.run(async (ask) => {
      const entries = await ask('read', input, { ...tutor.options, limit: number, variants: true });
      const entry = entries[number - 1];
      if (entry && playableIn(entry)) choose(dialog, intake, entry);
      else dialog.problem = entry?.error?.message ?? t('collection-short', { count: entries.length });
    });
  };
  return html`<form class="row unbroken" @submit=${jump}>
    <label class="field">
      ${t('collection-number')}<input
        name="number"
        type="number"
        inputmode="numeric"
        min="1"
        max="999999"
        required
      />
    </label>
    <button>${t('load')}</button>
  </form>`;
}

function entryItem(dialog: Dialog, intake: Intake, entry: AnyEntry, index: number): TemplateResult {
  const { tutor, t } = dialog;
  const position = playableIn(entry);
  const grid = sketchOf(position?.puzzle);
  const state = stateOf(position ?? EMPTY_POSITION, grid);
  const count = state.filter(({ given }) => given).length;
  const about = [
    titleOf(grid.puzzle),
    grid.puzzle && `${grid.size}×${grid.size}`,
    tutor.t('given-count', { count }),
  ];
  return html`<li>
    <button class="quiet entry" ?disabled=${!position} @click=${() => choose(dialog, intake, entry)}>
      ${thumbnail(state, grid)}
      <span>
        <strong>${t('collection-entry', { number: index + 1 })}</strong>
        ${entry.error?.message ?? about.filter(Boolean).join(' · ')}
      </span>
    </button>
  </li>`;
}

export function collection(home: DialogHome, intake: Intake, { input, entries }: Collection): void {
  const dialog = new Dialog(home, 'collection');
  const { t } = dialog;
  const listed = entries.slice(0, COLLECTION_LIMIT - 1);
  let shown = ENTRIES_AT_A_TIME;
  const showMore = (): void => {
    shown += ENTRIES_AT_A_TIME;
    dialog.update();
  };
  dialog.open(
    () =>
      html`${entries.length > ENTRIES_IN_SIGHT ? numberForm(dialog, intake, input) : nothing}
        ${entries.length > listed.length ? html`<p class="note">${t('collection-cut', { count: listed.length })}</p>` : nothing}
        <button aria-haspopup="dialog" @click=${() => home.makeBook(input)}>${t('book')}</button>
        <ul class="plain-list">
          ${listed.slice(0, shown).map((entry, index) => entryItem(dialog, intake, entry, index))}
        </ul>
        ${shown < listed.length ? html`<button @click=${showMore}>${t('show-more')}</button>` : nothing}`,
  );
}
