#!/usr/bin/env node
// Usage: split-engine.mjs BINARYEN_FOLDER BUILD_FOLDER
// Cuts page-engine.wasm in two: engine-first.wasm, which a hint needs, and engine-rest.wasm. A function
// on the wrong side costs a download and no more, since wasm/in-parts.ts fetches the rest whenever it is called.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

/** What can wait, by C++ name. Whatever only these call waits with them. */
const later = [
  /::(classic|convert|daily|explain|generate|practice|rate|reason|steps|verify|whyFalse)Method\(/,
  /pigeonhole::(scale|classic)::/,
  // Puzzles written on more than one line.
  /::reading::(rowOf|findPuzzles|puzzleOfGrid|puzzleOfRows|RowRun::resolve|LineReader::closeList|SavedGame::(addGrid|puzzle))\(/,
  // The table of techniques from almost locked sets on, which few positions reach.
  /::find(AlsChains|Fireworks|Aligned\w+|\w*Blossoms|Oddagons|KrakenFish|SkLoops|Tridagons|Exocets)\(/,
  /::find(MultiSectorLockedSets|Templates|General|Nested)\(/,
  /pigeonhole::(Prover::[a-z]|Prover::Search|Derivation::|shapedAs\(|shrink\(|smallestRefutation\()/,
];

const [binaryen, build] = process.argv.slice(2);
const whole = `${build}/page-engine.wasm`;
const features = ['simd', 'bulk-memory', 'nontrapping-float-to-int'].map((name) => `--enable-${name}`);

/** @type {(tool: string, ...words: string[]) => string} */
const run = (tool, ...words) =>
  execFileSync(`${binaryen}/bin/${tool}`, [...features, ...words], {
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 26,
  });

/** The C++ names of the module's own functions. Binaryen calls each by its place in this list. */
function functionNames() {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(whole)));
  return readFileSync(`${build}/page-engine.js.symbols`, 'utf8')
    .trimEnd()
    .replaceAll(/\\([0-9a-f]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .split('\n')
    .slice(imports.filter(({ kind }) => kind === 'function').length);
}

/**
 * For each function, those that it calls directly.
 * @param {number} count
 */
function callGraph(count) {
  const callees = Array.from({ length: count }, () => /** @type {number[]} */ ([]));
  const text = run('wasm-opt', '--quiet', '--print-call-graph', whole);
  for (const [, caller, callee] of text.matchAll(/"(\d+)" -> "(\d+)"/g))
    callees[Number(caller)]?.push(Number(callee));
  return callees;
}

const names = functionNames();
const callees = callGraph(names.length);
const functions = [...names.keys()];
const named = new Set(functions.filter((index) => later.some((pattern) => pattern.test(names[index] ?? ''))));

/** @type {(roots: Iterable<number>, barred?: Set<number>) => Set<number>} */
function reachable(roots, barred) {
  const found = new Set(roots);
  for (const caller of found) {
    for (const callee of callees[caller] ?? []) if (!barred?.has(callee)) found.add(callee);
  }
  return found;
}

const suspects = reachable(named);
const first = reachable(
  functions.filter((index) => !suspects.has(index)),
  named,
);
writeFileSync(`${build}/engine-first.txt`, [...first].join('\n'));
run(
  'wasm-split',
  whole,
  `--keep-funcs=@${build}/engine-first.txt`,
  '--export-prefix=%',
  '-o1',
  `${build}/engine-first.wasm`,
  '-o2',
  `${build}/engine-rest.wasm`,
);
