// A whole game as one word, which a link or a JSON record carries beside the position. A position alone cannot
// tell notes from candidates, or the puzzle's marks from the player's. Other readers pass the word over.
import { Game, type GameRecord } from './game.ts';
import { type AnyPosition, identityOf, placedIn } from './positions.ts';
import { decodeGame, encodeGame } from './saved.ts';

/** What a text carries: a game, one that cannot be unpacked, or none. */
export type Packed = GameRecord | 'unreadable' | undefined;

/** Room for some 100,000 moves. A few kilobytes of link could otherwise unpack to more than a tab can hold. */
const LARGEST_BYTES = 2 ** 20;

const WORD = /(?:#p=\S*&g=|"packedGame"\s*:\s*")([\w-]*)/;

/** The moves that were undone stay behind, since one of them may be Solve. So do the player's times. */
function recordSoFar({ start, moves, cursor, settings }: GameRecord): GameRecord {
  const made = moves.slice(0, cursor).map((move) => ({ ...move, at: undefined }));
  return { start, moves: made, cursor, settings: { ...settings, playingAt: undefined, byGrade: undefined } };
}

export const storyOf = (record: GameRecord): string => encodeGame({ ...recordSoFar(record), updated: 0 });

async function pack(record: GameRecord): Promise<string> {
  const json = new Blob([storyOf(record)]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function unpack(word: string): Promise<Packed> {
  const base64 = word.replaceAll('-', '+').replaceAll('_', '/');
  const bytes = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  let size = 0;
  const limited = new TransformStream<Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size > LARGEST_BYTES) throw new RangeError('The game is too large');
      out.enqueue(chunk);
    },
  });
  const json = bytes.stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limited);
  const game = decodeGame(await new Response(json).text());
  return typeof game === 'object' ? game : 'unreadable';
}

export async function withPackedGame(format: 'link' | 'json', text: string, game: Game): Promise<string> {
  const word = await pack(game.record);
  if (format === 'json') return `${JSON.stringify({ ...JSON.parse(text), packedGame: word })}\n`;
  // It comes last, so that a link that is cut short loses this before the position.
  return `${text.trim()}${text.includes('&v=') ? '' : '&v=1'}&g=${word}\n`;
}

export async function packedGameIn(input: string | Uint8Array): Promise<Packed> {
  if (input.length > LARGEST_BYTES) return undefined;
  // The word is ASCII, which is the same in UTF-16 but for the zeros.
  const text = typeof input === 'string' ? input : new TextDecoder().decode(input.filter(Boolean));
  const word = WORD.exec(text)?.[1];
  return word === undefined ? undefined : unpack(word).catch(() => 'unreadable');
}

/** False if someone has edited the position and left the word as it was. */
export function goesWith(record: GameRecord, shown: AnyPosition): boolean {
  const { position } = new Game(record);
  return identityOf(shown) === identityOf(position) && ['', placedIn(position)].includes(placedIn(shown));
}
