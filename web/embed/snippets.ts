// The HTML that a site's owner copies. `site` is any address in the folder where Pigeonhole is served.
import { entriesOf, type Options } from './options.ts';

/** A server may refuse a longer one, as a variant's can be. A fragment never reaches the server. */
const LONGEST_QUERY = 2000;

const quoted = (text: string): string =>
  `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;')}"`;

export function scriptSnippet(site: string, options: Options): string {
  const attributes = entriesOf(options).map(([name, value]) =>
    value ? ` ${name}=${quoted(value)}` : ` ${name}`,
  );
  return (
    `<script type="module" src=${quoted(new URL('embed.js', site).href)}></script>\n` +
    `<pigeonhole-sudoku${attributes.join('')}></pigeonhole-sudoku>`
  );
}

export function frameSnippet(site: string, options: Options): string {
  const address = new URL('frame.html', site);
  const query = new URLSearchParams(entriesOf(options)).toString();
  address[query.length > LONGEST_QUERY ? 'hash' : 'search'] = query;
  // A variant's rules stand under its board.
  const height = (options.mode === 'diagram' ? 560 : 720) + (options.variant || options.size ? 100 : 0);
  return `<iframe src=${quoted(address.href)} title="Sudoku" width="100%" height="${height}" frameborder="0"></iframe>`;
}

/** What the server of Pigeonhole's files must send, if the host is on another origin. */
export const CORS_HEADER = 'Access-Control-Allow-Origin: *';

/** What a host with a content policy must allow for the script. */
export function policyFor(site: string): string {
  const { origin } = new URL(site);
  return `script-src ${origin} 'wasm-unsafe-eval'; worker-src blob: ${origin}; connect-src ${origin}`;
}
