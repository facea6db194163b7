// The cheap way in for an f-puzzles object, or its text: straight to the variant engine, which reads it once. Where
// these give `undefined`, the general way has to be taken. core/variants/api/plain_puzzle.hpp says when.
import type { Solution } from './types.ts';
import type { VariantEngine } from './variant-engine.js';

const mostBytes = 2 ** 16;
const largestLimit = 2 ** 31 - 1;

const encoder = new TextEncoder();
const decoder = new TextDecoder();
let scratch: Uint8Array | undefined;

function puzzleTextOf(input: unknown): string | undefined {
  if (typeof input === 'string')
    return input.length < mostBytes && input.startsWith('{') && input.includes('"grid"') ? input : undefined;
  return typeof input === 'object' && input !== null && 'grid' in input ? JSON.stringify(input) : undefined;
}

/** Embind would encode a string in a loop of its own, which is slower. */
function answerTo<Value>(input: unknown, ask: (bytes: Uint8Array) => Uint8Array): Value | undefined {
  const text = puzzleTextOf(input);
  if (text === undefined) return undefined;
  scratch ??= new Uint8Array(mostBytes);
  const { read, written } = encoder.encodeInto(text, scratch);
  const answer = read === text.length ? ask(scratch.subarray(0, written)) : undefined;
  return answer?.length ? JSON.parse(decoder.decode(answer)) : undefined;
}

/** Any other option has to be looked over, even if it changes nothing. */
const hasOnly = (options: object | undefined, allowed?: string) =>
  options === undefined || (options !== null && Object.keys(options).every((name) => name === allowed));

export function solvePlainVariant(engine: VariantEngine | undefined, input: unknown, options?: object) {
  return engine && hasOnly(options) ? answerTo<Solution>(input, engine.solvePlainPuzzle) : undefined;
}

export function countPlainVariant(
  engine: VariantEngine | undefined,
  input: unknown,
  limit: number,
  options?: object,
) {
  if (!engine || !hasOnly(options, 'limit') || !Number.isInteger(limit) || limit < 1 || limit > largestLimit)
    return undefined;
  return answerTo<number>(input, (bytes) => engine.countPlainPuzzle(bytes, limit));
}
