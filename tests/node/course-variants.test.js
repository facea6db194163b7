// The lessons on killers and jigsaws against the engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './support/api.js';
import { variantFactChecker } from './support/variant-facts.js';
import { moduleAt } from './support/web.js';

const sudoku = await load({ variants: true });
const { ALL_LESSONS, lessonWithId } = await moduleAt('course/syllabus.ts');
const { EXERCISES, problemsOf, sceneOf, wholePuzzleOf } = await moduleAt('course/material.ts');
const { tell } = await moduleAt('course/telling.ts');
const { BEYOND_THE_COURSE } = await moduleAt('tutor/lesson.ts');

const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'];
const LESSONS = ALL_LESSONS.filter(({ variant }) => variant);
const slotsIn = (text) => new Set(text.match(/(?<=\{)\w+/g));

function verdictsOn(position, { technique, also = [] }, moves) {
  const place = moves.filter((move) => !move.startsWith('-'));
  const remove = moves.filter((move) => move.startsWith('-')).map((move) => move.slice(1));
  return [technique, ...also].map((id) => sudoku.judge(position, id, { place, remove }).verdict);
}

test('each technique of variants has a lesson, or else is known to have only its paragraph', () => {
  const ids = sudoku
    .techniques({ variants: true })
    .flatMap(({ id, family }) => (family === 'variants' ? id : []));
  assert.deepEqual(ids.filter(lessonWithId), ['cage-combination', 'innies', 'outies', 'leftovers']);
  assert.deepEqual(new Set(ids.filter((id) => !lessonWithId(id))), BEYOND_THE_COURSE);
});

for (const lesson of LESSONS) {
  test(`${lesson.id}: every fact is true and is told in each language, and one that is slightly off is refused`, () => {
    assert.deepEqual(sceneOf(lesson, 'trap').position.puzzle, sceneOf(lesson, 'example').position.puzzle);
    for (const which of ['example', 'trap']) {
      const { position, facts } = sceneOf(lesson, which);
      const check = variantFactChecker(sudoku, position);
      for (const [name, fact] of Object.entries(facts)) {
        assert.doesNotThrow(() => check(fact), `${which}: ${name}`);
        if (fact.sums.length > 0)
          assert.throws(() => check({ ...fact, sums: fact.sums.with(0, fact.sums[0] + 1) }), name);
        if (fact.kind === 'spare') assert.throws(() => check({ ...fact, cells: fact.cells.slice(1) }), name);
        if (fact.kind === 'move' || fact.kind === 'lure') {
          const verdicts = verdictsOn(position, lesson, fact.moves);
          assert.ok(verdicts.includes(fact.kind === 'move' ? 'right' : 'wrong'), `${name}: ${verdicts}`);
        }
      }
      assert.deepEqual(
        slotsIn(lesson[which].map(([english]) => english).join('')),
        new Set(Object.keys(facts)),
      );
      for (const text of which === 'example' ? [...lesson.example, ...lesson.spotting] : lesson.trap) {
        for (const [index, language] of LANGUAGES.entries()) {
          assert.doesNotMatch(text[index], /\d/);
          assert.deepEqual(slotsIn(text[index]), slotsIn(text[0]));
          assert.doesNotMatch(tell(text, facts, language), /[{}]|undefined/);
        }
      }
    }
  });

  test(`${lesson.id}: each exercise has its intended answer, and the puzzle needs the lesson and nothing harder`, () => {
    const problems = problemsOf(lesson);
    assert.equal(problems.length, EXERCISES + 1);
    for (const { position, intended } of problems) {
      assert.equal(verdictsOn(position, lesson, intended)[0], 'right');
      const opposite = intended[0].startsWith('-') ? intended[0].slice(1) : `-${intended[0]}`;
      assert.equal(verdictsOn(position, lesson, [opposite])[0], 'wrong');
    }
    assert.equal(sudoku.rate(wholePuzzleOf(lesson)).hardest, lesson.technique);
  });
}
