// Checks of what solvers say, which share no code with any solver. They run in Node and in browsers.

const houses = Array.from({ length: 9 }, (_, house) => house).flatMap((house) => {
  const members = Array.from({ length: 9 }, (_, member) => member);
  const corner = Math.floor(house / 3) * 27 + (house % 3) * 3;
  return [
    members.map((member) => house * 9 + member),
    members.map((member) => member * 9 + house),
    members.map((member) => corner + Math.floor(member / 3) * 9 + (member % 3)),
  ];
});

/** @param {string} solution @param {string} puzzle */
function solves(solution, puzzle) {
  if (!/^[1-9]{81}$/.test(solution)) return false;
  for (let cell = 0; cell < 81; cell++) {
    if (puzzle.charAt(cell) > '0' && puzzle[cell] !== solution[cell]) return false;
  }
  return houses.every(
    (cells) => cells.reduce((seen, cell) => seen | (1 << (solution.charCodeAt(cell) - 49)), 0) === 0x1ff,
  );
}

/** @param {string[]} answers @param {string[]} puzzles @param {(answer: string, puzzle: string) => boolean} isRight */
export function checkEach(answers, puzzles, isRight) {
  if (answers.length !== puzzles.length)
    throw new Error(`${answers.length} answers to ${puzzles.length} puzzles`);
  puzzles.forEach((puzzle, index) => {
    if (!isRight(answers[index] ?? '', puzzle)) throw new Error(`${answers[index]} for ${puzzle}`);
  });
}

/** @typedef {(solutions: number | undefined) => (answers: string[], puzzles: string[]) => void} Checker */

/** @type {Checker} */
export const countChecker = (solutions) => (answers, puzzles) =>
  checkEach(answers, puzzles, (count) =>
    solutions === undefined ? /^[012]$/.test(count) : count === String(solutions),
  );

/** @type {Checker} */
export const solutionChecker = (solutions) => (answers, puzzles) =>
  checkEach(answers, puzzles, (answer, puzzle) =>
    answer === 'no solution' ? !solutions : solutions !== 0 && solves(answer, puzzle),
  );

/** Says whose answer it was if the check fails. @param {string} name @param {() => void} check */
export function checking(name, check) {
  try {
    check();
  } catch (error) {
    throw new Error(`${name} gave a wrong answer: ${error instanceof Error ? error.message : error}`, {
      cause: error,
    });
  }
}
