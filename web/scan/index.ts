// The dialog that takes a picture to a position. The page imports it on first use.
import { html, nothing, render } from 'lit';
import type { Corners, Language, Position, Reading } from '../../wasm/types.ts';
import { icon } from '../widgets/icons.ts';
import { translator } from '../words/language.ts';
import { Outline } from './outline.ts';
import { type Say, scanPhrases } from './phrases.ts';
import { MOST_MEGAPIXELS } from './protocol.ts';
import { recognise } from './recognise.ts';
import { Review } from './review.ts';
import type { Host, View } from './view.ts';
import '../dialogs/dialogs.css';
import './scan.css';

/** Takes a killer, whose cages are not read, to where they can be traced. */
type Trace = (killer: Pick<Reading, 'givens' | 'placed' | 'doubtful' | 'straightened'>) => void;

class ScanDialog implements Host {
  readonly t: Say;
  readonly #file: Blob;
  readonly #trace: Trace;
  readonly #element = document.createElement('dialog');
  readonly #closing = new AbortController();
  #view?: View;
  #accepted?: Position;

  constructor(file: Blob, language: Language, trace: Trace) {
    this.#trace = trace;
    this.t = translator(scanPhrases, language);
    this.#file = file;
  }

  open(): Promise<Position | undefined> {
    const element = Object.assign(this.#element, { className: 'sheet scan', ariaLabel: this.t('title') });
    // Digits typed here are not for the game underneath.
    element.addEventListener('keydown', (event) => event.stopPropagation());
    void this.#read();
    document.body.append(element);
    element.showModal();
    return new Promise((resolve) => {
      element.addEventListener('close', () => {
        this.#closing.abort();
        element.remove();
        resolve(this.#accepted);
      });
    });
  }

  update(focus?: string): void {
    const { t } = this;
    render(
      html`<div class="sheet-head">
          <h2>${t('title')}</h2>
          <button class="quiet icon-only" aria-label=${t('close')} @click=${() => this.#element.close()}>
            ${icon('close')}
          </button>
        </div>
        <div class="sheet-body">${this.#view?.render()}</div>`,
      this.#element,
    );
    if (focus) this.#element.querySelector<HTMLElement>(focus)?.focus();
  }

  #show(view: View): void {
    this.#view = view;
    this.update(view.firstFocus ?? 'button');
  }

  async #read(corners?: Corners): Promise<void> {
    const { t } = this;
    this.#show({
      render: () => html`<p class="scan-wait" role="status"><span class="spinner"></span>${t('reading')}</p>`,
    });
    const reply = await recognise({ file: this.#file, corners }, this.#closing.signal);
    if (reply.kind === 'read') {
      this.#review(reply.reading, reply.photo);
    } else if (reply.kind === 'missed') {
      this.#show(
        new Outline(this, { photo: reply.photo, corners, message: reply.code, read: this.#readWithin }),
      );
    } else {
      const again = html`<div class="row">
        <button class="primary" @click=${() => this.#read(corners)}>${t('try-again')}</button>
      </div>`;
      this.#show({
        render: () =>
          html`<p class="problem" role="alert">${t(reply.code, { limit: MOST_MEGAPIXELS })}</p>
            ${reply.code === 'unavailable' ? again : nothing}`,
      });
    }
  }

  readonly #readWithin = (corners: Corners): void => void this.#read(corners);

  #review(reading: Reading, photo: ImageBitmap): void {
    const trace = ({ givens, placed }: Position, doubtful: Reading['doubtful']): void => {
      this.#element.close();
      this.#trace({ givens, placed, doubtful, straightened: reading.straightened });
    };
    // Without the cages no solver can confirm whose a digit is, so only a killer with none skips the review.
    const isBare = !reading.placed && !/\d/.test(reading.givens);
    if (reading.unread?.includes('cages') && isBare) return trace(reading, reading.doubtful);
    const back = (): void => this.#show(review);
    const review: Review = new Review(this, reading, {
      adjust: () =>
        this.#show(
          new Outline(this, {
            photo,
            corners: reading.corners,
            message: 'drag-corners',
            read: this.#readWithin,
            back,
          }),
        ),
      trace,
      use: (position) => {
        this.#accepted = position;
        this.#element.close();
      },
    });
    this.#show(review);
  }
}

/** Gives the position once the person accepts it, or nothing. The dialog reports every failure itself. */
export function scanPhoto(
  file: Blob,
  { lang }: { lang: Language },
  trace: Trace,
): Promise<Position | undefined> {
  return new ScanDialog(file, lang, trace).open();
}
