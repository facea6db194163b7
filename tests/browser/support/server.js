// A static server on a free loopback port.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SITE = fileURLToPath(new URL('../../../build/site', import.meta.url));

/** The policy that the page is documented to run under. */
export const STRICT_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; " +
  "style-src 'self'; img-src 'self' blob:; manifest-src 'self'";

/** @type {Record<string, string>} */
export const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/**
 * Serves `root` under the sub-path `base`. `files` holds further pages by name, and may be changed later.
 * `prologue` is put at the start of every page.
 * @param {{root?: string, base?: string, headers?: Record<string, string>, files?: Record<string, string>,
 *   prologue?: string}} options
 */
export async function serve({
  root = SITE,
  base = '/some/path/',
  headers = { 'content-security-policy': STRICT_POLICY },
  files = {},
  prologue = '',
} = {}) {
  /** @type {string[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? '/', 'http://127.0.0.1').pathname);
    const name = path.slice(base.length) || 'index.html';
    requests.push(name);
    const body =
      path.startsWith(base) && (files[name] ?? (await readFile(join(root, name)).catch(() => false)));
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(name)] ?? 'text/plain',
      ...headers,
    });
    if (!body) response.end('Not found');
    else
      response.end(
        name.endsWith('.html') ? String(body).replace(/^(<!doctype html>)?/i, `$&${prologue}`) : body,
      );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin, url: origin + base, files, requests, close };
}
