// A card's text sentence by sentence. A sentence and its cells light up together, whichever is picked.
import { html, nothing, type TemplateResult } from 'lit';
import type { Sentence } from '../../wasm/types.ts';
import type { Light } from '../board/drawing.ts';
import type { Grid } from '../game/cells.ts';
import type { Card } from '../tutor/card.ts';
import type * as Help from '../tutor/help.ts';
import type { Tutor } from '../tutor/tutor.ts';
import type { TermMarker } from './teaching.ts';

/** The sentence that has the focus, or else those that speak of the selected cell. */
export function litSentences(
  card: Card | undefined,
  selected: number | undefined,
  { cellName }: Grid,
): Sentence[] {
  if (card?.focused) return [card.focused];
  if (selected === undefined) return [];
  return card?.sentences?.filter(({ cells }) => cells.includes(cellName(selected))) ?? [];
}

export function lightOf(lit: Sentence[], { cellNamed }: Grid): Light {
  return {
    cells: [...new Set(lit.flatMap(({ cells }) => cells))].map(cellNamed),
    arrows: lit.flatMap(({ links }) => links ?? []),
  };
}

export function textOf(
  { host }: Tutor,
  card: Card,
  lit: Sentence[],
  marked: TermMarker,
  help: typeof Help | undefined,
): unknown {
  const { text = '', sentences } = card;
  if (!sentences || !help) return marked(text);
  const numbered = help.linkSentences(sentences);
  // Chinese has no space between sentences.
  const gap = text[sentences[0]?.text.length ?? 0] === ' ' ? ' ' : '';
  const focus = (sentence: Sentence | undefined): void => {
    card.focused = sentence;
    host.changed();
  };
  const span = (sentence: Sentence): TemplateResult =>
    html`<span
      class="sentence ${lit.includes(sentence) ? 'lit' : ''}"
      tabindex="0"
      data-number=${numbered.indexOf(sentence) + 1 || nothing}
      @focus=${() => focus(sentence)}
      @click=${() => focus(sentence)}
      @blur=${() => focus(undefined)}
      >${marked(sentence.text)}</span
    >`;
  return sentences.map((sentence, index) => [
    index > 0 ? gap : '',
    sentence.cells.length > 0 ? span(sentence) : marked(sentence.text),
  ]);
}
