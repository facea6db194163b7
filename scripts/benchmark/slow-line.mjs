// Serves a site as a cheap phone meets it. The browser's own throttling would miss what its workers fetch.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { TYPES } from '../../tests/browser/support/server.js';

const LATENCY_MS = 150;
const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const PACKET_BYTES = 4000;

/**
 * All answers share the one line. `sent` lists when each packet left, and its size.
 * @param {string} root
 */
export async function serveSlowly(root) {
  /** @type {Map<string, Promise<Buffer>>} */
  const packed = new Map();
  /** @type {{ at: number, bytes: number }[]} */
  const sent = [];
  let freeAt = 0;
  const server = createServer(async (request, response) => {
    const name = normalize(new URL(request.url ?? '/', 'http://127.0.0.1').pathname).slice(1) || 'index.html';
    if (!packed.has(name))
      packed.set(
        name,
        readFile(join(root, name)).then((bytes) => gzipSync(bytes)),
      );
    const [body] = await Promise.all([packed.get(name)?.catch(() => undefined), wait(LATENCY_MS)]);
    if (!body) return void response.writeHead(404).end();
    response.writeHead(200, {
      'content-type': TYPES[extname(name)] ?? 'text/plain',
      'content-encoding': 'gzip',
      'cache-control': 'max-age=600',
    });
    for (let from = 0; from < body.length && !response.destroyed; from += PACKET_BYTES) {
      const packet = body.subarray(from, from + PACKET_BYTES);
      // A timer that fires a little late must not slow the line.
      freeAt = Math.max(freeAt, Date.now() - 5) + packet.length / BYTES_PER_MS;
      await wait(freeAt - Date.now());
      sent.push({ at: Date.now(), bytes: packet.length });
      response.write(packet);
    }
    response.end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}/`, sent, close };
}
