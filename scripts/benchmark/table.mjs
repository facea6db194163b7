/** @typedef {[name: string, ...figures: number[]]} Row */

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {string | number} cell */
const shown = (cell) =>
  typeof cell === 'string' ? cell : cell >= 100 ? cell.toFixed(0) : cell.toPrecision(3);

/** Prints Markdown, with a row of geometric means under several rows.
 * @param {string} title @param {string[]} columns @param {Row[]} rows */
export function printTable(title, columns, rows) {
  const means = columns.map((_, column) =>
    Math.exp(sum(rows.map((row) => Math.log(Number(row[column + 1])))) / rows.length),
  );
  const body = rows.length > 2 ? [...rows, ['geometric mean', ...means]] : rows;
  const cells = [['', ...columns], ...body.map((row) => row.map(shown))];
  const widths = ['', ...columns].map((_, column) =>
    Math.max(3, ...cells.map((row) => row[column]?.length ?? 0)),
  );
  const lines = cells.map((row) => row.map((cell, column) => cell.padStart(widths[column] ?? 0)));
  lines.splice(
    1,
    0,
    widths.map((width) => `${'-'.repeat(width - 1)}:`),
  );
  console.log(`${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}\n`);
}
