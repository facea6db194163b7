// solve, count and convert, and how the command treats files, pipes and bad usage.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { describe, test } from 'node:test';
import { linesOf, native, pathOf, textOf, wasm } from './support/command.js';
import { blank, conflicting, easy, hard, noDigitFits, noSolution, twoSolutions } from './support/puzzles.js';

const classic = (file) => pathOf(`tests/data/classic/${file}`);
const repeated = (lines, times) => textOf(lines).repeat(times);

for (const { name, program, run, records } of [native, wasm]) {
  describe(`the ${name} command`, () => {
    test('solves as the judge does, byte for byte', () => {
      const stdout = readFileSync(classic('judge-output.txt'), 'utf8');
      assert.deepEqual(run(['solve'], readFileSync(classic('judge-input.txt'))), {
        status: 0,
        stdout,
        stderr: '',
      });
      assert.equal(run(['solve', classic('judge-input.txt')]).stdout, stdout);
    });

    test('prints the first of many solutions', () => {
      const rows = linesOf(readFileSync(classic('first-solution.tsv'), 'utf8'))
        .slice(1)
        .map((row) => row.split('\t'));
      assert.equal(rows.length, 60);
      const { stdout } = run(['solve'], textOf(rows.map(([puzzle]) => puzzle)));
      assert.deepEqual(
        linesOf(stdout),
        rows.map(([, solution]) => solution),
      );
    });

    test('says why a puzzle has not exactly one solution', () => {
      for (const [puzzle, status, printed, message] of [
        [noSolution, 1, /^no solution\n$/, /no digit repeats/],
        [noDigitFits, 1, /^no solution\n$/, /no digit fits r4c1/],
        [conflicting, 2, /^no solution\n$/, /r1c1.*r1c4/],
        [twoSolutions, 0, /^\d{81}\n$/, /exactly 2/],
        [blank, 0, /^123456789\d{72}\n$/, /no givens/],
        [easy.givens.slice(1), 2, /^$/, /80/],
      ]) {
        const answer = run(['solve'], puzzle);
        assert.equal(answer.status, status, puzzle);
        assert.match(answer.stdout, printed);
        assert.match(answer.stderr, message);
      }
    });

    test('counts up to a limit, and exits 0 for any count', () => {
      const { status, stdout } = run(
        ['count', '--limit', '7'],
        textOf([easy.givens, noSolution, twoSolutions, blank]),
      );
      assert.deepEqual({ status, stdout }, { status: 0, stdout: '1\n0\n2\n7\n' });
      assert.deepEqual(records(['count', '--limit=2'], twoSolutions), [{ count: 2, limitReached: true }]);
    });

    test('does not count for ever', () => {
      const { stdout, stderr } = run(['count'], blank);
      assert.equal(stdout, '1000000\n');
      assert.match(stderr, /--limit/);
    });

    test('keeps its output in line with a collection that has bad entries', () => {
      const input = textOf([easy.givens.slice(2), easy.givens, noSolution, hard[0].givens]);
      const { status, stdout, stderr } = run(['solve'], input);
      assert.deepEqual(linesOf(stdout), ['unreadable', easy.solution, 'no solution', hard[0].solution]);
      assert.match(stderr, /Line 1: .*79.*\n.*Line 3: /);
      assert.equal(status, 2);
      const [{ error }, solved] = records(['solve'], input);
      assert.deepEqual([error.code, error.line], ['cell-count', 1]);
      assert.deepEqual(solved, { solutions: 'one', solution: easy.solution });
    });

    test('keeps the order of a long collection on several threads', () => {
      const puzzles = [easy, ...hard, easy, easy, hard[1]];
      const { stdout } = run(
        ['solve', '--threads', '3'],
        repeated(
          puzzles.map((p) => p.givens),
          3000,
        ),
      );
      assert.ok(
        stdout ===
          repeated(
            puzzles.map((p) => p.solution),
            3000,
          ),
      );
    });

    test('answers while its input is still open', { timeout: 60_000 }, async () => {
      const child = spawn(program, ['solve', '--threads', '2']);
      const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
      child.stdin.write(repeated([easy.givens], 20));
      assert.equal((await answers.next()).value, easy.solution);
      child.stdin.end();
      assert.deepEqual(await once(child, 'close'), [0, null]);
    });

    test('stops quietly when its reader has seen enough', () => {
      const { stdout, stderr } = spawnSync(
        'sh',
        ['-c', `yes ${easy.givens} 2>&- | "$0" solve | head -n 1`, program],
        { encoding: 'utf8' },
      );
      assert.deepEqual({ stdout, stderr }, { stdout: `${easy.solution}\n`, stderr: '' });
    });

    test('reports output that could not be written', { skip: !existsSync('/dev/full') }, () => {
      const { status, stderr } = spawnSync('sh', ['-c', '"$0" solve >/dev/full', program], {
        input: easy.givens,
        encoding: 'utf8',
      });
      assert.equal(status, 2);
      assert.match(stderr, /Cannot write/);
    });

    test('names a file that it cannot read, and goes on to the next', () => {
      const { status, stdout, stderr } = run(['count', 'absent.txt', pathOf('tests'), '-'], easy.givens);
      assert.deepEqual({ status, stdout }, { status: 2, stdout: 'unreadable\nunreadable\n1\n' });
      assert.match(stderr, /^absent\.txt: Cannot read.*\n.*tests: Cannot read/);
    });

    test('converts to a format and back', () => {
      const grids = run(['convert', '--to', 'grid'], textOf([easy.givens, hard[0].givens])).stdout;
      assert.deepEqual(records(['convert'], grids), [{ givens: easy.givens }, { givens: hard[0].givens }]);
    });

    test('refuses bad usage, and names the word at fault', () => {
      for (const [words, message] of [
        [[], /Usage/],
        [['slove'], /“slove”/],
        [['solve', '--fast'], /“--fast”/],
        [['solve', '--limit', '2'], /does not take --limit/],
        [['count', '--limit'], /--limit needs a value/],
        [['count', '--limit', 'ten'], /whole number.*ten/],
        [['solve', '--threads=-1'], /threads.*-1/],
        [['solve', '--lang', 'fr'], /“fr”.*zh-Hans/],
        [['convert'], /--to/],
        [['convert', '--to', 'pdf'], /“pdf”.*line/],
        [['steps', '--technique', 'y-wing'], /“y-wing”/],
        [['generate', '--rating', 'hard'], /“hard”/],
        [['generate', '5'], /“5”/],
        [['solve', '--fast', '--lang', 'zh-Hant'], /「--fast」/],
      ]) {
        const { status, stdout, stderr } = run(words, easy.givens);
        assert.deepEqual({ status, stdout }, { status: 2, stdout: '' }, words.join(' '));
        assert.match(stderr, message);
      }
    });

    test("has the package's version", () => {
      const { version } = JSON.parse(readFileSync(pathOf('package.json'), 'utf8'));
      assert.equal(run(['--version']).stdout, `pigeonhole ${version}\n`);
    });
  });
}

test('every command and flag has help in every language, and is in the manual', () => {
  const manual = readFileSync(pathOf('docs/command-line.md'), 'utf8');
  const commands = native.run(['--help']).stdout.match(/(?<=^ {2})[a-z]+/gm);
  assert.equal(commands.length, 18);
  for (const command of commands) {
    assert.ok(manual.includes(`\`${command}`), command);
    for (const lang of ['en', 'zh-Hans', 'zh-Hant']) {
      const { status, stdout } = native.run([command, '--help', '--lang', lang]);
      assert.equal(status, 0);
      assert.doesNotMatch(stdout, /help\.(command|flag)/);
      for (const flag of stdout.match(/--[a-z-]+/g)) assert.ok(manual.includes(flag), flag);
    }
  }
});
