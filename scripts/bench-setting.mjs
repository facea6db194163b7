// Makes one slip in each of some new killers, and times the editor's questions in the page's engines.
// Usage: node scripts/bench-setting.mjs [COUNT]
const built = (/** @type {string} */ name) => new URL(`../dist/${name}`, import.meta.url);
/** @type {typeof import('../wasm/page.ts')} */
const { loadPageEngine } = await import(built('page.js').href);
/** @type {typeof import('../wasm/variants.ts')} */
const { loadVariantEngine } = await import(built('variants.js').href);

const count = Number(process.argv[2] ?? 20);
const classic = await loadPageEngine(built('page-engine.wasm'));
const sudoku = classic.withVariants(await loadVariantEngine({ wasm: built('variant-engine.wasm') }));

/** @type {Record<string, number[]>} */
const figures = {};
const note = (/** @type {string} */ name, /** @type {number} */ value) => (figures[name] ??= []).push(value);

/**
 * @param {'inspect' | 'mends' | 'trueCandidates' | 'spareClues'} method
 * @param {any} puzzle
 * @returns {any}
 */
function timed(method, puzzle) {
  const before = process.cpuUsage();
  const answer = sudoku[method](puzzle);
  const { user, system } = process.cpuUsage(before);
  note(`${method}, ms of CPU`, Math.round((user + system) / 1000));
  return answer;
}

let found = 0;
for (let seed = 1; seed <= count; seed++) {
  /** @type {any} */
  const { puzzle } = sudoku.generate({ variant: 'killer', seed });
  const cages = puzzle.killercage;
  timed('inspect', puzzle);
  timed('spareClues', puzzle);
  timed('trueCandidates', { ...puzzle, killercage: cages.slice(0, -8) });

  const at = seed % cages.length;
  const { value, cells } = cages[at];
  const wrong = String(Number(value) + (value > 5 * cells.length ? -1 : 1));
  const { mends } = timed('mends', { ...puzzle, killercage: cages.with(at, { cells, value: wrong }) });
  const likeliest = mends.filter(
    (/** @type {any} */ mend) => mend.change !== 'remove' && mend.solutions === 'one',
  );
  note('mends that leave one solution', likeliest.length);
  found += Number(
    likeliest.some(
      (/** @type {any} */ mend) => mend.clue.name === `killercage ${at + 1}` && mend.value === value,
    ),
  );
}

for (const [name, values] of Object.entries(figures)) {
  const sorted = values.toSorted((a, b) => a - b);
  console.log(`${name}: median ${sorted[Math.floor(count / 2)]}, most ${sorted.at(-1)}`);
}
console.log(`The true sum was among those in ${found} of ${count}.`);
