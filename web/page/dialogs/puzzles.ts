// Something to play: a new puzzle, the daily one, practice, or an earlier game.
import { html, type TemplateResult } from 'lit';
import type { Grade, TechniqueInfo } from '../../../wasm/types.ts';
import { GRADES, today } from '../../element/source.ts';
import type { Ask } from '../../engine/task.ts';
import type { PigeonholePage } from '../page.ts';
import { byFamily } from '../widgets.ts';
import { Dialog } from './dialog.ts';
import { RecentGames } from './recent.ts';

let lastPractised = 'naked-pair';

function openNew({ page, task, t }: Dialog, grade: Grade): Promise<void> {
  const onProgress = ({ tried }: { tried: number }): void => task.report(t('tried', { tried }));
  return task.run(async (ask) => {
    const { givens } = await ask('generate', {
      lang: page.language,
      grade,
      symmetry: 'rotate180',
      onProgress,
    });
    page.intake.openPosition({ givens }, { title: page.t(grade) });
    page.focusBoard();
  });
}

function openDaily({ page, task, t }: Dialog): Promise<void> {
  const date = today();
  return task.run(async (ask) => {
    const { givens } = await ask('daily', date, { lang: page.language });
    page.intake.openPosition({ givens }, { title: t('daily-title', { date }) });
    page.focusBoard();
  });
}

async function openPractice(dialog: Dialog, ask: Ask, technique: TechniqueInfo): Promise<void> {
  const { page, t } = dialog;
  const { session, tutor } = page;
  const { position, lesson, note, leftAside } = await ask('practice', technique.id, { lang: page.language });
  const title = t('practice-title', { name: technique.name });
  session.begin(position, { title, without: leftAside });
  page.focusBoard();
  const another = (): void => void tutor.task.run((askAgain) => openPractice(dialog, askAgain, technique));
  tutor.show({
    title,
    text: note ? `${lesson} ${note}` : lesson,
    roomy: true,
    actions: [
      { label: t('practice-find'), primary: true, run: () => tutor.dismiss() },
      { label: t('practice-another'), run: another },
    ],
  });
}

function practiceRow(dialog: Dialog, techniques: TechniqueInfo[]): TemplateResult {
  const option = ({ id, name }: TechniqueInfo): TemplateResult =>
    html`<option value=${id} ?selected=${id === lastPractised}>${name}</option>`;
  const start = (): void => {
    const technique = techniques.find(({ id }) => id === lastPractised);
    if (technique) void dialog.task.run((ask) => openPractice(dialog, ask, technique));
  };
  return html`<div class="row unbroken">
    <select
      aria-label=${dialog.t('practice')}
      @change=${(event: Event) => (lastPractised = (event.target as HTMLSelectElement).value)}
    >
      ${byFamily(techniques).map(([family, members]) => html`<optgroup label=${family}>${members.map(option)}</optgroup>`)}
    </select>
    <button ?disabled=${techniques.length === 0} @click=${start}>${dialog.t('practice-start')}</button>
  </div>`;
}

export function puzzles(page: PigeonholePage): void {
  const dialog = new Dialog(page, 'puzzles');
  const { t } = dialog;
  const recent = new RecentGames(dialog);
  let techniques: TechniqueInfo[] = [];
  dialog.open(
    () =>
      html`<h3>${t('new')}</h3>
        <div class="row spread">
          ${GRADES.map((grade) => html`<button @click=${() => openNew(dialog, grade)}>${page.t(grade)}</button>`)}
          <button class="primary" @click=${() => openDaily(dialog)}>${t('daily')}</button>
        </div>
        <h3>${t('practice')}</h3>
        ${practiceRow(dialog, techniques)}
        <h3>${t('recent')}</h3>
        ${recent.render()}`,
  );
  void dialog.task.run(async (ask) => {
    techniques = await ask('techniques', { lang: page.language });
  });
}
