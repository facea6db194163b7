// A lesson's stored problems, as requests for the board.
import type { SetName } from '../../wasm/types.ts';
import { cellName, cellNamed, CELLS, cellsOfHouse, peersOf } from '../game/cells.ts';
import type { ExerciseRequest } from '../tutor/school.ts';
import { cellIn } from './facts.ts';
import type { Lesson } from './lesson.ts';
import { type Problem, problemsOf } from './material.ts';
import { type CourseWords, houseIn } from './telling.ts';

const isCell = (set: SetName): boolean => set.startsWith('r');

/** Scanning is too new for the first exercise to leave the learner the whole board, so it says where to look. */
function pointedPrompt(t: CourseWords, { technique }: Lesson, set: SetName): string {
  if (isCell(set)) return t('ask-naked-single', { cell: set });
  const house = houseIn(t, set.slice(1));
  return technique === 'full-house'
    ? t('ask-full-house', { house })
    : t('ask-hidden-single', { house, digit: set.charAt(0) });
}

/** What to look for, where the technique's name would tell the learner nothing. */
function openPrompt(t: CourseWords, { technique, boxesOnly, shows }: Lesson): string | undefined {
  if (technique === 'count') return t('ask-count');
  if (technique === 'cage-combination') return t('ask-cage');
  if (technique === 'innies') return t('ask-innie');
  if (technique === 'full-house') return t('ask-gap');
  if (technique === 'naked-single') return t('ask-cell');
  if (technique !== 'hidden-single') return undefined;
  return t(boxesOnly ? 'ask-box' : shows === 'none' ? 'ask-line' : 'ask-mark');
}

function narrowedTo(
  t: CourseWords,
  lesson: Lesson,
  { position, needs, intended }: Problem,
): Partial<ExerciseRequest> {
  const [set] = needs;
  if (!set) return {};
  if (lesson.technique === 'count') return { narrowing: { cells: [...needs, ...intended.map(cellIn)] } };
  const cells = isCell(set) ? [cellNamed(set), ...peersOf(cellNamed(set))] : cellsOfHouse(set.slice(1));
  const prompt = lesson.shows === 'none' ? pointedPrompt(t, lesson, set) : openPrompt(t, lesson);
  // Scanning starts from the digit's other copies, so they stay bright.
  const scans = lesson.shows === 'none' && lesson.technique === 'hidden-single';
  const copies = CELLS.filter((cell) => scans && position.givens?.[cell] === set[0]);
  return { narrowing: { cells: [...cells, ...copies].map(cellName) }, prompt };
}

/** Past the last problem, `index` starts again from the first. */
export function exerciseOf(t: CourseWords, lesson: Lesson, index: number, narrowed = false): ExerciseRequest {
  const problems = problemsOf(lesson);
  const problem = problems[index % problems.length];
  const bare = lesson.shows === 'none';
  return {
    technique: lesson.technique,
    ...(lesson.also && { also: lesson.also }),
    position: problem?.position,
    bare,
    narrowed,
    prompt: openPrompt(t, lesson),
    ...(narrowed && problem && narrowedTo(t, lesson, problem)),
  };
}
