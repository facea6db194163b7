import type { FormatInfo } from './types.ts';

/** The page's engine does not list these, since it is the engine for variants that writes them. */
export const VARIANT_FORMATS: FormatInfo[] = [
  { id: 'fpuzzles', extension: 'json' },
  { id: 'fpuzzles-link', extension: 'txt' },
];

export const isVariantFormat = (format: unknown): boolean => VARIANT_FORMATS.some(({ id }) => id === format);
