// Finds and starts Chromium. CHROMIUM names it where PATH does not.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** @typedef {import('playwright-core').BrowserContext} Context */

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** Generous, since it only ever ends a test that has already failed. */
export const TIMEOUT_MS = 90_000;

/** The first has no window of its own to build for each profile, which is much of a short test's time. */
const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** @param {string[]} names */
export function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** What has gone wrong in each open profile. @type {WeakMap<Context, string[]>} */
const troubles = new WeakMap();

/**
 * @param {Context | import('playwright-core').Browser} closable
 * @param {() => Context[]} contexts
 */
function checkOnClose(closable, contexts) {
  const close = closable.close.bind(closable);
  closable.close = async () => {
    const closing = contexts();
    await close();
    assert.deepEqual(
      closing.flatMap((context) => troubles.get(context)?.splice(0) ?? []),
      [],
    );
  };
}

/** After an uncaught error or an unhandled rejection in any page, closing its profile or the browser fails. */
export async function launchChromium() {
  const executablePath = process.env.CHROMIUM || onPath(CHROMIUMS);
  // The headless shell would otherwise draw text unlike the full browser.
  const args = ['--disable-gpu', '--font-render-hinting=slight'];
  const browser = await chromium.launch({ executablePath, args });
  /** @type {Context[]} */
  const contexts = [];
  const newContext = browser.newContext.bind(browser);
  // Playwright's `newPage` calls this too.
  browser.newContext = async (options) => {
    const context = await newContext(options);
    contexts.push(context);
    troubles.set(context, []);
    context.setDefaultTimeout(TIMEOUT_MS);
    context.on('weberror', (it) => troubles.get(context)?.push(it.error().stack || String(it.error())));
    checkOnClose(context, () => [context]);
    return context;
  };
  checkOnClose(browser, () => contexts);
  return browser;
}

/**
 * Also counts as trouble an error in the console, which is where a breach of the content policy goes, and a
 * request to another origin. A test that causes trouble on purpose takes it out of the list that this returns.
 * @param {Context} context
 * @param {string[]} origins
 */
export function watchForTrouble(context, origins) {
  const trouble = troubles.get(context);
  assert.ok(trouble, 'Start the browser with launchChromium');
  context.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  context.on('request', (request) => {
    if (!origins.includes(new URL(request.url()).origin)) trouble.push(`A request to ${request.url()}`);
  });
  return trouble;
}
