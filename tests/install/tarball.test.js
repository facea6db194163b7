import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build, createServer, preview } from 'vite';
import { launchChromium } from '../browser/support/browser.js';
import { pathOf } from '../node/support/command.js';
import { easy } from '../node/support/puzzles.js';
import { assertSolvesAndExplains, install, outputOf, projectFrom } from './support/outside.js';

const project = projectFrom('npm-project');
outputOf(pathOf('.'), ['npm', 'pack', '--ignore-scripts', '--pack-destination', project]);
install(
  project,
  join(
    project,
    readdirSync(project).find((file) => file.endsWith('.tgz')),
  ),
);

const vite = { root: project, configFile: false, logLevel: 'error' };
const loopback = { host: '127.0.0.1', port: 0 };

async function assertPageWorks(context, server) {
  context.after(() => server.close());
  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls.local[0]}#${easy.givens}`);
  assert.equal(await page.locator('body > output:not(:empty)').textContent(), `${easy.solution} 1 true`);
}

test('the tarball solves and explains, as a library and as a command', () =>
  assertSolvesAndExplains(project));

test('its types serve a strict TypeScript project', () => {
  assert.equal(outputOf(project, [pathOf('node_modules/.bin/tsc')]), '');
});

test('the API and the element work in a page that Vite has built', async (context) => {
  await build(vite);
  await assertPageWorks(context, await preview({ ...vite, preview: loopback }));
});

test("they work under Vite's development server", async (context) => {
  const server = await createServer({ ...vite, server: loopback });
  await assertPageWorks(context, await server.listen());
});
