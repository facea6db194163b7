// The choice of a kind and a size of puzzle. It is one list until a variant is picked, which then has its sizes.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Grade, Language } from '../../wasm/types.ts';
import { kindName } from '../element/kind-name.ts';
import { GRADES } from '../element/source.ts';
import { type Order, VARIANTS } from '../game/kinds.ts';
import { gradeCountOf, sizesOf } from '../game/offers.ts';
import { select } from '../widgets/forms.ts';
import { kindPhrases } from '../words/kind-phrases.ts';
import { translator } from '../words/language.ts';

export const gradesOf = (order: Order): Grade[] => GRADES.slice(0, gradeCountOf(order));

export function kindChoice(order: Order, language: Language, choose: (order: Order) => void): TemplateResult {
  const t = translator(kindPhrases, language);
  const { variant = 'classic', size = 9 } = order;
  const otherSizes = sizesOf('classic').filter((side) => side !== 9);
  const kinds = new Map<string, Order>([
    ...VARIANTS.map((id): [string, Order] => [id, id === 'classic' ? {} : { variant: id }]),
    ...otherSizes.map((side): [string, Order] => [String(side), { size: side }]),
  ]);
  const sizes = variant === 'classic' ? [] : sizesOf(variant);
  return html`<div class="stack">
    ${select(
      t('kind'),
      [...kinds].map(([value, kind]) => [value, kindName(kind, language)]),
      variant === 'classic' && size !== 9 ? String(size) : variant,
      (value) => choose(kinds.get(value) ?? {}),
    )}
    ${
      sizes.length > 1
        ? keyed(
            variant,
            select(
              t('size'),
              sizes.map((side) => [String(side), `${side}×${side}`]),
              String(size),
              (value) => choose({ variant, size: Number(value) }),
            ),
          )
        : nothing
    }
  </div>`;
}
