// Runs calls.mjs or logic-calls.mjs in a real browser, from a server that lives for the one job.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, delimiter, dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @type {Record<string, string>} */
const contentTypes = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.wasm': 'application/wasm' };
// An isolated page gets a finer clock.
const isolation = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** Serves the scripts and modules directly inside each folder as /0/name, /1/name and so on.
 * @param {string[]} folders */
async function serve(folders) {
  const server = createServer(async (request, response) => {
    const [, index, name = ''] = (request.url ?? '').split('/');
    const folder = folders[Number(index)];
    const type = contentTypes[extname(name)];
    const body = folder && type && (await readFile(join(folder, basename(name))).catch(() => undefined));
    if (body) response.writeHead(200, { ...isolation, 'content-type': type }).end(body);
    else
      response
        .writeHead(request.url === '/' ? 200 : 404, { ...isolation, 'content-type': 'text/html' })
        .end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, origin: `http://127.0.0.1:${port}` };
}

/** @param {string} name */
async function launch(name) {
  if (name !== 'chromium' && name !== 'firefox')
    throw new Error(`--browser is chromium or firefox, not ${name}`);
  const onPath = (process.env['PATH'] ?? '')
    .split(delimiter)
    .flatMap((folder) => [join(folder, name), join(folder, `${name}-esr`)]);
  const executablePath = process.env[name.toUpperCase()] ?? onPath.find((path) => existsSync(path));
  if (!executablePath)
    throw new Error(`${name} is not on the PATH; install it, or set ${name.toUpperCase()}`);
  const { default: puppeteer } = await import('puppeteer-core');
  const common = { executablePath, protocolTimeout: 600_000 };
  if (name === 'firefox') {
    return puppeteer.launch({ ...common, browser: 'firefox' });
  }
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return puppeteer.launch({
    ...common,
    args: ['--disable-gpu', '--disable-quic', '--disable-component-update', ...asRoot],
  });
}

/**
 * Gives what the script's `timeCalls` does.
 * @param {string} name @param {string} script @param {{ urls: string[] }} job with file URLs
 */
export async function timeCallsIn(name, script, job) {
  const files = [new URL(script, import.meta.url), ...job.urls].map((url) => fileURLToPath(url));
  const { server, origin } = await serve(files.map((file) => dirname(file)));
  const [calls, ...urls] = files.map((file, index) => `${origin}/${index}/${basename(file)}`);
  let browser;
  try {
    browser = await launch(name);
    const page = await browser.newPage();
    await page.goto(origin);
    const answer = await page.evaluate(
      async (url, text) => JSON.stringify(await (await import(url)).timeCalls(JSON.parse(text))),
      String(calls),
      JSON.stringify({ ...job, urls }),
    );
    return JSON.parse(answer);
  } finally {
    await browser?.close();
    server.close();
  }
}
