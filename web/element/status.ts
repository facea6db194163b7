// The line beside the board: the verdict on the givens, the timer, Solve, and the filter in force.
import { html, nothing, type TemplateResult } from 'lit';
import { symbolOf } from '../game/layout.ts';
import { icon } from '../widgets/icons.ts';
import type { SudokuController } from './controller.ts';
import { playT } from './speech.ts';

function filterChip({ tutor, controls }: SudokuController): TemplateResult | typeof nothing {
  const { layout, settings } = tutor.game;
  if (!settings.filter) return nothing;
  const t = playT(tutor);
  const { digit, pairs } = settings.filter;
  const parts = [digit && t('filter-digit', { digit: symbolOf(layout, digit) }), pairs && t('pairs')];
  return html`<button
    class="chip"
    title=${t('filter-clear')}
    @click=${() => controls.filter({ digit: undefined, pairs: false })}
  >
    ${parts.filter(Boolean).join(t('comma'))}${icon('close')}
  </button>`;
}

/** The clock writes the time itself. */
function timer({ tutor, clock, timed }: SudokuController): TemplateResult | typeof nothing {
  if (!timed) return nothing;
  const t = playT(tutor);
  return html`<span class="clock" part="timer">
    <span role="timer" aria-label=${t('time')}></span>
    <button
      class="quiet"
      aria-label=${t('pause')}
      ?hidden=${!clock.counts}
      ?disabled=${clock.stopped}
      @click=${() => clock.pause(true)}
    >
      ${icon('pause')}
    </button>
  </span>`;
}

export function pauseCover({ tutor, clock }: SudokuController): TemplateResult {
  const t = playT(tutor);
  return html`<div class="pause actions" part="pause">
    <strong>${t('paused')}</strong>
    <button class="primary" part="button action" @click=${() => clock.pause(false)}>
      ${icon('resume')}${t('resume')}
    </button>
  </div>`;
}

/** Far from Hint, and it asks first. */
function solveButton({ tutor, desk, covered, playable }: SudokuController): TemplateResult | typeof nothing {
  if (!tutor.host.allows('solving') || tutor.game.solved) return nothing;
  return html`<button
    class="solve quiet"
    part="button solve"
    ?disabled=${!playable || covered}
    @click=${() => desk.use(({ askToSolve }) => askToSolve(tutor))}
  >
    ${tutor.t('solve')}
  </button>`;
}

export function statusLine(controller: SudokuController): TemplateResult {
  const { game, t } = controller.tutor;
  const { solutions, unconfirmed, awaited } = controller.verdict;
  const count = game.state.filter(({ given }) => given).length;
  const known = solutions && (count > 0 || !game.settings.editing);
  return html`<div class="status" part="status">
    <span role="status" class="verdict ${unconfirmed ? 'unconfirmed' : (solutions ?? 'awaited')}"
      >${known ? t(`solutions-${solutions}`) : awaited ? t('solutions-sought') : nothing}</span
    >
    ${game.settings.editing ? html`<span>${t('given-count', { count })}</span>` : nothing}
    <slot name="status"></slot>
    ${filterChip(controller)}${timer(controller)}${solveButton(controller)}
  </div>`;
}
