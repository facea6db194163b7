// Every step from the position to the end.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameOptions, Path } from '../../wasm/types.ts';
import type { Ask } from '../engine/task.ts';
import type { AnyPosition } from '../game/positions.ts';
import { stepCard } from '../tutor/steps.ts';
import { numberOf, type Telling, tellingsOf } from '../tutor/tellings.ts';
import { pagingActions } from '../tutor/walk.ts';
import { copyText, saveFile } from '../widgets/output.ts';
import { checkbox, select } from '../widgets/forms.ts';
import { StepList } from './step-list.ts';

const KINDS = ['simplest', 'smallest', 'fewest'] as const;
type Kind = (typeof KINDS)[number];

const BASIC_FAMILIES = ['singles', 'intersections', 'subsets'];

function pathText(path: Path): string {
  const entry = (told: Telling): string =>
    `${numberOf(told)}. ${told.words.name}: ${told.words.text}\n   ${told.words.notation}\n`;
  return tellingsOf(path).map(entry).join('');
}

export class PathTool extends StepList {
  #chosenKind: Kind | undefined;
  /** The ids of the techniques whose steps are routine: singles, and in the fewest steps all the basics. */
  #routine = new Set<string>();
  #routineHidden = false;
  #copying: 'copied' | 'not-copied' | undefined;

  /** The search for the fewest steps, like a forum's post, is for the classic alone. */
  get #kinds(): Kind[] {
    return KINDS.filter((kind) => kind !== 'fewest' || !this.box.tutor.game.layout.puzzle);
  }

  get #kind(): Kind {
    const chosen = this.#kinds.find((kind) => kind === this.#chosenKind);
    return chosen ?? (this.box.preferences.current.techniques.shortest ? 'smallest' : 'simplest');
  }

  protected override list(ask: Ask, position: AnyPosition, options: GameOptions): Promise<Path> {
    return this.#explain(this.#kind, ask, position, options);
  }

  protected override async listRoughly(
    ask: Ask,
    position: AnyPosition,
    options: GameOptions,
  ): Promise<Path | undefined> {
    return this.#kind === 'simplest' ? undefined : this.#explain('simplest', ask, position, options);
  }

  async #explain(kind: Kind, ask: Ask, position: AnyPosition, options: GameOptions): Promise<Path> {
    const fewest = kind === 'fewest';
    const families = fewest ? BASIC_FAMILIES : ['singles'];
    const table = await ask('techniques');
    const path = await ask('explain', position, {
      ...options,
      shortest: kind === 'smallest',
      fewest,
      post: !position.puzzle,
    });
    this.#routine = new Set(table.filter(({ family }) => families.includes(family)).map(({ id }) => id));
    this.#copying = undefined;
    return path;
  }

  protected override renderChoice(): TemplateResult {
    const { t } = this.box;
    const choose = (kind: Kind): void => {
      this.#chosenKind = kind;
      this.#routineHidden = kind === 'fewest';
      this.listAfresh();
    };
    return select(
      t('kind'),
      this.#kinds.map((kind) => [kind, t(kind)]),
      this.#kind,
      choose,
    );
  }

  protected override renderSteps(path: Path): TemplateResult {
    const { t } = this.box;
    const { steps, fewest, post = '' } = path;
    const listed = this.#listed(path);
    const row = (step: Telling, place: number): TemplateResult => {
      const label = html`<span class="number">${numberOf(step)}</span>
        <span class=${this.#routine.has(step.technique) ? 'name' : 'name notable'}>${step.words.name}</span>`;
      return this.row(step, label, () => void this.#show(path, place));
    };
    return html`<div class="row apart">
        <p class="note">
          ${fewest?.text || t('path-summary', { count: steps.length, size: Math.max(...steps.map(({ size }) => size)) })}
        </p>
        ${checkbox(t(fewest ? 'hide-basics' : 'hide-singles'), this.#routineHidden, (hidden) => this.#hideRoutine(hidden))}
      </div>
      <ol class="plain-list">
        ${listed.map(row)}
      </ol>
      <div class="row">
        <button ?hidden=${!post} @click=${() => this.#copy(post)}>${t('copy-post')}</button>
        <button @click=${() => saveFile('path.txt', pathText(path))}>${t('save-text')}</button>
        <button @click=${() => saveFile('proofs.json', `${JSON.stringify(path)}\n`)}>
          ${t('save-proofs')}
        </button>
      </div>
      <p class="note" role="status">${this.#copying ? t(this.#copying) : nothing}</p>
      ${this.#copying === 'not-copied' ? html`<textarea class="post" readonly rows="8" wrap="off" aria-label=${t('post')} .value=${post}></textarea>` : nothing}`;
  }

  #listed(path: Path): Telling[] {
    const steps = tellingsOf(path);
    return this.#routineHidden ? steps.filter(({ technique }) => !this.#routine.has(technique)) : steps;
  }

  #hideRoutine(hidden: boolean): void {
    this.#routineHidden = hidden;
    this.box.requestUpdate();
  }

  async #copy(post: string): Promise<void> {
    this.#copying = (await copyText(post)) ? 'copied' : 'not-copied';
    this.box.requestUpdate();
  }

  async #show(path: Path, place: number): Promise<void> {
    const listed = this.#listed(path);
    const { tutor } = this.box;
    const step = listed[place];
    if (!step) return;
    const earlier = path.steps.slice(0, step.first).map(({ place, remove }) => ({ place, remove }));
    const playToHere = (): void =>
      tutor.session.play({
        kind: 'step',
        place: earlier.flatMap(({ place }) => place),
        remove: earlier.flatMap(({ remove }) => remove),
      });
    const actions = [
      ...pagingActions(tutor, place, listed.length, (to) => void this.#show(path, to)),
      { label: this.box.t('play-to-here'), disabled: step.first === 0, run: playToHere },
    ];
    await tutor.task.run(async (ask) => {
      const position = await ask('apply', tutor.game.position, earlier, tutor.options);
      const caption = tutor.t('count-of', { index: numberOf(step), count: path.steps.length });
      this.current = step;
      const retell = this.retelling((again) => void this.#show(again, place));
      tutor.show(stepCard(tutor, position, step, { caption, actions, retell, elsewhere: true }));
    });
  }
}
