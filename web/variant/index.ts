// What stands beside a variant's board. It is loaded with the first variant.
import { html, type TemplateResult } from 'lit';
import largeStyles from '../board/large.css?inline';
import type { Tutor } from '../tutor/tutor.ts';
import { rulesInForce } from './rules.ts';
import { Sums } from './sums.ts';
import styles from './variant.css?inline';

export class Sidekick {
  readonly #tutor: Tutor;
  readonly #sums: Sums;
  readonly #sheet = new CSSStyleSheet();

  constructor(tutor: Tutor) {
    this.#tutor = tutor;
    this.#sums = new Sums(tutor);
    this.#sheet.replaceSync(largeStyles + styles);
  }

  stop(): void {
    this.#sums.stop();
  }

  /** `selected` is nothing on a still diagram. */
  render(root: ShadowRoot | null, sentences: string[], selected?: number[]): TemplateResult {
    if (root && !root.adoptedStyleSheets.includes(this.#sheet)) root.adoptedStyleSheets.push(this.#sheet);
    return html`${rulesInForce(this.#tutor, sentences)}${selected && this.#sums.render(selected)}`;
  }
}
