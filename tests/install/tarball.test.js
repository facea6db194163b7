import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, symlinkSync, unlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { build as esbuild } from 'esbuild';
import { build, createServer, preview } from 'vite';
import webpack from 'webpack';
import { launchChromium } from '../browser/support/browser.js';
import { serve } from '../browser/support/server.js';
import { pathOf } from '../node/support/command.js';
import { easy } from '../node/support/puzzles.js';
import { assertSolvesAndExplains, install, outputOf, projectFrom } from './support/outside.js';

const project = projectFrom('npm-project');
// npm 10 runs `prepare` despite --ignore-scripts, which would build dist/ again under the other tests.
const unpacked = join(project, 'unpacked');
cpSync(pathOf('dist'), join(unpacked, 'dist'), { recursive: true });
cpSync(pathOf('package.json'), join(unpacked, 'package.json'));
outputOf(unpacked, ['npm', 'pkg', 'delete', 'scripts.prepare']);
outputOf(unpacked, ['npm', 'pack', '--pack-destination', project]);
install(
  project,
  join(
    project,
    readdirSync(project).find((file) => file.endsWith('.tgz')),
  ),
);

const vite = { root: project, configFile: false, logLevel: 'error' };
const loopback = { host: '127.0.0.1', port: 0 };
const tsc = pathOf('node_modules/.bin/tsc');

async function assertPageWorks(context, address) {
  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${address}#${easy.givens}`);
  assert.equal(
    await page.locator('body > output:not(:empty)').textContent(),
    `${easy.solution} 1 true shared true true AbortError no-grid grid-not-found 2134342142131342 AbortError`,
  );
}

function addressOf(context, viteServer) {
  context.after(() => viteServer.close());
  return viteServer.resolvedUrls.local[0];
}

/** Serves the project, with a page that loads a bundle by this tag. */
async function serveBundle(context, tag) {
  const page = `<!doctype html><pigeonhole-sudoku></pigeonhole-sudoku><output></output>${tag}`;
  const server = await serve({ root: project, headers: {}, files: { 'index.html': page } });
  context.after(() => server.close());
  return server.url;
}

test('the tarball solves and explains, as a library and as a command', () =>
  assertSolvesAndExplains(project));

test('a server that renders pages can import the element', () => {
  const script =
    "console.log(typeof (await import('pigeonhole-sudoku/element')).PigeonholeSudoku, typeof window)";
  assert.equal(outputOf(project, ['node', '--input-type=module', '--eval', script]), 'function undefined\n');
});

test('its types serve a strict TypeScript project', () => {
  assert.equal(outputOf(project, [tsc]), '');
});

for (const [library, typings] of [
  ['react', '@types/react'],
  ['preact', 'preact'],
]) {
  test(`TSX knows the tag in ${library}`, (context) => {
    const link = join(project, 'node_modules', typings);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(pathOf(`node_modules/${typings}`), link);
    context.after(() => unlinkSync(link));
    assert.equal(
      outputOf(project, [tsc, '--project', 'tsconfig.tsx.json', '--jsxImportSource', library]),
      '',
    );
  });
}

test('the API, the element and the worker entry work in a page that Vite has built', async (context) => {
  await build(vite);
  await assertPageWorks(context, addressOf(context, await preview({ ...vite, preview: loopback })));
});

test("they work under Vite's development server", async (context) => {
  const server = await createServer({ ...vite, server: loopback });
  await assertPageWorks(context, addressOf(context, await server.listen()));
});

test('they work under webpack, with no settings', async (context) => {
  const { compilation } = await promisify(webpack)({
    mode: 'production',
    context: project,
    entry: './bundled.js',
    output: { path: join(project, 'webpack') },
    performance: false,
  });
  assert.deepEqual([...compilation.errors, ...compilation.warnings].map(String), []);
  await assertPageWorks(context, await serveBundle(context, '<script src="webpack/main.js"></script>'));
});

for (const [format, type] of [
  ['esm', 'module'],
  ['iife', 'text/javascript'],
]) {
  test(`they work under esbuild as ${format}, once told where the engine's files are`, async (context) => {
    const outfile = `esbuild/${format}.js`;
    await esbuild({
      absWorkingDir: project,
      entryPoints: ['bundled.js'],
      bundle: true,
      format,
      outfile,
      logLevel: 'error',
    });
    const { resolve } = createRequire(join(project, 'main.js'));
    for (const name of [
      'element-worker.js',
      'page-engine.wasm',
      'engine.wasm',
      'variant-engine.wasm',
      'scan-engine.wasm',
    ]) {
      cpSync(resolve(`pigeonhole-sudoku/${name}`), join(project, 'copies', name));
    }
    const address = await serveBundle(context, `<script type="${type}" src="${outfile}"></script>`);
    await assertPageWorks(context, `${address}?copies=copies`);
  });
}
