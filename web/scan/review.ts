// The straightened picture beside the reading, and the keys that mend it.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { CellName, Position, Reading } from '../../wasm/types.ts';
import { sharedEngine } from '../engine/shared.ts';
import { Task } from '../engine/task.ts';
import { cellName, columnOf, rowOf } from '../game/cells.ts';
import { arrowSteps } from '../widgets/arrows.ts';
import { BLANK, Draft, type DraftCell } from './draft.ts';
import type { Say } from './phrases.ts';
import { type Findings, recheck } from './recheck.ts';
import { canvasOf, type Host, type View } from './view.ts';

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const marksOf = (marks: string): TemplateResult =>
  html`<span class="scan-marks" aria-hidden="true"
    >${Array.from(marks, (mark) => html`<span>${mark.replace(BLANK, '')} </span>`)}</span
  >`;

export interface ReviewActions {
  adjust(): void;
  use(position: Position): void;
  trace(position: Position, doubtful: CellName[]): void;
}

export class Review implements View {
  readonly #host: Host;
  readonly #t: Say;
  readonly #actions: ReviewActions;
  readonly #task: Task;
  readonly #draft: Draft;
  readonly #hasCages: boolean;
  readonly #picture: HTMLCanvasElement;
  readonly #closeUp: HTMLCanvasElement;
  /** The position that the solver was last asked about, and its answer once that has come. */
  #asked: string | undefined;
  #findings: Findings | undefined;

  constructor(host: Host, reading: Reading, actions: ReviewActions) {
    const { width, height, data } = reading.straightened;
    this.#host = host;
    this.#t = host.t;
    this.#actions = actions;
    // Without an answer the status says that nothing has been checked.
    this.#task = new Task(sharedEngine, { changed: () => host.update(), failed: () => {} });
    this.#draft = new Draft(reading);
    this.#hasCages = reading.unread?.includes('cages') === true;
    this.#picture = canvasOf(width, height, host.t('straightened'));
    this.#picture.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
    this.#closeUp = canvasOf(width / 9, height / 9, host.t('close-up'));
    this.#recheck();
    this.#findings = { solutions: reading.solutions, suspects: [] };
  }

  get firstFocus(): string {
    return this.#draft.doubts > 0 ? '.scan-grid [tabindex="0"]' : '.primary';
  }

  render(): TemplateResult {
    const t = this.#t;
    const { selected } = this.#draft;
    const side = this.#closeUp.width;
    this.#closeUp
      .getContext('2d')
      ?.drawImage(this.#picture, -side * columnOf(selected), -side * rowOf(selected));
    return html`<div class="scan-review" @keydown=${(event: KeyboardEvent) => this.#onKey(event)}>
        <div class="scan-note">
          ${this.#closeUp}
          <p role="status">${this.#status()}</p>
        </div>
        <div class="scan-picture">${this.#picture}${this.#outlines()}</div>
        <div class="scan-grid" role="grid" aria-label=${t('result')}>
          ${NINE.map((row) => html`<div role="row">${NINE.map((column) => this.#cell(9 * row + column))}</div>`)}
        </div>
        ${this.#keys()}
      </div>
      <div class="scan-actions">
        <button @click=${() => this.#actions.adjust()}>${t('adjust')}</button>
        ${this.#waysOn()}
      </div>`;
  }

  #waysOn(): TemplateResult {
    const t = this.#t;
    const draft = this.#draft;
    if (!this.#hasCages)
      return html`<button class="primary" @click=${() => this.#actions.use(draft.position)}>
        ${t('use')}
      </button>`;
    // Most killers have no givens at all.
    return html`<button aria-pressed=${draft.allMine} @click=${() => this.#edit(() => draft.toggleAllMine())}>
        ${t('all-mine')}
      </button>
      <button class="primary" @click=${() => this.#actions.trace(draft.position, draft.doubtful)}>
        ${t('trace')}
      </button>`;
  }

  #status(): string {
    const t = this.#t;
    const { doubts, changed } = this.#draft;
    const toCheck = doubts > 0 ? [t('to-check', { count: doubts })] : [];
    // Without its cages, what the solver says of a killer would mislead.
    if (this.#hasCages) return t('cages');
    if (!this.#findings) return toCheck[0] ?? t(this.#task.running ? 'checking' : 'unchecked');
    const { solutions, repeated, suspects } = this.#findings;
    const advice = repeated
      ? [t('repeated', { digit: repeated })]
      : suspects.length > 0
        ? [t('suspects')]
        : [];
    const warning = solutions === 'one' ? [] : [t(solutions)];
    const lines = [...warning, ...(doubts > 0 ? toCheck : advice)];
    return lines.length > 0 ? lines.join(' ') : t(changed ? 'checked' : 'one');
  }

  /** The recogniser's own doubts come first, since they are the likelier faults. */
  #isSuspect(index: number): boolean {
    return this.#draft.doubts === 0 && this.#findings?.suspects.includes(cellName(index)) === true;
  }

  #recheck(): void {
    // Marks may be mere notes, so the solver is not told of them.
    const { candidates: _, ...position } = this.#draft.position;
    if (this.#hasCages || this.#asked === JSON.stringify(position)) return;
    this.#asked = JSON.stringify(position);
    this.#findings = undefined;
    void this.#task.run(async (ask) => {
      this.#findings = await recheck(position, ask);
    });
  }

  #outlines(): TemplateResult {
    const { cells, selected } = this.#draft;
    const outline = (index: number, kind: string) =>
      svg`<rect class=${kind} x=${columnOf(index)} y=${rowOf(index)} width="1" height="1" />`;
    return html`<svg viewBox="0 0 9 9" aria-hidden="true">
      ${cells.map((cell, index) => (cell.doubtful ? outline(index, 'doubtful') : nothing))}
      ${cells.map((_, index) => (this.#isSuspect(index) ? outline(index, 'suspect') : nothing))}
      ${outline(selected, 'selected')}
    </svg>`;
  }

  #cell(index: number): TemplateResult {
    const t = this.#t;
    const { value, mine, marks, doubtful } = this.#draft.cells[index] as DraftCell;
    const listed = value === BLANK ? marks.match(/\d/g) : null;
    const selected = index === this.#draft.selected;
    const suspect = this.#isSuspect(index);
    const name = [
      t('cell', { row: rowOf(index) + 1, column: columnOf(index) + 1 }),
      value === BLANK ? t('empty') : value,
      mine && t('mine'),
      listed && `${t('marks')} ${listed.join(' ')}`,
      (doubtful || suspect) && t('doubtful'),
    ];
    return html`<div
      role="gridcell"
      class=${classMap({ mine, doubtful, suspect })}
      aria-label=${name.filter(Boolean).join(', ')}
      aria-selected=${selected}
      tabindex=${selected ? 0 : -1}
      @click=${() => this.#edit((draft) => draft.select(index))}
    >
      ${listed ? marksOf(marks) : value.replace(BLANK, '')}
    </div>`;
  }

  #keys(): TemplateResult {
    const t = this.#t;
    const { hasMarks, marking } = this.#draft;
    const { value, mine, marks } = this.#draft.current;
    const isHeld = (entry: string) =>
      entry === value || (marking && value === BLANK && marks.includes(entry));
    const key = (entry: string, label: string) =>
      html`<button aria-current=${isHeld(entry)} @click=${() => this.#edit((draft) => draft.enter(entry))}>
        ${label}
      </button>`;
    const marksKey = html`<button
      aria-pressed=${marking}
      @click=${() => this.#edit((draft) => (draft.marking = !marking))}
    >
      ${t('marks')}
    </button>`;
    const mineKey = html`<button
      aria-pressed=${mine}
      ?disabled=${value === BLANK}
      @click=${() => this.#edit((draft) => draft.toggleMine())}
    >
      ${t('mine')}
    </button>`;
    return html`<div class="scan-keys" role="group" aria-label=${t('digits')}>
      ${Array.from('123456789', (digit) => key(digit, digit))} ${key(BLANK, t('empty'))}
      ${hasMarks && value === BLANK ? marksKey : mineKey}
    </div>`;
  }

  #edit(change: (draft: Draft) => void): void {
    change(this.#draft);
    this.#recheck();
    this.#host.update();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = arrowSteps[event.key];
    if (step) this.#draft.move(...step);
    else if (/^[1-9]$/.test(event.key)) this.#draft.enter(event.key);
    else if (['0', '.', 'Backspace', 'Delete'].includes(event.key)) this.#draft.enter(BLANK);
    else return;
    event.preventDefault();
    this.#recheck();
    this.#host.update('.scan-grid [tabindex="0"]');
  }
}
