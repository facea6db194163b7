// The arithmetic of the selection: the combinations of its cage, which can be crossed out, and what it adds up to.
import { html, nothing, type TemplateResult } from 'lit';
import type { Combination, RuleInfo, VariantPosition } from '../../wasm/types.ts';
import { sharedEngine } from '../engine/shared.ts';
import { type Ask, Task } from '../engine/task.ts';
import { combinationName } from '../game/annotations.ts';
import type { Grid } from '../game/cells.ts';
import { symbolOf } from '../game/layout.ts';
import { squareAt } from '../game/state.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { wordsOf } from './words.ts';

/** A large cage in a large grid has hundreds. */
const COMBINATIONS_AT_A_TIME = 40;

const cagesIn = ({ rules }: Grid): RuleInfo[] =>
  rules.filter(({ kind, clues: [sum] }) => kind === 'killercage' && sum);

/** The smallest cage that holds the whole selection. */
function cageAround(grid: Grid, selected: number[]): RuleInfo | undefined {
  const holds = ({ cells }: RuleInfo): boolean => selected.every((cell) => cells.includes(cell));
  const cages = selected.length > 0 ? cagesIn(grid).filter(holds) : [];
  return cages.toSorted((a, b) => a.cells.length - b.cells.length)[0];
}

interface Answers {
  grid?: Grid;
  cage?: RuleInfo;
  combinations?: Combination[];
  count?: number;
  sum?: number | null;
}

export class Sums {
  readonly #tutor: Tutor;
  readonly #task: Task;
  /** They stay while the next are being worked out, so that the line does not blink. */
  #answers: Answers = {};
  #subject: unknown[] = [];
  #shown = COMBINATIONS_AT_A_TIME;

  constructor(tutor: Tutor) {
    this.#tutor = tutor;
    // The umpire reports an engine that fails.
    this.#task = new Task(sharedEngine, { changed: () => {}, failed: () => this.#take({}) });
  }

  stop(): void {
    this.#task.cancel();
    this.#subject = [];
  }

  render(selected: number[]): TemplateResult {
    this.#follow(selected);
    const t = wordsOf(this.#tutor);
    const { layout } = this.#tutor.game;
    const { cage, combinations = [], count = 0, sum } = this.#answers.grid === layout ? this.#answers : {};
    const caged = cagesIn(layout).length > 0;
    return html`<div class="sums ${caged ? 'caged' : ''}" part="sums">
      <span class="sum" role="status">${sum ? t('sum', { count, sum }) : nothing}</span>
      ${cage ? this.#combinations(cage, combinations) : caged && !sum ? t(count > 1 ? 'sum-open' : 'pick-cage', { count }) : nothing}
    </div>`;
  }

  #follow(selected: number[]): void {
    const { game } = this.#tutor;
    const subject = [game.state, game.settings, selected.join()];
    if (subject.every((part, at) => part === this.#subject[at])) return;
    this.#subject = subject;
    const { position, layout } = game;
    if (position.puzzle) void this.#task.run((ask) => this.#ask(ask, position, layout, selected));
  }

  async #ask(ask: Ask, position: VariantPosition, grid: Grid, selected: number[]): Promise<void> {
    const cage = cageAround(grid, selected);
    const count = selected.length;
    const combinations = cage && (await ask('combinations', position, cage.name));
    // A whole cage has its sum written on it.
    const asked = count > 1 && count !== cage?.cells.length;
    const sum = asked ? await ask('sum', position, selected.map(grid.cellName)) : null;
    this.#take({ grid, cage, combinations, count, sum });
  }

  #take(answers: Answers): void {
    if (answers.cage !== this.#answers.cage) this.#shown = COMBINATIONS_AT_A_TIME;
    this.#answers = answers;
    this.#tutor.host.changed();
  }

  /** Those that the board has ruled out come last. Crossing one out never moves it. */
  #combinations(cage: RuleInfo, combinations: Combination[]): TemplateResult {
    const t = wordsOf(this.#tutor);
    const ordered = combinations.toSorted((a, b) => Number(b.possible) - Number(a.possible));
    const left = ordered.length - this.#shown;
    const showMore = (): void => {
      this.#shown += COMBINATIONS_AT_A_TIME;
      this.#tutor.host.changed();
    };
    const label = t('combinations-of', { sum: cage.clues[0] ?? 0 });
    return html`<div class="combinations" role="group" aria-label=${label}>
      <strong aria-hidden="true">${cage.clues[0]} =</strong>
      ${ordered.slice(0, this.#shown).map((combination) => this.#button(cage, combination))}
      ${left > 0 ? html`<button class="quiet" @click=${showMore}>${t('more-combinations', { count: left })}</button>` : nothing}
    </div>`;
  }

  #button({ name, cells }: RuleInfo, { digits, possible }: Combination): TemplateResult {
    const { game, session } = this.#tutor;
    const { layout, state } = game;
    const t = wordsOf(this.#tutor);
    const [cage, first] = [Number(name.split(' ')[1]), Math.min(...cells)];
    const symbols = digits.map((digit) => symbolOf(layout, digit));
    const spoken = symbols.join(' ');
    return html`<button
      class=${possible ? '' : 'ruled-out'}
      part="button combination"
      title=${t('combination-help')}
      aria-label=${possible ? spoken : t('ruled-out', { digits: spoken })}
      aria-pressed=${squareAt(state, first).crossed.includes(combinationName(cage, digits))}
      @click=${() => session.play({ kind: 'combination', cell: layout.cellName(first), cage, digits })}
    >
      ${layout.size > 9 ? symbols.join('+') : spoken}
    </button>`;
  }
}
