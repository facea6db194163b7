// The course's lessons against the engine: no scene, exercise or puzzle may be other than its lesson says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './support/api.js';
import { factChecker } from './support/facts.js';
import { moduleAt } from './support/web.js';

const sudoku = await load();
const { LESSONS, UNITS, lessonWithId } = await moduleAt('course/syllabus.ts');
const { EXERCISES, problemsOf, sceneOf, wholePuzzleOf } = await moduleAt('course/material.ts');
const { factOf } = await moduleAt('course/facts.ts');
const { tell } = await moduleAt('course/telling.ts');
const { answersTo } = await moduleAt('../scripts/course/answers.ts');
const { instancesOf, movesOf, pathNeeding } = await moduleAt('../scripts/course/reach.ts');

const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'];
const TECHNIQUES = sudoku.techniques();
const slotsIn = (text) => text.match(/(?<=\{)[\w.]+(?=\})/g) ?? [];

function verdictOn(position, { technique }, moves) {
  const place = moves.filter((move) => !move.startsWith('-'));
  const remove = moves.filter((move) => move.startsWith('-')).map((move) => move.slice(1));
  return sudoku.judge(position, technique, { place, remove }).verdict;
}

test('lessons have ids of their own, and a technique that has a lesson is the address of its first', () => {
  assert.equal(new Set(LESSONS.map(({ id }) => id)).size, LESSONS.length);
  for (const { technique } of LESSONS) {
    assert.ok(
      TECHNIQUES.some(({ id }) => id === technique),
      technique,
    );
    assert.equal(
      lessonWithId(technique),
      LESSONS.find((lesson) => lesson.technique === technique),
    );
  }
  for (const { probe, lessons } of UNITS.slice(0, -1))
    assert.ok(
      lessons.some(({ id }) => id === probe),
      probe,
    );
});

test('the checker of facts refuses each kind of fact when it is slightly off', () => {
  const refused = new Set();
  const next = (number) => (Number(number) % 9) + 1;
  for (const lesson of LESSONS) {
    for (const { position, facts } of [sceneOf(lesson, 'example'), sceneOf(lesson, 'trap')]) {
      const check = factChecker(sudoku, position);
      for (const fact of Object.values(facts)) {
        const moved = (name) =>
          name.replace(/r(\d)c(\d)/, (_, row, column) => `r${next(row)}c${next(column)}`);
        const { digits, cells, moves } = fact;
        try {
          check({ ...fact, digits: digits.map(next), cells: cells.map(moved), moves: moves.map(moved) });
        } catch (error) {
          if (error instanceof assert.AssertionError) refused.add(fact.kind);
        }
      }
    }
  }
  const kinds = LESSONS.flatMap((lesson) =>
    ['example', 'trap'].flatMap((which) => Object.values(sceneOf(lesson, which).facts)),
  );
  assert.deepEqual(refused, new Set(kinds.map(({ kind }) => kind)));
  assert.throws(() => factOf('places 5 r2 r0c3'), /"r0c3" names nothing/);
  assert.throws(() => factOf('plays 5 r2'), /no known kind/);
});

for (const lesson of LESSONS) {
  test(`${lesson.id}: its words name cells and digits only through facts, the same in each language`, () => {
    for (const text of [...lesson.example, ...lesson.spotting, ...lesson.trap]) {
      assert.equal(text.length, LANGUAGES.length, text[0]);
      for (const words of text) {
        assert.doesNotMatch(words, /\d/);
        assert.deepEqual(new Set(slotsIn(words)), new Set(slotsIn(text[0])), words);
      }
    }
  });

  test(`${lesson.id}: every fact of its example and its false sighting is true, and is told`, () => {
    for (const which of ['example', 'trap']) {
      const { position, facts } = sceneOf(lesson, which);
      const check = factChecker(sudoku, position);
      for (const [name, fact] of Object.entries(facts))
        assert.doesNotThrow(() => check(fact), `${which}: ${name}`);
      const told = lesson[which].flatMap(([english]) => slotsIn(english)).map((slot) => slot.split('.')[0]);
      assert.deepEqual(new Set(told), new Set(Object.keys(facts)));
      for (const text of lesson[which]) {
        for (const language of LANGUAGES) assert.doesNotMatch(tell(text, facts, language), /[{}]|undefined/);
      }
      const { moves } = facts.move ?? facts.lure;
      assert.equal(verdictOn(position, lesson, moves), which === 'example' ? 'right' : 'wrong');
    }
  });

  test(`${lesson.id}: each exercise has its intended answer, and the puzzle needs the lesson and nothing harder`, () => {
    const problems = problemsOf(lesson);
    assert.equal(problems.length, EXERCISES + 1);
    for (const { position, intended } of problems) {
      factChecker(sudoku, position)({ kind: 'move', moves: intended });
      assert.ok(
        instancesOf(sudoku, position, lesson).some((step) => movesOf(step).join() === intended.join()),
      );
      assert.equal(verdictOn(position, lesson, intended), 'right');
      // A board without candidates cannot show that one has been struck.
      if (lesson.shows === 'none') assert.equal(position.candidates, undefined);
    }
    assert.ok(pathNeeding(sudoku, wholePuzzleOf(lesson).givens, lesson));
  });

  test(`${lesson.id}: another instance, another reason, a leap and a false move get their verdicts`, () => {
    const { position, intended } = problemsOf(lesson)[EXERCISES - 1];
    const { another, otherReason, leap, wrong } = answersTo(sudoku, position, lesson, intended);
    assert.equal(verdictOn(position, lesson, intended), 'right');
    assert.equal(verdictOn(position, lesson, another), 'right');
    assert.equal(verdictOn(position, lesson, [otherReason]), 'other-reason');
    for (const move of wrong) assert.equal(verdictOn(position, lesson, [move]), 'wrong');
    // Where every true digit follows from something, a cell that is no pattern is marked instead.
    const groundless = leap ? { place: [leap] } : { cells: [otherReason.slice(-4)] };
    assert.equal(sudoku.judge(position, lesson.technique, groundless).verdict, 'does-not-follow');
  });
}
