// One game, written in the many shapes in which people post it and programs save it.
import { deflateSync } from 'node:zlib';
import { easy, hard } from './puzzles.js';

const { givens, solution } = easy;
const [other] = hard;
const placed = '26'.padEnd(81, '.');
const filled = `26${givens.slice(2)}`;

const chunks = (list, size) =>
  Array.from({ length: list.length / size }, (_, at) => list.slice(at * size, (at + 1) * size));
const zeros = (line) => line.replaceAll('.', '0');
const numbers = (line) => [...zeros(line)].map(Number);
const matrix = (line) => chunks(numbers(line), 9);
const spaced = givens.replaceAll('.', ' ');
const json = (value) => JSON.stringify(value);

/** Nine rows, from a function for the text of a digit and another for that of a row. */
const rows = (digit, blank, row, line = givens) =>
  chunks([...line], 9).map((cells, at) =>
    row(
      cells.map((cell) => (cell === '.' ? blank : digit(cell))),
      at,
    ),
  );
const grid = (line) => rows(String, '.', (cells) => cells.join(' '), line).join('\n');
const tableRows = (digit, blank, line) =>
  rows(digit, blank, (cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`, line);
const table = (line) => `<table>${tableRows(String, '', line).join('')}</table>`;
const boxes = [0, 3, 6, 27, 30, 33, 54, 57, 60].map((corner) =>
  [0, 9, 18].flatMap((row) => [...givens.slice(corner + row, corner + row + 3)]),
);
const shown = (cell) => cell.replace('.', '');
const divs = (cells) => cells.map((cell) => `<div class="cell">${shown(cell)}</div>`).join('\n');
const markdown = (digit) => rows(digit, ' ', (cells) => `| ${cells.join(' | ')} |`).join('\n');

export function coachString(state) {
  const bits = [...deflateSync(json(state))].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  const digits = bits.match(/.{1,5}/g).map((five) => parseInt(five.padEnd(5, '0'), 2).toString(32));
  return `SCv7_32_${digits.join('')}`;
}
const coach = { gridSize: 9, givenDigits: zeros(givens) };

/** SudokuWiki's two forms, from a number for each cell. */
const pairs = (base, numberOf) =>
  numbers(filled)
    .map((digit, cell) =>
      numberOf(digit, givens[cell] !== '.')
        .toString(base)
        .padStart(2, '0'),
    )
    .join('');
const olderWiki = pairs(32, (digit, isGiven) => digit && (1 << digit) + Number(isGiven));
const newerWiki = `S9B${pairs(36, (digit, isGiven) => (digit && !isGiven ? digit + 9 : digit))}`;

const openSudoku = numbers(filled)
  .map((digit, cell) => `${digit}|0|0|3|${givens[cell] === '.' ? 1 : 0}|`)
  .join('');

const puzzleShapes = {
  'spaces for blanks': spaced,
  'spaces after a title': `Puzzle: ${spaced}`,
  'spaces in a table': `id,puzzle,solution\n1,${spaced},${solution}`,
  'spaces, then the solution': `${spaced} ${solution}`,
  'spaces, and the solution below': `${spaced}\n${solution}`,
  'spaces in a record': json({ givens: spaced }),
  'spaces in nine strings': json({ grid: chunks(spaced, 9), solution: chunks(solution, 9) }),
  'spaces in one string of rows': json({ grid: chunks(spaced, 9).join('\n'), solution }),
  'spaces in rows': `${chunks(spaced, 9).join('\n')}\n\n${grid(solution)}`,
  'spaces in spaced rows': rows(String, ' ', (cells) => cells.join(' ')).join('\r\n'),
  'a score after a colon': `${givens}:1250`,
  'a solution in groups after a colon': `${givens}:${chunks(solution, 3).join(' ')}`,
  'a solution on the next line': `${givens}\n${solution}`,
  'a solution in the next rows': [...chunks(givens, 9), ...chunks(solution, 9)].join('\n'),
  'a solution in the next list': `a = ${json(matrix(givens))}\nb = ${json(matrix(solution))}`,
  'a solution under another name': json({ output: solution, input: givens }),
  'a save without progress': json({ first: givens, second: givens }),
  'cell numbers beside a puzzle': json({ order: [...Array(80).keys(), null], board: numbers(givens) }),
  'a link with encoded commas': `https://example.org/play?board=${numbers(givens).join('%2C')}&level=2`,
  'a link with commas in prose': `Stuck on https://sudokuexchange.com/play/?s=${numbers(givens)}&d=3 again`,
  'a table on one line, and its solution': `<p>Today</p>${table(givens)}<h2>Done</h2>${table(solution)}`,
  'a page with a table': `<!DOCTYPE html>\n<html><body>\n<div id="main">\n<div>Sudoku</div>\n<TABLE class="a">
    <caption>No. 12</caption><colgroup><col><col></colgroup>\n<tbody>
    ${rows(
      (digit) => `\n<strong>${digit}</strong>\n`,
      '&nbsp;',
      (cells) => `<TR>\n${cells.map((cell) => `  <TD class="c1">${cell}`).join('\n')}`,
    ).join('\n<!-- <tr> -->\n')}\n</TABLE>\n</div>\n</body></html>`,
  'a table with labels': `<table><tr><th></th>${[...'123456789'].map((one) => `<th>${one}</th>`).join('')}</tr>
    ${tableRows(String, '')
      .map((row, at) => row.replace('<tr>', `<tr><th>${'ABCDEFGHI'[at]}</th>`))
      .join('\n')}</table>`,
  'rows of a table': tableRows((digit) => `<input id="a1" value="${digit}">`, '<input>').join('\n'),
  'a table of boxes': `<table>${chunks(boxes, 3)
    .map((band) =>
      band.map((box) => chunks(box, 3).map((row) => `<tr><td>${row.map(shown).join('<td>')}</tr>`)),
    )
    .map((band) => `<tr>${band.map((box) => `<td><table>${box.join('')}</table></td>`).join('\n')}</tr>`)
    .join('')}</table>`,
  'a table of a forum': table(givens).replaceAll('<', '[').replaceAll('>', ']'),
  'an element for each cell': `<div class="board">\n${divs([...givens])}\n</div>`,
  'elements by boxes': `<div>\n${boxes.map((box) => `<div class="box">${divs(box)}</div>`).join('\n')}</div>`,
  'a line in a table': `<table><tr><td>1</td><td>${givens}</td><td>2.3</td><td>x</td></tr></table>`,
  'coloured code': `<pre><code class="text">${rows(
    (digit) => `<span style="color: red">${digit}</span>`,
    '.',
    (cells) => cells.join(' '),
  ).join('\n')}</code></pre>`,
  'an array on one line': `So $$\\begin{array}{|c|c|}\\hline ${rows(
    (digit) => `\\color{blue}{${digit}}`,
    '\\cdot',
    (cells) => cells.join('&'),
  ).join('\\\\\\hline ')}\\end{array}$$ is hard.`,
  'a document with a tabular': `\\documentclass{article}\n\\begin{document}\n\\begin{tabular}{|*{9}{c|}}\n\\hline
    ${rows(
      (digit) => `\\textbf{${digit}}`,
      '\\phantom{0}',
      (cells, at) => `${cells.join(' & ')} \\\\[2pt] % row ${at}\n\\cline{1-9}`,
    ).join('\n')}\n\\end{tabular}\n\\end{document}`,
  'rows of logicpuzzle': rows(String, '{}', (cells, at) => `\\setrow{${9 - at}}{${cells}}`).join('\n'),
  'the sudoku environment': `\\begin{sudoku}\n${rows(String, ' ', (cells) => `|${cells.join('|')}|.`).join('\n')}\n\\end{sudoku}`,
  'bold cells': rows(
    (digit) => `**${digit}**`,
    '.',
    (cells) => cells.join(' '),
  ).join('\n'),
  'bold rows': rows(String, '0', (cells) => `**${cells.join('')}**`).join('\n'),
  'underscores in a table': markdown((digit) => `__${digit}__`),
  'italics in a table': markdown((digit) => `*${digit}*`),
  'stars for blanks': rows(String, '*', (cells) => chunks(cells.join(''), 3).join('|')).join('\n'),
  'sudoku.coach in a link': `https://sudoku.coach/en/construct/${coachString(coach)}`,
};

const isGiven = [...givens].map((cell) => cell !== '.');
const gameShapes = {
  'a save with both grids': json({ initial: givens, current: filled, solution }),
  'a save with the progress first': json({ board: matrix(filled), puzzle: matrix(givens) }),
  'a save with names that say nothing': json({ b: filled, c: solution, a: givens }),
  "a save with the player's digits apart": json({ userValues: numbers(placed), grid: numbers(givens) }),
  'a nested save': json({ game: { start: { grid: givens }, now: { grid: filled }, history: [givens] } }),
  'a save with flags': json({ board: matrix(filled), fixed: chunks(isGiven, 9) }),
  'a save with flags the other way': json({ v: filled, editable: isGiven.map((flag) => Number(!flag)) }),
  'a save with an object for each cell': json({
    cells: numbers(filled).map((value, at) => ({ row: Math.floor(at / 9), value, given: isGiven[at] })),
  }),
  'a save with a line and cells': json({
    puzzle: givens,
    cells: chunks(
      numbers(filled).map((value, at) => ({ value, isFixed: isGiven[at] })),
      9,
    ),
  }),
  'a save with our name for the givens': json({ givens, current: filled }),
  'a save in JavaScript': `save = {clues: '${givens}', state: '${filled}'};`,
  "SudokuWiki's older string": olderWiki,
  "SudokuWiki's newer string": newerWiki,
  'Open Sudoku with colours': `<opensudoku>\n<game\n cells_data="version: 5&#10;${openSudoku}"/>\n</opensudoku>`,
  "sudoku.coach's JSON": json({ ...coach, userDigits: zeros(placed) }),
};

/** In each, r1c3 has only 4 and 9 left. */
const notes = [[], [], [4, 9], ...Array.from({ length: 78 }, () => [])];
const markShapes = {
  'triples after a colon': `+2+6${givens.slice(2)}:713 313 813 # mine`,
  'triples in a table': `1,"+2+6${givens.slice(2)}: 713, 313, 813",hard`,
  'a save with notes': json({ puzzle: givens, entries: placed, notes: chunks(notes, 9) }),
  'sudoku.coach': coachString({ ...coach, userDigits: zeros(placed), userCellCandidates: '0-0-528' }),
};

/** Each is a text and the givens of its several puzzles. */
const nearMisses = {
  'two puzzles': [`${givens}\n${other.givens}`, givens, other.givens],
  'a solved grid alone': [grid(solution), solution],
  'a solved grid twice': [`${solution}\n${solution}`, solution, solution],
  "another puzzle's solution": [`${givens}\n${other.solution}`, givens, other.solution],
  'a fuller grid': [`${givens}\n${filled}`, givens, filled],
  'a solution that fits by chance': [`${placed}\n${solution}`, placed, solution],
  'two records': [`${json({ givens })}\n${json({ givens: solution })}`, givens, solution],
  'puzzles by level': [
    json({ easy: { puzzle: givens, solution }, hard: { puzzle: other.givens } }),
    givens,
    other.givens,
  ],
  'a puzzle and the next': [json({ current: givens, next: other.givens }), givens, other.givens],
  'a puzzle deep in lists of nine': [
    json(
      Array(30)
        .fill()
        .reduce((inner) => ({ a: [inner, ...Array(8).fill(0)], b: Array(9).fill(0) }), givens),
    ),
    givens,
  ],
  'two tables': [table(givens) + table(other.givens), givens, other.givens],
  'a table that is never closed': [`Use a <table> for it.\n${givens}`, givens],
  'a table of figures': [
    `<table>${'<tr><td>120</td><td>3.5</td><td>4</td><td>77</td></tr>'.repeat(4)}</table>\n${givens}`,
    givens,
  ],
};

const refusals = {
  'spaces, one too few': [json({ grid: spaced.slice(1), solution }), 'cell-count', /80 cells/],
  'a bad triple': [`${givens}:713 510`, 'bad-value', /510 names column 0/],
  'digits with no owner': [
    json({ a: givens, b: [...solution].map((digit, at) => (isGiven[at] ? '.' : digit)).join('') }),
    'ambiguous',
    /"a".*"b"/,
  ],
  'progress that changes a given': [
    json({ puzzle: givens, current: filled.replace('18', '81') }),
    'state-conflict',
    /r2c3/,
  ],
  'one cell': ['https://www.sudokuwiki.org/sudoku.htm?bd=5', 'cell-count', /holds 1 cell;/],
  'a cell too many': [`https://example.org/?bd=${givens}1`, 'cell-count', /82 cells; 81 are needed\.$/],
  'an unknown board': [`https://example.org/?bd=${'zy'.repeat(81)}`, 'unknown-format', /cannot be read/],
  'an unknown link': [`https://example.org/#${btoa(givens)}`, 'unknown-format', /cannot be read/],
  'an id': ['https://sudoku.coach/en/s/Ab12', 'link-without-puzzle', /only an id/],
  'a state cut short': [coachString(coach).slice(0, -9), 'bad-link', /cut short/],
  'a state with a wrong checksum': [
    coachString(coach).replace(/.(?=..$)/, (digit) => (digit === '0' ? '1' : '0')),
    'bad-link',
    /damaged/,
  ],
  'a state too large': [coachString({ ...coach, pad: ' '.repeat(2 ** 21) }), 'too-large', /1 MiB/],
  'a state with a rule': [
    coachString({ ...coach, givenConstraints: [{ type: 'thermo' }] }),
    'unknown-format',
    /'thermo' cannot be read/,
  ],
  'a table with a row too few': [table(givens.slice(9)), 'row-count', /8 rows/],
};

export const posted = { givens, placed, puzzleShapes, gameShapes, markShapes, nearMisses, refusals };
