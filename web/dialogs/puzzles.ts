// Something to play: a new puzzle, the daily one, practice, or an earlier game.
import { html, type TemplateResult } from 'lit';
import type { Grade, TechniqueInfo } from '../../wasm/types.ts';
import type { Ask } from '../engine/task.ts';
import { today } from '../game/dates.ts';
import { isClassic, type Order } from '../game/kinds.ts';
import { openExercise } from '../practice/index.ts';
import { loadResults } from '../records/results.ts';
import { streaksOf } from '../records/statistics.ts';
import { byFamily } from '../widgets/forms.ts';
import type { Intake } from '../visit/intake.ts';
import type { PreferenceStore } from '../visit/preferences.ts';
import { calendar } from './calendar.ts';
import { Dialog, type DialogHome } from './dialog.ts';
import { gradesOf, kindChoice } from './kind-choice.ts';
import { RecentGames } from './recent.ts';
import { statistics } from './statistics.ts';

let lastPractised = 'naked-pair';

function openNew(dialog: Dialog, intake: Intake, grade: Grade, order: Order): Promise<void> {
  const { task, t } = dialog;
  return task.run(async (ask) => {
    await intake.openNew(ask, grade, ({ tried }) => task.report(t('tried', { tried })), order);
    dialog.leaveForBoard();
  });
}

function openDaily(dialog: Dialog, intake: Intake, order: Order): Promise<void> {
  return dialog.task.run(async (ask) => {
    await intake.openDaily(ask, today(), undefined, order);
    dialog.leaveForBoard();
  });
}

async function openPractice(dialog: Dialog, ask: Ask, { id }: TechniqueInfo): Promise<void> {
  await openExercise(dialog.tutor, ask, { technique: id });
  dialog.leaveForBoard();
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

export function puzzles(home: DialogHome, intake: Intake, preferences: PreferenceStore): void {
  const dialog = new Dialog(home, 'puzzles');
  const { t, pageT } = dialog;
  const recent = new RecentGames(dialog);
  const streak = streaksOf(loadResults(), today()).current;
  let techniques: TechniqueInfo[] = [];
  const choose = (order: Order): void => {
    dialog.problem = '';
    preferences.change({ order });
    dialog.update();
  };
  dialog.open(() => {
    const { order } = preferences.current;
    const daily = isClassic(order) ? t('daily') : t('daily-kind', { kind: intake.nameOf(order, undefined) });
    return html`${kindChoice(order, home.tutor.language, choose)}
      <h3>${t('every-day')}${streak > 0 ? ` · ${pageT('streak', { count: streak })}` : ''}</h3>
      <div class="row spread">
        <button class="primary" @click=${() => openDaily(dialog, intake, order)}>${daily}</button>
        <button aria-haspopup="dialog" @click=${() => calendar(home, intake, preferences)}>
          ${t('calendar')}
        </button>
        <button aria-haspopup="dialog" @click=${() => statistics(home)}>${t('statistics')}</button>
      </div>
      <h3>${t('new')}</h3>
      <div class="grades">
        ${gradesOf(order).map((grade) => html`<button @click=${() => openNew(dialog, intake, grade, order)}>${pageT(grade)}</button>`)}
      </div>
      <button aria-haspopup="dialog" @click=${() => home.makeBook()}>${t('book')}</button>
      <h3>${t('practice')}</h3>
      ${practiceRow(dialog, techniques)}
      <h3>${t('recent')}</h3>
      ${recent.render()}`;
  });
  void dialog.task.run(async (ask) => {
    techniques = await ask('techniques', home.tutor.options);
  });
}
