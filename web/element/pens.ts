// The row of pens that Notes brings up, and the options of the pen in hand.
import { html, nothing, type TemplateResult } from 'lit';
import { COLOURS } from '../game/annotations.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { icon } from '../widgets/icons.ts';
import type { Controls, Pen } from './controls.ts';
import { colourName, playT } from './speech.ts';

const PENS = ['centre', 'corner', 'colour', 'tint', 'link', 'filter'] as const satisfies Pen[];

/** A button for each colour, showing its pattern for cells or its shape for candidates. */
export function swatches(
  tutor: Tutor,
  look: 'paint' | 'tint',
  current: number,
  pick: (colour: number) => void,
): TemplateResult[] {
  return COLOURS.map(
    (colour) =>
      html`<button
        class="swatch"
        part="button colour"
        aria-label=${colourName(playT(tutor), colour)}
        aria-pressed=${current ? colour === current : nothing}
        @click=${() => pick(colour)}
      >
        <i class="${look} colour-${colour}"></i>
      </button>`,
  );
}

function linkOptions(tutor: Tutor, controls: Controls, remark: string | undefined): TemplateResult {
  const t = playT(tutor);
  const { anchor } = controls;
  const kind = (name: 'strong' | 'weak'): TemplateResult =>
    html`<button
      aria-pressed=${controls.strong === (name === 'strong')}
      @click=${() => controls.choose({ strong: name === 'strong' })}
    >
      ${t(name)}
    </button>`;
  return html`${kind('strong')}${kind('weak')}
    <span
      >${remark ?? (anchor ? t('link-next', { digit: tutor.game.layout.candidateNamed(anchor).digit }) : t('link-first'))}</span
    >
    <button
      class="quiet icon-only"
      aria-label=${t('link-stop')}
      ?hidden=${!anchor}
      @click=${() => controls.takePen('link')}
    >
      ${icon('close')}
    </button>`;
}

function options(tutor: Tutor, controls: Controls, remark: string | undefined): unknown {
  const t = playT(tutor);
  const pairs = tutor.game.settings.filter?.pairs ?? false;
  switch (controls.pen) {
    case 'tint':
      return swatches(tutor, 'tint', controls.colour, (colour) => controls.choose({ colour }));
    case 'link':
      return linkOptions(tutor, controls, remark);
    case 'filter':
      return html`<button aria-pressed=${pairs} @click=${() => controls.filter({ pairs: !pairs })}>
          ${t('pairs')}
        </button>
        <span>${t('filter-help')}</span>`;
    default:
      return undefined;
  }
}

/** `remark` says why the last key did nothing. */
export function pens(tutor: Tutor, controls: Controls, remark?: string): TemplateResult | typeof nothing {
  if (controls.pen === 'digit' || tutor.game.settings.editing) return nothing;
  const t = playT(tutor);
  const pen = (pen: (typeof PENS)[number]): TemplateResult => {
    const name = pen === 'centre' && tutor.game.settings.marks === 'auto' ? 'strike' : pen;
    return html`<button
      class="stacked quiet"
      part="button pen"
      title=${t(`about-${name}`)}
      aria-pressed=${controls.pen === pen}
      @click=${() => controls.takePen(pen)}
    >
      ${icon(`pen-${name}`)}${t(`pen-${name}`)}
    </button>`;
  };
  const chosen = options(tutor, controls, remark);
  // The options come first, so that the pens stay under the finger.
  return html`${chosen ? html`<div class="options">${chosen}</div>` : nothing}
    <div class="pens" ?hidden=${controls.guided} role="group" aria-label=${t('pens')}>
      ${PENS.map(pen)}
      <button
        class="stacked quiet"
        part="button pen"
        title=${t('about-gather')}
        aria-pressed=${controls.gathering}
        @click=${() => controls.choose({ gathering: !controls.gathering })}
      >
        ${icon('gather')}${t('gather')}
      </button>
    </div>`;
}
