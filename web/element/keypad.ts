// The digits and the buttons under them.
import { html, nothing, type TemplateResult } from 'lit';
import { digitsOf, symbolOf } from '../game/layout.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { icon } from '../widgets/icons.ts';
import type { SudokuController } from './controller.ts';
import type { Controls } from './controls.ts';
import type { SimpleCommand } from './keys.ts';
import { pens, swatches } from './pens.ts';
import { playT } from './speech.ts';

type Tool = 'undo' | 'redo' | 'erase' | 'notes' | 'skip' | 'more';

const strikes = ({ game }: Tutor, { pen }: Controls): boolean =>
  pen === 'centre' && game.settings.marks === 'auto';

function digitKey(tutor: Tutor, controls: Controls, digit: number): TemplateResult {
  const { game, session } = tutor;
  const { layout, state, settings } = game;
  const t = playT(tutor);
  const count = Math.max(0, layout.size - state.filter((square) => square.digit === digit).length);
  const [small, spoken] = strikes(tutor, controls)
    ? [t('key-strikes'), t('keys-strike')]
    : [count || '', t('key-left', { count })];
  const counts = session.opened && !settings.editing;
  const held =
    controls.pen === 'filter'
      ? (settings.filter?.digit ?? 0)
      : controls.digitFirst
        ? controls.inHand
        : undefined;
  return html`<button
    class=${counts && count === 0 ? 'finished' : ''}
    part="button key"
    data-small=${counts ? small : nothing}
    aria-label=${symbolOf(layout, digit)}
    title=${counts ? spoken : nothing}
    aria-pressed=${held === undefined ? nothing : held === digit}
    ?disabled=${!session.opened || layout.sketchy}
    @click=${() => controls.tapKey(digit)}
  >
    <span>${symbolOf(layout, digit)}</span>
  </button>`;
}

function keys(tutor: Tutor, controls: Controls): TemplateResult {
  const { layout, settings } = tutor.game;
  const t = playT(tutor);
  const pen = settings.editing ? 'digit' : controls.pen;
  if (pen === 'colour') {
    return html`<div class="digits palette" role="group" aria-label=${t('colours')}>
      ${swatches(tutor, 'paint', controls.inHand, (colour) => controls.tapKey(colour))}
    </div>`;
  }
  const striking = !settings.editing && strikes(tutor, controls);
  const across = layout.size === 4 ? 4 : Math.ceil(Math.sqrt(layout.size));
  // More than ten keys in a row would be too narrow for a finger.
  const inRow = layout.size > 10 ? Math.ceil(layout.size / 2) : layout.size;
  return html`<div
    class="digits ${pen === 'digit' ? '' : 'notes'} pen-${striking ? 'strike' : pen} ${layout.size > 9 ? 'many' : ''}"
    role="group"
    aria-label=${striking ? t('keys-strike') : tutor.t('digits')}
    .style=${`--keys: ${inRow}; --across: ${across}`}
  >
    ${digitsOf(layout).map((digit) => digitKey(tutor, controls, digit))}
  </div>`;
}

function zoomButton({ tutor, zoom }: SudokuController): TemplateResult | typeof nothing {
  if (!zoom.offered) return nothing;
  return html`<button
    class="stacked quiet"
    part="button tool"
    aria-pressed=${zoom.on}
    @click=${() => zoom.toggle()}
  >
    ${icon('zoom')}${tutor.t('zoom')}
  </button>`;
}

export function keypad(controller: SudokuController): TemplateResult {
  const { tutor, controls } = controller;
  const { game, host, session, t } = tutor;
  const { editing } = game.settings;
  const idle = !session.opened || game.layout.sketchy;

  // A button that runs out of use keeps its focus, which a disabled one would lose.
  const tool = (label: Tool, name: SimpleCommand, spent = false): TemplateResult =>
    html`<button
      class="stacked quiet"
      part="button tool"
      ?disabled=${idle}
      aria-disabled=${spent || nothing}
      aria-pressed=${label === 'notes' ? controls.pen !== 'digit' : nothing}
      @click=${() => controller.run({ name })}
    >
      ${icon(label)}${t(label)}
    </button>`;

  const hint = html`<div class="help">
    <button
      class="hint primary"
      part="button hint"
      ?disabled=${idle}
      @click=${() => controller.run({ name: 'hint' })}
    >
      ${t('hint')}
    </button>
  </div>`;

  return html`<div class="keypad" part="keypad" ?inert=${controller.covered}>
    ${pens(tutor, controls, controller.remark)} ${keys(tutor, controls)}
    <div class="bar">
      <div class="tools">
        ${tool('undo', 'undo', game.cursor === 0)} ${tool('redo', 'redo', game.cursor === game.length)}
        ${tool('erase', 'erase')} ${editing ? tool('skip', 'blank') : tool('notes', 'notes')}
        ${zoomButton(controller)} ${tool('more', 'more')}
      </div>
      ${host.allows('hints') ? hint : nothing}
    </div>
  </div>`;
}
