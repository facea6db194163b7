// Showing the whole solution.
import { helpT } from './help-words.ts';
import { faultCard } from './mistakes.ts';
import { solutionOf } from './puzzle.ts';
import type { Tutor } from './tutor.ts';

export function solve(tutor: Tutor): Promise<void> {
  const { game, session } = tutor;
  const t = helpT(tutor);
  return tutor.task.run(async (ask) => {
    const found = await solutionOf(game, ask);
    if (found.solutions === 'none') {
      tutor.show({ tone: 'danger', ...(await faultCard(tutor, ask)), title: t('solutions-none') });
      return;
    }
    const many = found.solutions === 'many';
    const agreeing = many ? (await ask('solve', game.position)).solution : null;
    if (game.settings.editing) session.configure({ editing: false });
    session.play({ kind: 'solve', solution: agreeing ?? found.solution });
    if (many) tutor.show({ title: t('revealed'), text: t('solved-many') });
  });
}

export function askToSolve(tutor: Tutor): void {
  const t = helpT(tutor);
  tutor.show({
    title: t('solve-question'),
    text: t('solve-warning'),
    actions: [
      { label: t('solve-no'), primary: true, run: () => tutor.dismiss() },
      { label: t('solve-yes'), run: () => void solve(tutor) },
    ],
    retell: () => askToSolve(tutor),
  });
}
