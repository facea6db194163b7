// Streaks, and the results by grade.
import { html, nothing, type TemplateResult } from 'lit';
import type { Grade } from '../../wasm/types.ts';
import { kindName } from '../element/kind-name.ts';
import { GRADES } from '../element/source.ts';
import { today } from '../game/dates.ts';
import { type Kind, kindOf } from '../game/kinds.ts';
import { clockText } from '../game/tally.ts';
import { loadResults, type Result } from '../records/results.ts';
import { figuresOf, streaksOf } from '../records/statistics.ts';
import { select } from '../widgets/forms.ts';
import { kindPhrases } from '../words/kind-phrases.ts';
import { translator } from '../words/language.ts';
import { Dialog, type DialogHome } from './dialog.ts';

export function headline({ recordT: t }: Dialog, results: Result[]): TemplateResult {
  const { current, longest } = streaksOf(results, today());
  const figure = (name: string, value: number): TemplateResult =>
    html`<div>
      <dt>${name}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl class="headline">
    ${figure(t('streak'), current)}${figure(t('longest'), longest)}${figure(t('total'), results.length)}
  </dl>`;
}

const timeOrDash = (seconds: number | undefined): string =>
  seconds === undefined ? '–' : clockText(seconds);

export function statistics(home: DialogHome): void {
  const dialog = new Dialog(home, 'statistics');
  const { recordT: t, pageT } = dialog;
  const results = loadResults();
  const { language, game } = home.tutor;
  const kinds = new Map([{}, ...results].map((kind: Kind) => [kindName(kind, language), kind]));
  const onBoard = kindName(kindOf(game.layout), language);
  let chosen = kinds.has(onBoard) ? onBoard : kindName({}, language);
  const choose = (name: string): void => {
    chosen = name;
    dialog.update();
  };
  const names = [...kinds.keys()].map((name): [string, string] => [name, name]);
  const row = (grade: Grade): TemplateResult => {
    const { solved, clean, best, mean } = figuresOf(results, grade, kinds.get(chosen));
    return html`<tr>
      <th scope="row">${pageT(grade)}</th>
      ${[solved, clean, timeOrDash(best), timeOrDash(mean)].map((value) => html`<td>${value}</td>`)}
    </tr>`;
  };
  dialog.open(
    () =>
      html`${headline(dialog, results)}
        ${kinds.size > 1 ? select(translator(kindPhrases, language)('kind'), names, chosen, choose) : nothing}
        <table class="statistics">
          <thead>
            <tr>
              ${(['grade', 'total', 'clean', 'best', 'mean'] as const).map((name) => html`<th scope="col">${t(name)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${GRADES.map(row)}
          </tbody>
        </table>
        <p class="note">${t('streak-note')} ${t('statistics-note')}</p>`,
  );
}
