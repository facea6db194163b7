// The element's shadow tree.
import { html, nothing, type TemplateResult } from 'lit';
import { board } from '../board/board.ts';
import type { Card } from '../tutor/card.ts';
import type { AttributedElement } from './attributes.ts';
import { boardViewOf } from './board-view.ts';
import type { SudokuController } from './controller.ts';
import { icon } from '../widgets/icons.ts';
import { keyPressedInside } from './keyboard.ts';
import { keypad } from './keypad.ts';
import { panel } from './panel.ts';
import { litSentences } from './sentences.ts';
import { statusLine } from './status.ts';

function noticeLine({ tutor: { t }, notices }: SudokuController): TemplateResult | typeof nothing {
  if (!notices.current) return nothing;
  return html`<div class="notice" part="notice">
    <span role="alert">${t(notices.current)}</span>
    <button class="quiet icon-only" aria-label=${t('dismiss')} @click=${() => notices.dismiss()}>
      ${icon('close')}
    </button>
  </div>`;
}

function cardOnView(
  { tutor, verdict, loader, coaching, umpire }: SudokuController,
  still: boolean,
  aside: boolean,
): Card | undefined {
  const { task, t } = tutor;
  if (loader.task.slow) return { title: t('working'), text: loader.task.progress };
  if (task.slow && !tutor.card?.interim) {
    return {
      title: t('working'),
      text: task.progress,
      actions: [{ label: t('cancel'), run: () => task.cancel() }],
    };
  }
  const waiting = umpire.card;
  if (waiting) return waiting;
  const quiet = aside || (still && verdict.solutions !== 'none');
  return tutor.card ?? (quiet ? undefined : (coaching.coach?.card ?? verdict.card));
}

export function view(element: AttributedElement, controller: SudokuController): TemplateResult {
  const { tutor, session, controls, doublePress, umpire } = controller;
  const still = element.mode === 'diagram';
  const aside = element.querySelector(':scope > [slot="aside"]') !== null;
  const card = controller.covered ? undefined : cardOnView(controller, still, aside);
  const closable = !still && card === tutor.card && session.opened;
  const states = {
    still,
    aside,
    talking: !controller.covered && (tutor.card ?? tutor.task.slow),
    covered: controller.covered,
    exercise: session.game.settings.exercise,
    finished: card?.figures,
    roomy: card?.roomy || card?.elsewhere,
    zoomed: controller.zoom.on,
    holding: doublePress.holding,
  };
  const beside =
    umpire.words &&
    umpire.sidekick?.render(
      element.shadowRoot,
      umpire.words.sentences,
      still ? undefined : controls.selection.list,
    );
  const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? name : []));
  return html`<div
    class="themed"
    data-theme=${element.theme}
    lang=${element.language}
    @pointerdown=${{ handleEvent: () => controller.twoFigures.flush(), capture: true }}
    @keydown=${(event: KeyboardEvent) => keyPressedInside(event, controller)}
  >
    <div class="layout ${classes.join(' ')}">
      <div class="stage"><div class="lens">${board(boardViewOf(controller, card, still))}</div></div>
      <div class="side" @click=${(event: MouseEvent) => doublePress.clicked(event)}>
        ${still ? nothing : [noticeLine(controller), statusLine(controller)]}
        <slot name="aside" @slotchange=${() => element.requestUpdate()}></slot>
        ${panel(controller, card, litSentences(card, controls.selected, session.game.layout), closable ? () => tutor.dismiss() : undefined)}
        <slot name="idle" ?hidden=${card !== undefined || aside || controls.pen !== 'digit'}></slot>
        ${beside} ${still ? nothing : keypad(controller)}
        <p class="spoken" aria-live="polite">${controller.spoken}</p>
      </div>
    </div>
  </div>`;
}
