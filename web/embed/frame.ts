// The iframe page: one board, set by the address, which speaks with the page around it and with no other.
import '../element/index.ts';
import type { Problem } from '../../wasm/types.ts';
import type { PigeonholeSudoku, PuzzleInput, SudokuEventDetails } from '../element/index.ts';
import { applyOptions, OPTION_NAMES, type Options } from './options.ts';

const EVENTS = [
  'open',
  'verdict',
  'move',
  'hint',
  'solved',
  'answer',
  'error',
] as const satisfies (keyof SudokuEventDetails)[];

interface Command {
  command?: unknown;
  puzzle?: PuzzleInput;
  options?: Record<string, unknown>;
}

/** The query, and over it the fragment, which never reaches a server. */
function addressOptions(): Map<string, string> {
  return new Map([...new URLSearchParams(location.search), ...new URLSearchParams(location.hash.slice(1))]);
}

/** The origin that the address names, or else that of the embedding page, where the browser tells it. */
function hostOrigin(): string | undefined {
  const named = addressOptions().get('origin') ?? location.ancestorOrigins?.[0] ?? document.referrer;
  try {
    const { origin } = new URL(named);
    return parent === window || origin === 'null' ? undefined : origin;
  } catch {
    return undefined;
  }
}

const board: PigeonholeSudoku = document.createElement('pigeonhole-sudoku');
const host = hostOrigin();

function tell(type: string, detail: unknown): void {
  if (host) parent.postMessage({ source: 'pigeonhole', type, detail }, host);
}

function configure(options: Options): void {
  applyOptions(board, options);
  document.documentElement.lang = board.language;
  document.documentElement.dataset.theme = board.getAttribute('theme') ?? 'auto';
}

function followAddress(): void {
  const options = addressOptions();
  configure(Object.fromEntries(OPTION_NAMES.map((name) => [name, options.get(name) ?? null])));
}

function obey({ command, puzzle, options = {} }: Command): unknown {
  switch (command) {
    case 'open':
      return board.open(puzzle ?? '');
    case 'set':
      return configure(
        Object.fromEntries(
          Object.entries(options ?? {}).map(([name, value]) => [name, value === null ? null : String(value)]),
        ),
      );
    case 'hint':
    case 'solve':
    case 'undo':
    case 'redo':
    case 'restart':
      return board[command]();
    default:
      return tell('error', {
        code: 'bad-command',
        message: `There is no command ${JSON.stringify(command)}. Use open, set, hint, solve, undo, redo or restart.`,
        cells: [],
      } satisfies Problem);
  }
}

for (const type of EVENTS)
  board.addEventListener(type, (event: Event) => tell(type, (event as CustomEvent).detail));
addEventListener('hashchange', followAddress);
addEventListener('message', ({ source, origin, data }) => {
  if (source === parent && origin === host && data?.target === 'pigeonhole') obey(data);
});
followAddress();
document.body.append(board);
