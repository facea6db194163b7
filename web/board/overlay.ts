// The grid's lines and the engine's shapes, as SVG above the cells' colours and below their digits.
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { type Layout, placeOf } from '../game/layout.ts';
import type { Light } from './drawing.ts';
import { CELL_SIZE, rulesOf } from './geometry.ts';
import type { Hint, Shapes } from './shapes.ts';

const LIGHT_INSET = 3;

/** core/draw/canvas.cpp writes the markup, and escapes any text of a puzzle's. */
const drawn = (markup: string | undefined): unknown => (markup ? unsafeSVG(markup) : nothing);

function gridLines(layout: Layout): SVGTemplateResult {
  const { light, heavy } = rulesOf(layout);
  return svg`<path class="rule" d=${light} /><path class="rule heavy" d=${heavy} />`;
}

function litCell(layout: Layout, cell: number): SVGTemplateResult {
  const { row, column } = placeOf(layout, cell);
  const side = CELL_SIZE - 2 * LIGHT_INSET;
  return svg`<rect class="light" x=${column * CELL_SIZE + LIGHT_INSET} y=${row * CELL_SIZE + LIGHT_INSET} width=${side} height=${side} rx="10" />`;
}

function arrows({ drawing, overlay: shapes }: Hint, lit: number[]): SVGTemplateResult[] {
  return shapes.arrows.map((markup, at) => {
    const look = lit.length === 0 ? '' : lit.includes(at) ? 'lit' : 'unlit';
    return svg`<g class="arrow ${drawing.arrows[at]?.strong ? 'strong' : 'weak'} ${look}">${drawn(markup)}</g>`;
  });
}

/** In the order of core/draw/svg.cpp. */
export function overlay(layout: Layout, { rules, hint, links }: Shapes, light?: Light): TemplateResult {
  const side = layout.size * CELL_SIZE;
  return html`<svg class="overlay" viewBox="0 0 ${side} ${side}" aria-hidden="true">
    ${guard([layout], () => gridLines(layout))} ${light?.cells.map((cell) => litCell(layout, cell))}
    ${drawn(rules?.under)} ${drawn(hint?.overlay.areas)} ${drawn(rules?.over)} ${drawn(links?.links)}
    ${hint && arrows(hint, light?.arrows ?? [])} ${drawn(hint?.overlay.numbers)}
  </svg>`;
}
