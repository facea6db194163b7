// Shows a card. The live region is always there, since one that appears with its text is often not read out.
import { html, nothing, type TemplateResult } from 'lit';
import type { Sentence } from '../../wasm/types.ts';
import type { Action, Card, Scene } from '../tutor/card.ts';
import type * as Help from '../tutor/help.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { icon } from '../widgets/icons.ts';
import type { HelpDesk } from './help-desk.ts';
import type { OverflowWatcher } from './overflow.ts';
import { textOf } from './sentences.ts';
import { linkedTitle, meaningLine, termMarker } from './teaching.ts';

interface PanelParts {
  tutor: Tutor;
  overflow: OverflowWatcher;
  desk: HelpDesk;
}

/** A text of more characters is set smaller, so that it still fits on screen with the board. */
const LONG_TEXT = 380;

function actionButton({ label, run, primary, disabled, apart, icon: name }: Action): TemplateResult {
  return html`${apart ? html`<hr />` : nothing}<button
      class="${primary ? 'primary' : ''} ${name ? 'pager' : ''}"
      part="button action"
      aria-label=${name ? label : nothing}
      aria-disabled=${disabled || nothing}
      @click=${() => disabled || run()}
    >
      ${name ? icon(name) : label}
    </button>`;
}

function legend(
  { t }: Tutor,
  { drawing, counted }: Scene,
  { strokesIn }: typeof Help,
): TemplateResult | typeof nothing {
  const { links, slots } = strokesIn(drawing);
  const roles = new Set(drawing.marks.values());
  const kinds = new Set(links.map(({ strong }) => (strong ? 'strong' : 'weak')));
  const lines = [...kinds, ...(counted && slots ? (['base', 'cover'] as const) : [])];
  const badges = (['place', 'remove'] as const).filter((role) => roles.has(role));
  if (lines.length === 0) return nothing;
  return html`<p class="legend" aria-hidden="true">
    ${lines.map((role) => html`<span><i class="stroke ${role}"></i>${t(`legend-${role}`)}</span>`)}
    ${badges.map((role) => html`<span><i class="badge ${role}"></i>${t(`legend-${role}`)}</span>`)}
  </p>`;
}

function figures(list: NonNullable<Card['figures']>): TemplateResult {
  return html`<dl class="figures" part="score">
    ${list.map(
      ({ name, value }) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

function heading(tutor: Tutor, card: Card): TemplateResult | typeof nothing {
  if (!card.title) return nothing;
  return html`<p class="title">
    <strong>${linkedTitle(tutor, card)}</strong> <span class="caption">${card.caption}</span>
  </p>`;
}

/** `close` is left out for a card that cannot be taken down. */
export function panel(
  { tutor, overflow, desk }: PanelParts,
  card: Card | undefined,
  lit: Sentence[],
  close?: () => void,
): TemplateResult {
  const { t } = tutor;
  const long = [card?.lead, card?.text, card?.sequel].join('').length > LONG_TEXT;
  const marked = termMarker(tutor, card, desk.help);
  return html`<div class="panel ${card ? 'shown' : ''} ${card?.tone ?? ''}" part="panel">
    <div
      class="words ${long ? 'long' : ''}"
      tabindex=${card?.text ? 0 : nothing}
      @scroll=${() => overflow.measure()}
    >
      <div role="status">
        ${card && heading(tutor, card)}
        ${card?.lead ? html`<p class="lead">${marked(card.lead)}</p>` : nothing}
        ${card?.text ? html`<p class="text" part="text">${textOf(tutor, card, lit, marked, desk.help)}</p>` : nothing}
        ${card?.figures ? figures(card.figures) : nothing}
        ${card?.sequel ? html`<p class="sequel">${marked(card.sequel)}</p>` : nothing}
      </div>
      ${card?.notation ? html`<p class="notation" part="notation">${card.notation}</p>` : nothing}
      ${card?.scene?.legend && desk.help ? legend(tutor, card.scene, desk.help) : nothing}
    </div>
    <div class="read-on" ?hidden=${!overflow.more} aria-hidden="true">
      <button tabindex="-1" @click=${() => overflow.readOn()}>${t('read-on')}${icon('down')}</button>
    </div>
    ${meaningLine(card)}
    ${card?.actions?.length ? html`<div class="actions">${card.actions.map(actionButton)}</div>` : nothing}
    ${
      card && close
        ? html`<button class="close quiet icon-only" aria-label=${t('close')} @click=${close}>
            ${icon('close')}
          </button>`
        : nothing
    }
  </div>`;
}
