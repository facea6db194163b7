// The game as a link, as text in any format that the engine writes, and on paper.
import { html, nothing, type TemplateResult } from 'lit';
import type { Format, FormatInfo } from '../../wasm/types.ts';
import { VARIANT_FORMATS } from '../../wasm/variant-formats.ts';
import { type Export, exportGame } from '../element/export.ts';
import type { Pictured } from '../tutor/save-picture.ts';
import type { Ask } from '../engine/task.ts';
import type { Grid } from '../game/cells.ts';
import { copyText, saveFile } from '../widgets/output.ts';
import { checkbox, select } from '../widgets/forms.ts';
import { Dialog, type DialogHome } from './dialog.ts';
import { pictureSaver } from './picture.ts';

type TextFormat = Exclude<Format, 'link'>;

/** Another size with no further rule also fits on a line. */
function formatsFor({ puzzle, rules }: Grid, classic: FormatInfo[]): FormatInfo[] {
  if (!puzzle) return classic;
  const suits = ({ id }: FormatInfo): boolean => id === 'json' || (id === 'line' && rules.length === 0);
  return [...classic.filter(suits), ...VARIANT_FORMATS];
}

/** The page's style sheet for print looks for this, so it holds for the browser's own Print too. */
const PRINTS_CANDIDATES = 'data-prints-candidates';
const root = document.documentElement;

interface Offer extends FormatInfo {
  /** Nothing if the format cannot hold this puzzle. */
  exported: Export | undefined;
}

const fileNameOf = ({ id, extension }: Offer): string =>
  `${id === 'graph' ? 'graph' : 'sudoku'}.${extension}`;

class Sharing {
  readonly #dialog: Dialog;
  readonly #picture: () => TemplateResult;
  #link = '';
  #formats: FormatInfo[] = [];
  /** Each opening starts from the format that loses nothing. */
  #chosen: TextFormat = 'json';
  /** Nothing until the chosen format is ready. */
  #offer: Offer | undefined;
  #outcome = '';

  constructor(dialog: Dialog, board: Pictured) {
    this.#dialog = dialog;
    this.#picture = pictureSaver(dialog, board);
  }

  prepare(): Promise<void> {
    return this.#dialog.task.run(async (ask) => {
      const text = (await exportGame(this.#dialog.tutor.game, 'link', ask))?.text ?? '';
      this.#link = new URL(text.slice(text.indexOf('#')), location.href).href;
      this.#formats = formatsFor(this.#dialog.tutor.game.layout, await ask('formats'));
      await this.#write(ask);
    });
  }

  render(): TemplateResult | typeof nothing {
    const { t } = this.#dialog;
    if (this.#formats.length === 0) return nothing;
    const offer = this.#offer;
    const formats = this.#formats.flatMap(({ id }): [TextFormat, string][] =>
      id === 'link' ? [] : [[id, t(`format-${id}`)]],
    );
    return html`<label class="stack">${t('link')}<input type="text" readonly .value=${this.#link} /></label>
      <div class="row">
        <button class="primary" @click=${() => this.#copy(this.#link)}>${t('copy-link')}</button>
        ${'share' in navigator ? html`<button @click=${() => this.#send()}>${t('send')}</button>` : nothing}
        <button @click=${() => this.#print()}>${t('print')}</button>
      </div>
      ${checkbox(t('print-candidates'), root.hasAttribute(PRINTS_CANDIDATES), (on) => root.toggleAttribute(PRINTS_CANDIDATES, on))}
      <hr />
      ${select(t('format'), formats, this.#chosen, (format) => this.#choose(format))}
      <div class="losses" aria-live="polite">${offer ? this.#losses(offer) : nothing}</div>
      ${offer?.exported ? this.#text(offer.exported.text, fileNameOf(offer)) : nothing}
      <p class="note" role="status">${this.#outcome}</p>
      <hr />
      ${this.#picture()}`;
  }

  async #write(ask: Ask): Promise<void> {
    const format = this.#formats.find(({ id }) => id === this.#chosen);
    const exported = await exportGame(this.#dialog.tutor.game, this.#chosen, ask);
    if (format?.id === this.#chosen) this.#offer = { ...format, exported };
  }

  #losses({ exported }: Offer): TemplateResult {
    const { t } = this.#dialog;
    if (!exported) return html`<p class="problem">${t('cannot-hold')}</p>`;
    if (exported.losses.length === 0) return html`<p class="note">${t('keeps-all')}</p>`;
    return html`<strong>${t('keeps-some')}</strong>
      <ul>
        ${exported.losses.map((loss) => html`<li>${t(`loses-${loss}`)}</li>`)}
      </ul>`;
  }

  #text(text: string, fileName: string): TemplateResult {
    const { t } = this.#dialog;
    return html`<textarea readonly rows="5" wrap="off" aria-label=${t('exported')} .value=${text}></textarea>
      <div class="row">
        <button @click=${() => this.#copy(text)}>${t('copy')}</button>
        <button @click=${() => saveFile(fileName, text)}>${t('save')}</button>
      </div>`;
  }

  #choose(format: TextFormat): void {
    this.#chosen = format;
    this.#offer = undefined;
    this.#outcome = '';
    void this.#dialog.task.run((ask) => this.#write(ask));
  }

  async #copy(text: string): Promise<void> {
    this.#outcome = this.#dialog.t((await copyText(text)) ? 'copied' : 'not-copied');
    this.#dialog.update();
  }

  #send(): void {
    // It rejects when the person thinks better of it.
    navigator.share({ url: this.#link }).catch(() => {});
  }

  #print(): void {
    this.#dialog.close();
    print();
  }
}

export function share(home: DialogHome, board: Pictured): void {
  const dialog = new Dialog(home, 'share');
  const sharing = new Sharing(dialog, board);
  dialog.open(() => sharing.render());
  // Back, Forward or a link that arrives late brings up another game, which the text would no longer match.
  for (const event of ['hashchange', 'open']) addEventListener(event, () => dialog.close(), { once: true });
  void sharing.prepare();
}
