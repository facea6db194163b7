import { load, type Step } from 'pigeonhole-sudoku';
import 'pigeonhole-sudoku/element';

const sudoku = await load();
const puzzle = location.hash.slice(1);
const steps: Step[] = sudoku.hint(puzzle).steps;
const board = document.querySelector('pigeonhole-sudoku')!;
await board.open(puzzle);
await board.solve();
document.querySelector('body > output')!.textContent =
  `${sudoku.solve(puzzle).solution} ${steps.length} ${board.solved}`;

// @ts-expect-error The types are real ones, and not `any`.
export const misuse = () => sudoku.solve(81);
