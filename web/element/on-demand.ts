// The parts that the page loads on first use. Builds that must be one script take web/embed/at-once.ts in its place.
import type * as Picture from '../board/file.ts';
import type * as Practice from '../practice/index.ts';
import type * as Review from '../review/index.ts';
import type * as Help from '../tutor/help.ts';
import type * as Variant from '../variant/index.ts';
import type * as Export from './export.ts';

export const exportCode = (): Promise<typeof Export> => import('./export.ts');
export const helpCode = (): Promise<typeof Help> => import('../tutor/help.ts');
export const pictureCode = (): Promise<typeof Picture> => import('../board/file.ts');
export const practiceCode = (): Promise<typeof Practice> => import('../practice/index.ts');
export const reviewCode = (): Promise<typeof Review> => import('../review/index.ts');
export const variantCode = (): Promise<typeof Variant> => import('../variant/index.ts');
