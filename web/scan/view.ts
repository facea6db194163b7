// What the dialog and the views inside it know of each other.
import type { TemplateResult } from 'lit';
import type { Say } from './phrases.ts';

export interface Host {
  readonly t: Say;
  /** Renders the view again, then focuses what the selector finds. */
  update(focus?: string): void;
}

export interface View {
  /** A selector for what takes the focus when the view appears. */
  readonly firstFocus?: string;
  render(): TemplateResult;
}

export function canvasOf(width: number, height: number, label: string): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height, role: 'img', ariaLabel: label });
}
