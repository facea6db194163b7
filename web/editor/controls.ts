// The tools and the number pad.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { groupBy } from '../widgets/forms.ts';
import { icon } from '../widgets/icons.ts';
import { hasUsualBoxes, piecesOf, withRegions } from './draft.ts';
import { takesNumber } from './entries.ts';
import { editorPhrases } from './phrases.ts';
import type { Screen } from './screen.ts';
import { openIn } from './stroke.ts';
import { type NamedTool, type ToolId, TOOLS } from './tools.ts';

const MAIN_TOOLS: ToolId[] = ['given', 'killercage', 'region'];
const NUMBER_KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

export function toolBar(screen: Screen): TemplateResult {
  const { desk, t } = screen;
  const take = (id: ToolId): void => screen.act(() => desk.take(id));
  const others = TOOLS.filter(({ id }) => !MAIN_TOOLS.includes(id));
  const other = MAIN_TOOLS.includes(desk.tool.id) ? '' : desk.tool.id;
  const option = (tool: NamedTool): TemplateResult => {
    const count = tool.id === 'pill' ? 0 : piecesOf(desk.draft, tool).length;
    return html`<option value=${tool.id} .selected=${live(tool.id === other)}>
      ${screen.nameOf(tool.id)}${count ? ` · ${count}` : ''}
    </option>`;
  };
  return html`<div class="editor-tools" role="group" aria-label=${t('tools')}>
    ${MAIN_TOOLS.map(
      (id) =>
        html`<button aria-pressed=${desk.tool.id === id} @click=${() => take(id)}>
          ${screen.nameOf(id)}
        </button>`,
    )}
    <select
      class=${other ? 'in-hand' : ''}
      aria-label=${t('other-label')}
      @change=${(event: Event) => take((event.target as HTMLSelectElement).value as ToolId)}
    >
      <option value="" disabled .selected=${live(other === '')}>${t('other')}</option>
      ${groupBy(others, ({ gesture }) => gesture).map(
        ([gesture, tools]) =>
          html`<optgroup label=${t(`group-${gesture as NamedTool['gesture']}`)}>
            ${tools.map(option)}
          </optgroup>`,
      )}
    </select>
  </div>`;
}

/** A tool may have advice of its own, in place of its gesture's. */
export function howToDraw({ desk: { tool, shown }, t }: Screen): string {
  if (tool.id === 'killercage' && openIn(shown)?.item.value) return t('how-chosen-cage');
  const own = `how-${tool.id}`;
  return t(own in editorPhrases ? (own as keyof typeof editorPhrases) : `how-${tool.gesture}`);
}

function regionKeys(screen: Screen): TemplateResult {
  const { desk, t } = screen;
  const reset = (regions?: number[]) => () => screen.act(() => desk.change(withRegions(desk.draft, regions)));
  return html`<button class="wide" aria-disabled=${hasUsualBoxes(desk.draft)} @click=${reset()}>
      ${t('usual-boxes')}
    </button>
    <button class="wide" @click=${reset([])}>${t('no-regions')}</button>`;
}

/** Always two rows high, with the keys that take away at their ends. */
export function pad(screen: Screen): TemplateResult {
  const { desk, t } = screen;
  const { tool, draft, target } = desk;
  const keys =
    takesNumber(tool) || !tool.entry
      ? NUMBER_KEYS
      : Array.from({ length: draft.size }, (_, index) => index + 1);
  const canWrite =
    tool.entry !== undefined && (target !== undefined || ['digit', 'area'].includes(tool.gesture));
  const key = (digit: number): TemplateResult =>
    html`<button aria-disabled=${!canWrite} @click=${() => screen.act(() => desk.write(digit))}>
      ${digit}
    </button>`;
  const eraser = (name: 'backspace' | 'remove'): TemplateResult =>
    html`<button
      class=${name}
      aria-label=${t(name)}
      title=${t(name)}
      aria-disabled=${!target}
      @click=${() => screen.act(() => desk[name]())}
    >
      ${icon(name === 'remove' ? 'bin' : 'erase')}
    </button>`;
  return html`<div
    class="editor-pad"
    role="group"
    aria-label=${t('pad')}
    .style=${`--keys: ${Math.ceil(keys.length / 2)}`}
  >
    ${tool.id === 'region' ? regionKeys(screen) : keys.map(key)}${eraser('backspace')}${eraser('remove')}
  </div>`;
}
