// The processor time and peak memory of books of 100 and of 1,000 puzzles, from both builds of the command.
// Usage: node scripts/bench-book.mjs
// Needs `scripts/build native package`, and GNU time.
import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** @param {string} path */
const built = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const programs = { native: built('build/native/pigeonhole'), wasm: built('dist/pigeonhole.cjs') };
const book = ['book', '--order=effort', '--site=https://example.org/sudoku/'];

for (const count of [100, 1000]) {
  const input = execFileSync(programs.native, ['generate', '--seed=1', '--grade=hard', `--count=${count}`]);
  for (const [name, program] of Object.entries(programs)) {
    const { status, stdout, stderr } = spawnSync('time', ['--format=%U %S %M', program, ...book], {
      input,
      maxBuffer: 2 ** 28,
    });
    if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
    const [user = 0, system = 0, kilobytes = 0] = String(stderr).split(' ').map(Number);
    const [peak, size] = [kilobytes / 1e3, stdout.length / 1e6].map((megabytes) => megabytes.toFixed(1));
    console.log(
      `${count} puzzles, ${name}: ${(user + system).toFixed(2)} s, ${peak} MB at most, ${size} MB of HTML`,
    );
  }
}
