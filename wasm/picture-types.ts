// Pictures. docs/pictures.md describes them.
import type { Step } from './step-types.ts';
import type { VariantStep } from './variant-types.ts';

/** `print` is black, white and grey. */
export type PictureTheme = 'light' | 'dark' | 'print';

export interface PictureOptions {
  /**
   * What to draw on the board: a step's number in the path of `explain`, from 1; a technique's id, for its first
   * step; or a step that is open in this very position, such as a hint's.
   */
  step?: number | string | Step | VariantStep;
  /** The default is to show them with a `step`, a `digit`, or a position that has marks. */
  candidates?: boolean;
  /** Shows the candidates of this digit alone, and any that the step marks. */
  digit?: number;
  /** Numbers the rows and columns. The default is to do so with a `step`. */
  labels?: boolean;
  /** The default is `light`. */
  theme?: PictureTheme;
}
