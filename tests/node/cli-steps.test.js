// The commands that explain, check, rate and generate.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { describe, test } from 'node:test';
import { linesOf, native, textOf, wasm } from './support/command.js';
import { conflicting, easy, hard, mistakenGame, noSolution, twoSolutions } from './support/puzzles.js';

const hardOnes = textOf(hard.map(({ givens }) => givens));
const game = JSON.stringify(mistakenGame);

for (const { name, program, run, records } of [native, wasm]) {
  describe(`the ${name} command`, () => {
    test('gives one true step as a hint, in each language', () => {
      const [{ steps, ending }] = records(['hint'], easy.givens);
      assert.deepEqual([steps.length, ending], [1, 'open']);
      const [digit, row, column] = steps[0].place[0].match(/\d/g);
      assert.equal(easy.solution[(row - 1) * 9 + (column - 1)], digit);
      assert.ok(run(['hint'], easy.givens).stdout.includes(steps[0].words.text));
      assert.match(run(['hint', '--lang', 'zh-Hans'], easy.givens).stdout, /\p{Script=Han}/u);
    });

    test('reports a mistake before any hint', () => {
      const [{ steps, ending, mistakes }] = records(['hint'], game);
      assert.deepEqual([steps, ending, mistakes[0].candidate], [[], 'mistake', '3r1c1']);
      assert.equal(run(['hint'], game).status, 1);
    });

    test('explains to the solution, in records that it verifies', () => {
      assert.equal(linesOf(run(['explain'], easy.givens).stdout).at(-1), easy.solution);
      const explained = run(['explain', '--json'], hardOnes).stdout;
      assert.deepEqual(
        records(['verify'], explained).map(({ solved }) => solved),
        [true, true, true],
      );
    });

    test('shows the proofs on request', () => {
      const lengths = [['--brief'], [], ['--proof']].map(
        (flags) => linesOf(run(['hint', ...flags], easy.givens).stdout).length,
      );
      assert.deepEqual(lengths, [1, 2, 3]);
    });

    test('ends a path with two solutions, or with a refutation', () => {
      const input = textOf([twoSolutions, noSolution]);
      const [many, none] = records(['explain'], input);
      assert.equal(many.ending, 'many');
      assert.notEqual(many.solutions[0], many.solutions[1]);
      assert.equal(none.ending, 'none');
      assert.equal(records(['verify'], JSON.stringify(none))[0].refuted, true);
      for (const puzzle of [twoSolutions, noSolution]) assert.equal(run(['explain'], puzzle).status, 1);
    });

    test('names the step of a record that does not hold', () => {
      const [record] = records(['explain'], easy.givens);
      record.steps[2].proof = [{ suppose: record.steps[2].place[0], then: [] }];
      const { status, stdout } = run(['verify'], JSON.stringify(record));
      assert.equal(status, 1);
      assert.match(stdout, /^Step 3 \(.*\), node 1:/);
      assert.equal(run(['verify'], easy.givens).status, 2);
    });

    test('uses the techniques that it is allowed', () => {
      const family = Object.fromEntries(records(['techniques']).map((row) => [row.id, row.family]));
      const familiesUsed = (flags) =>
        new Set(
          records(['explain', ...flags], hardOnes).flatMap(({ steps }) =>
            steps.map((step) => family[step.technique]),
          ),
        );
      assert.ok(familiesUsed([]).has('intersections'));
      assert.ok(!familiesUsed(['--without', 'pointing,claiming']).has('intersections'));
      assert.deepEqual(familiesUsed(['--techniques', 'singles']), new Set(['singles', 'general']));
    });

    test('lists the open steps of one technique', () => {
      const [{ steps }] = records(['steps', '--technique', 'pointing'], hard[0].givens);
      assert.deepEqual(new Set(steps.map(({ technique }) => technique)), new Set(['pointing']));
    });

    test('checks a game, and proves its mistakes', () => {
      assert.deepEqual(run(['check'], easy.givens), { status: 0, stdout: 'No mistakes.\n', stderr: '' });
      const [wrong, conflict] = records(['check'], textOf([game, JSON.stringify({ givens: conflicting })]));
      assert.deepEqual(wrong.mistakes[0].reason.step.remove.includes('3r1c1'), true);
      assert.equal(conflict.mistakes[0].kind, 'conflict');
      for (const input of [game, conflicting, noSolution]) assert.equal(run(['check'], input).status, 1);
    });

    test('rates a puzzle with one solution, and no other', () => {
      const { status, stdout } = run(['rate'], textOf([easy.givens, twoSolutions, noSolution]));
      assert.match(stdout, /^\d\.\d\/\d\.\d\/\d\.\d\nmany solutions\nno solution\n$/);
      assert.equal(status, 1);
      const [{ er, techniques, largest }] = records(['rate'], easy.givens);
      assert.equal(er, Number.parseFloat(stdout));
      assert.ok(techniques.includes('hidden-single'));
      assert.equal(largest, 1);
    });

    test('holds no answer back while it waits for more of a long collection', async () => {
      const child = spawn(program, ['rate', '--threads', '2']);
      const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
      const [rating] = linesOf(run(['rate'], easy.givens).stdout);
      child.stdin.write(textOf([...Array(300).fill(easy.givens), `# ${'a long comment '.repeat(20)}`]));
      for (let count = 0; count < 300; count++) assert.equal((await answers.next()).value, rating);
      child.stdin.end();
      assert.deepEqual(await once(child, 'close'), [0, null]);
    });

    test('prints the quick answers of a collection before it has finished a slow one', async () => {
      const goldenNugget =
        '.......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....';
      for (const words of [['rate'], ['explain', '--shortest']]) {
        const child = spawn(program, [...words, '--json', '--threads', '1']);
        child.stdin.end(textOf([...Array(300).fill(easy.givens), goldenNugget]));
        let lines = 0;
        // Answers that were held back would come in one piece with the last.
        for await (const piece of child.stdout) {
          lines += piece.filter((byte) => byte === 10).length;
          if (lines >= 300) break;
        }
        child.kill();
        assert.equal(lines, 300, words[0]);
      }
    });

    test('generates to order', () => {
      const { stdout } = run(['generate', '--count', '3', '--seed', '7', '--rating', '2.5-4.5']);
      assert.equal(run(['count'], stdout).stdout, '1\n1\n1\n');
      for (const { er } of records(['rate'], stdout)) assert.ok(er >= 2.5 && er <= 4.5, String(er));
      assert.notEqual(run(['generate']).stdout, run(['generate']).stdout);
    });

    test('gives up on a request that is out of reach, once', () => {
      const { status, stdout, stderr } = run([
        'generate',
        '--count=9',
        '--rating=11.5-',
        '--budget=3',
        '--threads=2',
      ]);
      assert.deepEqual([status, stdout, linesOf(stderr).length], [1, '', 1]);
    });
  });
}

test('native and wasm print the same bytes, on any number of threads', () => {
  for (const words of [
    ['explain', '--json'],
    ['explain', '--shortest', '--no-unique', '--techniques', 'singles', '--lang', 'zh-Hant'],
    ['steps', '--brief'],
    ['rate', '--json'],
    ['generate', '--count', '6', '--seed', '1', '--grade', 'hard', '--symmetry', 'rotate180'],
  ]) {
    const expected = wasm.run(words, hardOnes);
    assert.equal(expected.status, 0, words.join(' '));
    assert.deepEqual(native.run([...words, '--threads', '3'], hardOnes), expected);
  }
});
