// Chooses the course's positions from newly generated puzzles, and writes web/course/material.json.
// Usage: node scripts/pick-lessons.mjs [LESSON...]
// With ids, only those lessons get new positions. Needs `scripts/build package`, and takes a few minutes.
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';

const SEEDS = 30_000;
const FILE = new URL('../web/course/material.json', import.meta.url);

/** @type {typeof import('../wasm/index.ts')} */
const { load } = await import(new URL('../dist/index.js', import.meta.url).href);
/** @type {{module: typeof import('./course/pick.ts')}} */
const { module } = await runnerImport(fileURLToPath(new URL('course/pick.ts', import.meta.url)));

const ids = parseArgs({ allowPositionals: true }).positionals;
const picked = module.pickMaterial(await load({ variants: true }), SEEDS, ids);
const kept = ids.length > 0 ? JSON.parse(await readFile(FILE, 'utf8')) : {};
await writeFile(FILE, `${JSON.stringify({ ...kept, ...picked }, null, 2)}\n`);
