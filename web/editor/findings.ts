// The verdict: a line under the board, the cells that it marks, and the lists behind it.
import { html, nothing, type TemplateResult } from 'lit';
import type { CellName, Mend, Slip } from '../../wasm/types.ts';
import { withRules } from './f-puzzles.ts';
import type { Screen } from './screen.ts';
import type { Findings } from './verdict.ts';

const MOST_LISTED = 8;

/** Those that are as likely as the first. Only the original can tell which of them is the slip. */
function likeliest({ mends }: Findings): Mend[] {
  const [first, ...others] = mends?.mends ?? [];
  const isRemoval = ({ change }: Mend): boolean => change === 'remove';
  const isAsLikely = (mend: Mend): boolean =>
    first?.solutions === mend.solutions && isRemoval(first) === isRemoval(mend);
  return first ? [first, ...others.filter(isAsLikely)] : [];
}

/** The sets of cells to look at. Cells that are not drawn over yet need no mark while a jigsaw is drawn. */
export function suspectsIn(findings: Findings): CellName[][] {
  const slips = (findings.inspection?.slips ?? []).filter(({ kind }) => kind !== 'no-region');
  const marked = slips.some(({ kind }) => kind === 'clash')
    ? slips
    : [...slips, ...likeliest(findings), ...(findings.mends?.conflict ?? [])];
  return [...new Map(marked.map(({ cells }) => [cells.join(), cells])).values()];
}

function headline({ verdict, t, problem }: Screen): [text: string, tone: string] {
  const { inspection, gradeName: grade } = verdict.findings;
  if (problem || (verdict.stopped && (verdict.stale || inspection?.solutions === 'unknown')))
    return [t('unchecked'), ''];
  if (!inspection) return [t('checking'), ''];
  if (!inspection.playable) return [t('unplayable'), 'danger'];
  const { solutions } = inspection;
  if (solutions === 'unknown') return [t(verdict.task.running ? 'checking' : 'unknown'), ''];
  if (solutions === 'one') return [grade ? t('graded', { grade }) : t('one'), 'success'];
  return [t(solutions), solutions === 'none' ? 'danger' : ''];
}

function advice({ verdict: { findings }, t, problem }: Screen): string {
  const [slip] = findings.inspection?.slips ?? [];
  const [mend, another] = likeliest(findings);
  if (problem) return problem;
  // A wrong total has no cells of its own, so the one change that mends it is told with it.
  if (slip) return slip.cells.length === 0 && mend && !another ? `${slip.text} ${mend.text}` : slip.text;
  if (another || findings.mends?.conflict.length) return t('suspects');
  return mend?.text ?? '';
}

function applyButton(screen: Screen, { puzzle, text }: Mend): TemplateResult {
  const { desk, t } = screen;
  const apply = (): void => screen.act(() => desk.change(withRules(desk.draft, puzzle)));
  return html`<button aria-label="${t('apply')}: ${text}" @click=${apply}>${t('apply')}</button>`;
}

/** Its height never changes, so that nothing moves under a finger. */
export function verdictLine(screen: Screen, showMore: () => void): TemplateResult {
  const { verdict, t } = screen;
  const { task } = verdict;
  const [text, tone] = headline(screen);
  const isLong = verdict.isSlow;
  const [label, run] = isLong
    ? [t('stop'), () => verdict.stop()]
    : verdict.stopped || screen.problem
      ? [t('resume'), () => verdict.resume()]
      : [t('more'), showMore];
  return html`<div class="editor-verdict">
    <p role="status" aria-busy=${verdict.stale && task.running}>
      <strong class=${tone}>${text}</strong> <span>${advice(screen)}</span>
    </p>
    ${isLong ? html`<span class="note" aria-hidden="true">${task.progress}</span><span class="spinner"></span>` : nothing}
    <button class="quiet" @click=${run}>${label}</button>
  </div>`;
}

export function shortList<Entry>(
  { t }: Screen,
  entries: Entry[],
  line: (entry: Entry) => unknown,
  most = MOST_LISTED,
): TemplateResult {
  const count = entries.length - most;
  return html`<ul class="plain-list editor-list">
    ${entries.slice(0, most).map((entry) => html`<li>${line(entry)}</li>`)}
    ${count > 0 ? html`<li class="note">${t('and-more', { count })}</li>` : nothing}
  </ul>`;
}

export function findingLists(screen: Screen): unknown {
  const { t } = screen;
  const { inspection, mends } = screen.verdict.findings;
  const section = <Entry>(
    title: string,
    entries: Entry[] | undefined,
    line: (entry: Entry) => unknown,
  ): unknown =>
    entries?.length
      ? html`<h3>${title}</h3>
          ${shortList(screen, entries, line)}`
      : nothing;
  const mendLine = (mend: Mend): TemplateResult =>
    html`<span>${mend.text} ${mend.solutions === 'many' ? t('leaves-many') : nothing}</span
      >${applyButton(screen, mend)}`;
  return [
    section(t('slips'), inspection?.slips, ({ text }: Slip) => text),
    section(t('mends'), mends?.mends, mendLine),
    section(t('conflict'), mends?.conflict, ({ label }) => label),
    mends?.complete === false ? html`<p class="note">${t('unfinished')}</p>` : nothing,
  ];
}
