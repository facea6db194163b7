import { load, type Step } from 'pigeonhole-sudoku';
import 'pigeonhole-sudoku/element';
import type { WorkerSudoku } from 'pigeonhole-sudoku/worker';
// @ts-expect-error It is plain JavaScript, shared with the other bundlers' page.
import { useWorker } from './in-worker.js';

const sudoku = await load();
const puzzle = location.hash.slice(1);
const steps: Step[] = sudoku.hint(puzzle).steps;
const board = document.querySelector('pigeonhole-sudoku')!;
await board.open(puzzle);
await board.solve();
document.querySelector('body > output')!.textContent =
  `${sudoku.solve(puzzle).solution} ${steps.length} ${board.solved} ${await useWorker(puzzle)}`;

// @ts-expect-error The types are real ones, and not `any`.
export const misuse = () => sudoku.solve(81);

export const hintLater = async (worker: WorkerSudoku, signal: AbortSignal): Promise<Step[]> =>
  (await worker.hint(puzzle, { aim: 'digit', signal })).steps;
// @ts-expect-error So are the worker's.
export const misuseLater = (worker: WorkerSudoku) => worker.hint(puzzle, { aim: 'cell' });
