// Stands in for web/element/on-demand.ts where the element must be one script.
import * as picture from '../board/file.ts';
import * as exporting from '../element/export.ts';
import * as practice from '../practice/index.ts';
import * as review from '../review/index.ts';
import * as help from '../tutor/help.ts';
import * as variant from '../variant/index.ts';

export const exportCode = (): Promise<typeof exporting> => Promise.resolve(exporting);
export const helpCode = (): Promise<typeof help> => Promise.resolve(help);
export const pictureCode = (): Promise<typeof picture> => Promise.resolve(picture);
export const practiceCode = (): Promise<typeof practice> => Promise.resolve(practice);
export const reviewCode = (): Promise<typeof review> => Promise.resolve(review);
export const variantCode = (): Promise<typeof variant> => Promise.resolve(variant);
