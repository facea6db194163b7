// The kinds of puzzle that are made to order, by which results are kept apart.
import type { KindOptions } from '../../wasm/types.ts';
import type { Grid } from './cells.ts';
import { layoutOf } from './layout.ts';

export type Variant = NonNullable<KindOptions['variant']>;

/** Each with the f-puzzles keys that it is made of. `classic` has no further rule, at any size. */
const KEYS = {
  classic: [],
  killer: ['killercage'],
  jigsaw: ['region'],
  x: ['diagonal+', 'diagonal-'],
  windoku: ['extraregion'],
  thermo: ['thermometer'],
  kropki: ['difference', 'ratio', 'nonconsecutive', 'negative'],
  arrow: ['arrow'],
} satisfies Record<Variant, string[]>;

export const VARIANTS = Object.keys(KEYS) as Variant[];

/** What `generate` and `daily` are asked for. Without either, the classic 9×9. */
export type Order = KindOptions;

/** What a puzzle is. The classic 9×9 has neither. */
export interface Kind {
  variant?: Variant | 'other';
  size?: number;
}

/** Of a grid that the engine has laid out. */
export function kindOf({ puzzle, rules, regions, size }: Grid): Kind {
  if (!puzzle) return {};
  const boxes = layoutOf({ size, grid: [] }).regions;
  const isBoxed = regions.every(
    (region, cell) => regions.indexOf(region) === boxes.indexOf(boxes[cell] ?? 0),
  );
  const used = [...rules.map(({ kind }) => kind), ...(isBoxed ? [] : ['region'])];
  const hasAll = (keys: string[]): boolean => used.every((key) => keys.includes(key));
  return { variant: VARIANTS.find((variant) => hasAll(KEYS[variant])) ?? 'other', size };
}

export const sameKind = (a: Kind, b: Kind): boolean =>
  (a.variant ?? 'classic') === (b.variant ?? 'classic') && (a.size ?? 9) === (b.size ?? 9);

export const isClassic = (kind: Kind): boolean => sameKind(kind, {});
