// The rules in force, and what the setter wrote. The setter's words are only ever text.
import { html, nothing, type TemplateResult } from 'lit';
import type { Tutor } from '../tutor/tutor.ts';
import { wordsOf } from './words.ts';

const textIn = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

export function rulesInForce(tutor: Tutor, sentences: string[]): TemplateResult {
  const t = wordsOf(tutor);
  const { puzzle } = tutor.game.layout;
  const [title, author, prose] = [puzzle?.title, puzzle?.author, puzzle?.ruleset].map(textIn);
  const byline = author ? html`<span class="author">${t('by', { author })}</span>` : nothing;
  return html`<div class="rules-in-force" part="rules" role="group" aria-label=${t('rules')} tabindex="0">
    ${
      title || author
        ? html`<p>
            <strong><bdi>${title}</bdi></strong> ${byline}
          </p>`
        : nothing
    }
    <p>
      ${sentences.map((sentence) => html`<span class="rule-sentence">${sentence}${t('between-sentences')}</span>`)}
    </p>
    ${prose ? html`<p class="prose"><em>${t('setter-says')}</em> <bdi>${prose}</bdi></p>` : nothing}
  </div>`;
}
