// The kinds of puzzle that are made to order, by which results are kept apart.
import type { FPuzzle, KindOptions } from '../../wasm/types.ts';
import type { Grid } from './cells.ts';
import { layoutOf } from './layout.ts';
import { saysNothing } from './positions.ts';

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

/** The keys of an f-puzzles object that hold no rule. */
const PLAIN_KEYS = ['size', 'grid', 'title', 'author', 'ruleset', 'solution'];

const ruleKeysIn = (puzzle: FPuzzle): string[] =>
  Object.entries(puzzle).flatMap(([key, value]) =>
    PLAIN_KEYS.includes(key) || saysNothing(value) ? [] : key,
  );

/** Until the engine has laid the grid out, a mere drawing counts as a rule too. */
export function kindOf({ puzzle, rules, regions, size, sketchy }: Grid): Kind {
  if (!puzzle) return {};
  const boxes = layoutOf({ size, grid: [] }).regions;
  const isBoxed = regions.every(
    (region, cell) => regions.indexOf(region) === boxes.indexOf(boxes[cell] ?? 0),
  );
  const used = [
    ...(sketchy ? ruleKeysIn(puzzle) : rules.map(({ kind }) => kind)),
    ...(isBoxed ? [] : ['region']),
  ];
  const hasAll = (keys: string[]): boolean => used.every((key) => keys.includes(key));
  return { variant: VARIANTS.find((variant) => hasAll(KEYS[variant])) ?? 'other', size };
}

export const sameKind = (a: Kind, b: Kind): boolean =>
  (a.variant ?? 'classic') === (b.variant ?? 'classic') && (a.size ?? 9) === (b.size ?? 9);

export const isClassic = (kind: Kind): boolean => sameKind(kind, {});
