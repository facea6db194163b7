// The board as a person meets it: by roles and names.

/** @typedef {import('playwright-core').Page | import('playwright-core').Locator} Scope */

/**
 * @param {Scope} scope
 * @param {string | RegExp} name
 */
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/**
 * @param {Scope} scope
 * @param {string} name such as `r1c2`
 */
export const cell = (scope, name) =>
  scope.getByRole('gridcell', { name: `Row ${name[1]}, column ${name[3]},` });

/** @param {Scope} scope */
export const panel = (scope) => scope.locator('[part~="panel"]');

/**
 * Waits until the panel says this.
 * @param {Scope} scope
 * @param {string | RegExp} text
 */
export const says = (scope, text) => panel(scope).filter({ hasText: text }).waitFor();

/**
 * The digits on the board as a line of 81, read from what a screen reader would hear in English.
 * @param {Scope} scope
 */
export async function digitsOn(scope) {
  const names = await scope
    .locator('[role="gridcell"]')
    .evaluateAll((cells) => cells.map((it) => it.ariaLabel));
  return names.map((name) => /^Row \d, column \d, (\d)/.exec(name ?? '')?.[1] ?? '.').join('');
}

/**
 * Pastes into whatever has the focus.
 * @param {import('playwright-core').Page} page
 * @param {string} text
 */
export function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    document.activeElement?.dispatchEvent(event);
  }, text);
}

/**
 * Presses Solve, and answers its question.
 * @param {Scope} scope
 */
export async function showSolution(scope) {
  await button(scope, 'Solve').click();
  await button(scope, 'Show the solution').click();
}

/**
 * Selects a candidate's cell and types its digit, with whatever pen is in hand.
 * @param {import('playwright-core').Page} page
 * @param {string} candidate such as `5r1c2`
 */
export async function enter(page, candidate) {
  await cell(page, candidate.slice(1)).dispatchEvent('click');
  await cell(page, candidate.slice(1)).press(candidate.charAt(0));
}

/**
 * Waits until the board has such a shape, and all the others that it has asked the engine for.
 * @param {import('playwright-core').Page} page
 * @param {string} selector
 */
export const drawn = (page, selector) =>
  page.locator(`.field:not(.pending) ${selector}`).first().waitFor({ state: 'attached' });
