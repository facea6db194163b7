import { load } from 'pigeonhole-sudoku';

const sudoku = await load();
const puzzle = process.argv[2];
console.log(sudoku.solve(puzzle).solution, sudoku.explain(puzzle).ending);
