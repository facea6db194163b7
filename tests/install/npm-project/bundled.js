// For webpack and esbuild. `?copies=FOLDER` says where the engine's files are, if the bundler left them behind.
import { load } from 'pigeonhole-sudoku';
import { setEngineFiles } from 'pigeonhole-sudoku/element';
import { useWorker } from './in-worker.js';

const copies = new URLSearchParams(location.search).get('copies');
if (copies) setEngineFiles({ worker: `${copies}/element-worker.js` });

async function main() {
  const sudoku = await load(copies ? { wasm: `${copies}/engine.wasm` } : {});
  const puzzle = location.hash.slice(1);
  const board = document.querySelector('pigeonhole-sudoku');
  await board.open(puzzle);
  await board.solve();
  document.querySelector('body > output').textContent =
    `${sudoku.solve(puzzle).solution} ${sudoku.hint(puzzle).steps.length} ${board.solved} ${await useWorker(puzzle)}`;
}

void main();
