// The puzzle's own solution, whatever the player has done to it since.
import type { Solution } from '../../wasm/types.ts';
import type { Ask } from '../engine/task.ts';
import type { Game } from '../game/game.ts';
import { givensOf } from '../game/state.ts';
import { diagnosisCard } from './mistakes.ts';
import type { Tutor } from './tutor.ts';

/** Where the givens leave a choice, the candidates that came with them are part of the puzzle. */
export async function solutionOf(game: Game, ask: Ask): Promise<Solution> {
  const givens = givensOf(game.state);
  const found = await ask('solve', { givens });
  if (found.solutions !== 'many' || !game.start.candidates || givens !== game.start.givens) return found;
  const narrowed = await ask('solve', game.start);
  return narrowed.solutions === 'none' ? found : narrowed;
}

export function solve(tutor: Tutor): Promise<void> {
  const { game, session, t } = tutor;
  return tutor.task.run(async (ask) => {
    const found = await solutionOf(game, ask);
    if (found.solutions === 'none') {
      const diagnosis = await ask('check', { givens: givensOf(game.state) }, tutor.options);
      tutor.show({ tone: 'danger', ...diagnosisCard(tutor, diagnosis), title: t('solutions-none') });
      return;
    }
    const many = found.solutions === 'many';
    const agreeing = many ? (await ask('solve', game.position)).solution : null;
    if (game.settings.editing) session.configure({ editing: false });
    session.play({ kind: 'solve', solution: agreeing ?? found.solution });
    tutor.show({ title: t('solved'), text: t(many ? 'solved-many' : 'solved-undo'), tone: 'success' });
  });
}
