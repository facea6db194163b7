// The words of a card that lead somewhere: its title to a lesson, and the first use of a term to its meaning.
import { html, nothing, type TemplateResult } from 'lit';
import type { Card } from '../tutor/card.ts';
import type * as Help from '../tutor/help.ts';
import { openLesson } from '../tutor/lesson.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { icon } from '../widgets/icons.ts';
import type { Term, TermId } from '../words/glossary.ts';
import { translator } from '../words/language.ts';
import { tutorPhrases } from '../words/tutor-phrases.ts';

/** Gives a text with its terms made into links. */
export type TermMarker = (text: string) => unknown;

/** Makes a span act as a link. A real one would need an address, and a host's page has none to give. */
function onPress(run: () => void): (event: Event) => void {
  return (event) => {
    if (event instanceof KeyboardEvent && event.key !== 'Enter') return;
    run();
  };
}

export function linkedTitle(tutor: Tutor, { title = '', technique }: Card): unknown {
  if (!technique) return title;
  const open = onPress(() => openLesson(tutor, technique));
  return html`<span
    class="lesson"
    role="link"
    tabindex="0"
    aria-label=${translator(tutorPhrases, tutor.language)('lesson-on', { name: title })}
    @click=${open}
    @keydown=${open}
    >${title}${icon('lesson')}</span
  >`;
}

function termLink({ host }: Tutor, card: Card, term: Term, words: string): TemplateResult {
  const open = card.term?.id === term.id;
  const toggle = onPress(() => {
    card.term = open ? undefined : term;
    host.changed();
  });
  return html`<span
    class="term"
    role="link"
    tabindex="0"
    aria-expanded=${open}
    @click=${toggle}
    @keydown=${toggle}
    >${words}</span
  >`;
}

/** The marker is to be given the card's texts in the order in which they are read. */
export function termMarker(tutor: Tutor, card: Card | undefined, help: typeof Help | undefined): TermMarker {
  if (!help || (!card?.scene && !card?.technique && !card?.teaches)) return (text) => text;
  const seen = new Set<TermId>();
  return (text) => {
    const parts: unknown[] = [];
    let done = 0;
    for (const term of help.termsIn(text, tutor.language)) {
      const { id, at, length } = term;
      if (seen.has(id)) continue;
      seen.add(id);
      parts.push(text.slice(done, at), termLink(tutor, card, term, text.slice(at, at + length)));
      done = at + length;
    }
    return [...parts, text.slice(done)];
  };
}

/** It stands outside the words, which may have scrolled. */
export function meaningLine(card: Card | undefined): TemplateResult {
  const term = card?.term;
  const words = term ? html`<dfn>${term.name}</dfn> ${term.meaning}` : nothing;
  return html`<p class="meaning" aria-live="polite">${words}</p>`;
}
