// The package's API as the tests use it: every proof in every answer has passed the second checker.
import { load as loadUnchecked } from '../../../dist/index.js';
import { checkAnswer } from './answers.js';

// This file's own `load` takes the place of the package's.
export * from '../../../dist/index.js';

export async function load(options) {
  const sudoku = await loadUnchecked(options);
  const positionOf = (input) =>
    input.givens || input.puzzle ? input : sudoku.read(input, { limit: 1 })[0].position;
  const checked =
    (name, method) =>
    (input, ...rest) => {
      const answer = method(input, ...rest);
      checkAnswer(name, answer, () => positionOf(input));
      return answer;
    };
  return Object.fromEntries(
    Object.entries(sudoku).map(([name, member]) => [
      name,
      typeof member === 'function' ? checked(name, member) : member,
    ]),
  );
}
