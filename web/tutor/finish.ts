// What is said of a full grid.
import { clockText, scoreOf } from '../game/tally.ts';
import type { Card } from './card.ts';
import { reviewActions } from './review-offer.ts';
import type { Tutor } from './tutor.ts';

function solvedCard(tutor: Tutor): Card {
  const { game, host, t } = tutor;
  const { actions = [], ...words } = host.finishExtras();
  const extras = { ...words, actions: [...actions, ...reviewActions(tutor, 'review')] };
  if (game.revealed) return { title: t('revealed'), text: t('solved-undo'), actions: extras.actions };
  const text = t(game.layout.puzzle ? 'solved-rules' : 'solved-text');
  const card: Card = { title: t('solved'), text, tone: 'success', roomy: true, ...extras };
  if (game.tally.revealed) return { ...card, text: t('solved-seen') };
  // A grid that arrived full, or was finished before games were timed, has no figures.
  if (!game.tally.finished) return card;
  const { seconds, hints, mistakes } = scoreOf(game.tally);
  return {
    ...card,
    text: hints + mistakes === 0 ? t('solved-clean') : text,
    figures: [
      { name: t('figure-time'), value: clockText(seconds) },
      { name: t('figure-hints'), value: hints },
      { name: t('figure-mistakes'), value: mistakes },
    ],
  };
}

/** Nothing while a cell is blank. */
export function finishCard(tutor: Tutor): Card | undefined {
  const { game, host, t } = tutor;
  if (game.solved) return solvedCard(tutor);
  if (!game.full || game.awaitsRuling) return undefined;
  const actions = host.allows('hints') ? [{ label: t('mistake-show'), run: () => host.showFault() }] : [];
  return { text: t('full-wrong'), actions };
}
