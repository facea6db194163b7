// Finds and starts the browsers. CHROMIUM and FIREFOX name them where PATH does not.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** Generous, since it only ever ends a test that has already failed. */
export const TIMEOUT_MS = 90_000;

/** @param {string[]} names */
function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const firefoxPath = process.env.FIREFOX || onPath(['firefox-esr', 'firefox']);

export function launchChromium() {
  const executablePath = process.env.CHROMIUM || onPath(['chromium', 'chromium-browser', 'google-chrome']);
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}

export async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  return launch({ browser: 'firefox', executablePath: firefoxPath, timeout: TIMEOUT_MS });
}

/**
 * Collects what should never happen: an uncaught error, an error in the console (which is where a breach of
 * the content policy goes), or a request to another origin.
 * @param {import('playwright-core').BrowserContext} context
 * @param {string[]} origins
 */
export function watchForTrouble(context, origins) {
  /** @type {string[]} */
  const trouble = [];
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on('weberror', (error) => trouble.push(String(error.error().stack)));
  context.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  context.on('request', (request) => {
    if (!origins.includes(new URL(request.url()).origin)) trouble.push(`A request to ${request.url()}`);
  });
  return trouble;
}
