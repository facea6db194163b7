// The processor time and peak memory of books of 100 and of 1,000 puzzles, from the command and from JavaScript.
// Usage: node scripts/bench-book.mjs
// Needs `scripts/build native package`, and GNU time.
import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const command = fileURLToPath(new URL('../build/native/pigeonhole', import.meta.url));
const site = 'https://example.org/sudoku/';
const script = `
  import { readFileSync } from 'node:fs';
  import { load } from '${new URL('../dist/index.js', import.meta.url).href}';
  process.stdout.write((await load()).book(readFileSync(0), { order: 'effort', site: '${site}' }));`;
const programs = {
  native: [command, 'book', '--order=effort', `--site=${site}`],
  JavaScript: [process.execPath, '--input-type=module', '--eval', script],
};

for (const count of [100, 1000]) {
  const input = execFileSync(command, ['generate', '--seed=1', '--grade=hard', `--count=${count}`]);
  for (const [name, words] of Object.entries(programs)) {
    const { status, stdout, stderr } = spawnSync('time', ['--format=%U %S %M', ...words], {
      input,
      maxBuffer: 2 ** 28,
    });
    if (status !== 0) throw new Error(`The ${name} book failed: ${stderr}`);
    const [user = 0, system = 0, kilobytes = 0] = String(stderr).split(' ').map(Number);
    const [peak, size] = [kilobytes / 1e3, stdout.length / 1e6].map((megabytes) => megabytes.toFixed(1));
    console.log(
      `${count} puzzles, ${name}: ${(user + system).toFixed(2)} s, ${peak} MB at most, ${size} MB of HTML`,
    );
  }
}
