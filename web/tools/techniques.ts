// The choice of techniques, for hints and paths alike.
import { html, nothing, type TemplateResult } from 'lit';
import type { TechniqueInfo } from '../../wasm/types.ts';
import type { TechniqueChoice } from '../tutor/tutor.ts';
import { byFamily, checkbox } from '../widgets/forms.ts';
import type { Tool, Toolbox } from './tool.ts';

/** The engine uses these whatever is chosen. */
const FIXED_FAMILIES = new Set(['singles', 'general']);

export class TechniquesTool implements Tool {
  readonly #box: Toolbox;
  #table: TechniqueInfo[] = [];

  constructor(box: Toolbox) {
    this.#box = box;
  }

  refresh(): void {
    const { tutor, task } = this.#box;
    void task.run(async (ask) => {
      const table = await ask('techniques', { ...tutor.options, variants: !!tutor.game.layout.puzzle });
      this.#table = table.filter(({ family }) => !FIXED_FAMILIES.has(family));
    });
  }

  render(): TemplateResult {
    const { preferences, t, tutor } = this.#box;
    const { unique, shortest } = preferences.current.techniques;
    return html`<p class="note">${t('techniques-note')}</p>
      <div>
        ${tutor.game.layout.puzzle ? nothing : checkbox(t('unique'), unique, (checked) => this.#choose({ unique: checked }))}
        ${checkbox(t('shortest'), shortest, (checked) => this.#choose({ shortest: checked }))}
      </div>
      ${byFamily(this.#table).map(([name, members]) => this.#family(name, members))}`;
  }

  #family(name: string, members: TechniqueInfo[]): TemplateResult {
    const { without } = this.#box.preferences.current.techniques;
    const switchFor = (label: string, ids: string[]): TemplateResult =>
      checkbox(
        label,
        ids.some((id) => !without.includes(id)),
        (checked) =>
          this.#choose({ without: [...without.filter((id) => !ids.includes(id)), ...(checked ? [] : ids)] }),
      );
    return html`<fieldset>
      <legend>
        ${switchFor(
          name,
          members.map(({ id }) => id),
        )}
      </legend>
      ${members.map((member) => switchFor(member.name, [member.id]))}
    </fieldset>`;
  }

  #choose(changes: TechniqueChoice): void {
    const { preferences } = this.#box;
    preferences.change({ techniques: { ...preferences.current.techniques, ...changes } });
  }
}
