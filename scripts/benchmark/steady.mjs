// The wasm command against the native one, both kept running and fed the same slices in turn. V8 has then done
// its compiling, and a slice is short enough for some of its rounds to meet a quiet machine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { nativeCommand, run, wasmCommand } from './commands.mjs';
import { logicCorpora } from './corpora.mjs';
import { printTable, sum } from './table.mjs';

/** @typedef {import('./settings.mjs').Settings} Settings */

const secondsPerSlice = 0.005;
const warmUpMilliseconds = 4000;

/** How the last line of each command's answer looks. */
const lastLines = { explain: /^\d{81}\n/gm, 'explain --json': /\n/g, rate: /^[\d./]+\n/gm };

/** @param {string} command @param {RegExp} lastLine */
function start(command, lastLine) {
  const child = spawn('bash', ['-c', `exec ${command}`], { stdio: ['pipe', 'pipe', 'inherit'] });
  const pieces = child.stdout[Symbol.asyncIterator]();
  /** The bytes of each slice's answers. Once that is known, nothing has to be read while the clock runs. */
  const sizes = new Map();
  let begun = false;

  /** @param {(piece: Buffer) => boolean} isLast */
  async function readUntil(isLast) {
    for (let over = false; !over;) {
      const { value, done } = await pieces.next();
      if (done) throw new Error(`${command} ended early`);
      over = isLast(value);
    }
  }

  return {
    /** Milliseconds, or Infinity while the size is being learnt. @param {string[]} slice */
    async time(slice) {
      const input = slice.map((line) => `${line}\n`).join('');
      let left = sizes.get(slice);
      const before = performance.now();
      child.stdin.write(input);
      if (left !== undefined) {
        await readUntil((piece) => (left -= piece.length) <= 0);
        return performance.now() - before;
      }
      let text = '';
      await readUntil((piece) => (text += piece.toString('latin1')).match(lastLine)?.length === slice.length);
      // The very first answer lacks the empty line that parts it from the one before.
      if (begun) sizes.set(slice, text.length);
      begun = true;
      return Infinity;
    },
    async stop() {
      child.stdin.end();
      const [status] = await once(child, 'exit');
      if (status !== 0) throw new Error(`${command} failed with status ${status}`);
    },
  };
}

/**
 * Milliseconds per puzzle for each build.
 * @param {((args: string) => string)[]} builds @param {keyof typeof lastLines} command
 * @param {string[]} lines @param {number} rounds
 */
export async function steadyTimes(builds, command, lines, rounds) {
  const args = `${command} --threads 1`;
  const size = Math.ceil(
    (secondsPerSlice * lines.length) / Math.max(run(nativeCommand(args), lines).seconds, 0.001),
  );
  const slices = Array.from({ length: Math.ceil(lines.length / size) }, (_, index) =>
    lines.slice(index * size, (index + 1) * size),
  );
  const records = builds.map((commandFor) => ({
    program: start(commandFor(args), lastLines[command]),
    least: slices.map(() => Infinity),
  }));
  const warm = performance.now() + warmUpMilliseconds;
  // Two more rounds, for the sizes.
  for (let left = rounds + 2; left > 0; left -= performance.now() > warm ? 1 : 0) {
    for (const [index, slice] of slices.entries()) {
      for (const { program, least } of records) {
        least[index] = Math.min(least[index] ?? Infinity, await program.time(slice));
      }
    }
  }
  for (const { program } of records) await program.stop();
  return records.map(({ least }) => sum(least) / lines.length);
}

/** @param {Settings} settings */
export async function steady(settings) {
  for (const command of /** @type {const} */ (['explain', 'explain --json', 'rate'])) {
    /** @type {import('./table.mjs').Row[]} */
    const rows = [];
    for (const { name, lines } of logicCorpora(settings)) {
      const [native = NaN, wasm = NaN] = await steadyTimes(
        [nativeCommand, wasmCommand],
        command,
        lines,
        settings.rounds,
      );
      rows.push([name, native, wasm, wasm / native]);
    }
    printTable(`${command}, once running: ms per puzzle`, ['native', 'wasm', 'wasm ÷ native'], rows);
  }
}
