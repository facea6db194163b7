// Uses the worker entry beside a board, and says in a line what came of it.
import { candidatesOf, load, parseCandidate, SudokuError } from 'pigeonhole-sudoku/worker';

const codeOf = (promise) =>
  promise.catch((error) => (error instanceof SudokuError ? error.code : error.name));

export async function useWorker(puzzle) {
  let worker = 'shared';
  globalThis.Worker = new Proxy(Worker, {
    construct(Base, args) {
      worker = 'its own';
      return new Base(...args);
    },
  });
  const sudoku = await load({ lang: 'zh-Hans' });
  const { steps, givens } = await sudoku.hint(puzzle);
  const { digit, row, column } = parseCandidate(steps[0].place[0]);
  const stop = new AbortController();
  const endless = { limit: Infinity, signal: stop.signal, onProgress: () => stop.abort() };
  const results = [
    worker,
    candidatesOf({ givens })[(row - 1) * 9 + column - 1].includes(digit),
    /[一-龥]/.test(steps[0].words.text),
    await codeOf(sudoku.count('.'.repeat(81), endless)),
    await codeOf(sudoku.solve('123')),
    await codeOf(sudoku.scan(new ImageData(200, 200))),
    (await sudoku.solve('21............42')).solution,
  ];
  sudoku.close();
  return [...results, await codeOf(sudoku.solve(puzzle))].join(' ');
}
