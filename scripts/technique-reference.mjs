#!/usr/bin/env node
// Usage: scripts/technique-reference.mjs [--program FILE] [--into FOLDER]
// Writes docs/techniques.md and its pictures from the table of techniques and the first case of each in
// tests/data/techniques. docs/proofs.md shows some of the same pictures.
// It asks the native command, so run `scripts/build native` first.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { caseOf } from './lib/technique-cases.mjs';

/** @typedef {import('../wasm/types.ts').Path} Path */
/** @typedef {import('../wasm/types.ts').TechniqueInfo} TechniqueInfo */

const ROOT = new URL('..', import.meta.url);

const INTRODUCTION = `# Techniques

<!-- Written by scripts/technique-reference.mjs. Change the table, the lessons or the cases, then run it. -->

A hint tries these techniques from the least difficult up, and gives the smallest step of the first that applies. An
id is what \`--technique\`, \`--techniques\` and \`--without\` take, and what a step's \`technique\` holds. Uniqueness
techniques are used only when the givens have exactly one solution, and \`--no-unique\` turns them off.

Each example is a position from a generated puzzle, with the program's own words for the step and its
[picture](pictures.md#what-a-step-looks-like) from \`draw\`. \`r2c5\` is row 2,
column 5. The size of a step is the number of sets that its proof needs, as [the page on proofs](proofs.md) explains.
[Patterns](patterns.md) and [chains](chains.md) say how far each search goes.`;

const { values: options } = parseArgs({
  options: { program: { type: 'string' }, into: { type: 'string' } },
});
const program = options.program ?? fileURLToPath(new URL('build/native/pigeonhole', ROOT));
const docs = options.into ?? fileURLToPath(new URL('docs', ROOT));
const PICTURES = 'images/techniques';
mkdirSync(join(docs, PICTURES), { recursive: true });

/** @param {string[]} words */
const run = (words, input = '', lang = 'en') =>
  execFileSync(program, [...words, '--lang', lang], { input, encoding: 'utf8', maxBuffer: 2 ** 28 });

/**
 * @param {string} lang
 * @returns {TechniqueInfo[]}
 */
const tableIn = (lang) =>
  run(['techniques', '--json'], '', lang)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const techniques = tableIn('en');
const simplified = tableIn('zh-Hans');
const traditional = tableIn('zh-Hant');

/** @param {string} id */
function exampleOf(id) {
  const { position, conclusion } = caseOf(id);
  /** @type {Path} */
  const { steps } = JSON.parse(run(['steps', '--json', '--technique', id], position));
  const wanted = conclusion.slice(1).split(' ')[0] ?? '';
  const step = steps.find((found) => [...found.place, ...found.remove].includes(wanted));
  if (!step) throw new Error(`${id} does not reach ${conclusion} in its case`);
  return { position, step };
}

/** @param {string} text */
const fenced = (text) => ['```text', text.trimEnd(), '```'].join('\n');

/** @param {TechniqueInfo} technique */
function entryFor({ id, name, difficulty, lesson }) {
  const { position, step } = exampleOf(id);
  const picture = `${PICTURES}/${id}.svg`;
  writeFileSync(join(docs, picture), run(['draw', '--step', JSON.stringify(step)], position));
  return [
    `<a id="${id}"></a>`,
    `### ${name}`,
    `\`${id}\`, difficulty ${difficulty}. ${lesson}`,
    `<img src="${picture}" width="480" alt="${name}, as told below">`,
    `> ${step.words.text}`,
    `Size ${step.size}: \`${step.words.notation}\``,
    '<details><summary>The position as text</summary>',
    fenced(run(['convert', '--to', 'marks'], position)),
    '</details>',
  ].join('\n\n');
}

function overview() {
  const rows = techniques.map(({ id, name, familyName, difficulty }, at) =>
    [`[\`${id}\`](#${id})`, name, simplified[at]?.name, traditional[at]?.name, familyName, difficulty].join(
      ' | ',
    ),
  );
  const heading = 'id | name | Simplified Chinese | Traditional Chinese | family | difficulty';
  return [heading, '--- | --- | --- | --- | --- | ---:', ...rows].map((row) => `| ${row} |`).join('\n');
}

const families = [...new Set(techniques.map(({ familyName }) => familyName))];
const sections = families.flatMap((family) => [
  `## ${family}`,
  ...techniques.filter(({ familyName }) => familyName === family).map(entryFor),
]);
const reference = `${[INTRODUCTION, overview(), ...sections].join('\n\n')}\n`;

writeFileSync(join(docs, 'techniques.md'), reference);
