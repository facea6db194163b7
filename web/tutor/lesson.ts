// The way from a technique's name to its lesson.
import type { Card } from './card.ts';
import type { Tutor } from './tutor.ts';

/** The techniques of variants that have no lesson in the course. */
export const BEYOND_THE_COURSE = new Set([
  'thermometer',
  'dot-pair',
  'whisper',
  'arrow',
  'sandwich',
  'rule',
  'crossing',
  'cell-clash',
  'cage-digit',
  'totals',
]);

/** The engine's paragraph on a technique, for a board that has no course around it. */
function showParagraph(tutor: Tutor, technique: string, origin: Card | undefined): Promise<void> {
  return tutor.task.run(async (ask) => {
    const variants = tutor.game.layout.puzzle !== undefined;
    const found = (await ask('techniques', { ...tutor.options, variants })).find(
      ({ id }) => id === technique,
    );
    const back = origin ? tutor.backAction(origin) : { label: tutor.t('back'), run: () => tutor.dismiss() };
    tutor.show({
      title: found?.name,
      text: found?.lesson,
      teaches: true,
      scene: origin?.scene,
      elsewhere: origin?.elsewhere,
      roomy: true,
      actions: [back],
      retell: () => void showParagraph(tutor, technique, origin),
    });
  });
}

export function openLesson(tutor: Tutor, technique: string): void {
  if (tutor.school && !BEYOND_THE_COURSE.has(technique)) tutor.school.openLesson(technique);
  else void showParagraph(tutor, technique, tutor.card);
}
