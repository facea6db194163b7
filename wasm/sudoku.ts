import type { Engine } from './engine.js';
import { plainOptions, positionOf, requiredText, textOf, variantTextOf } from './arguments.ts';
import { bookOf } from './book.ts';
import { SudokuError } from './error.ts';
import { type BoardToSave, painterOn } from './painter.ts';
import { PlainLine } from './plain-line.ts';
import { countPlainVariant, solvePlainVariant } from './plain-variant.ts';
import type {
  Entry,
  GenerateOptions,
  Input,
  Language,
  LongOptions,
  Mistake,
  Position,
  Problem,
  ReadOptions,
  Step,
  Sudoku,
  VariantEntry,
  VariantInput,
} from './types.ts';
import type { VariantEngine } from './variant-engine.js';

/** Every method but those that load an engine of their own. */
export type Solver = Omit<Sudoku, 'scan' | 'loadVariants'>;

type AnyInput = Input | VariantInput;
type AnyOptions = LongOptions<never>;

/** What an engine's `call` gives. core/api/imports.hpp describes the members after the first two. */
interface Reply {
  value: unknown;
  error?: Problem;
  variant?: string;
  warnings?: Problem[];
  ifSeveral?: Problem;
}

const defaultCountLimit = 1_000_000;

const decoder = new TextDecoder();

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** As the command takes it: `3-4.5`, or one rating. */
const rangeText = (rating?: number[]) =>
  rating === undefined || rating === null ? undefined : [rating].flat().map(String).join('-');

/** The same for a range whose ends may be open. */
const spanText = (span: unknown, between = '-') =>
  span === undefined || span === null
    ? undefined
    : [span]
        .flat()
        .map((end) => (end === Infinity ? '' : end))
        .join(between);

/** Adds the reader's warnings to an answer that is an object, or to an error. */
function withWarnings<Answer>(answer: Answer, { warnings, ifSeveral }: Reply): Answer {
  if (!warnings || typeof answer !== 'object' || answer === null || Array.isArray(answer)) return answer;
  const { solutions, ending, code }: Record<string, unknown> = answer as Record<string, unknown>;
  const hasSeveral = solutions === 'many' || ending === 'many' || code === 'many-solutions';
  return Object.assign(answer, { warnings: hasSeveral && ifSeveral ? [...warnings, ifSeveral] : warnings });
}

/**
 * Each method is one call into core/api, with its arguments and its answer as JSON. That engine reads every format,
 * and hands a variant back for the variant engine to answer.
 */
export function sudokuOn(
  engine: Engine,
  defaultLang?: Language,
  variantEngine: () => VariantEngine | undefined = () => undefined,
): Solver {
  /** `Value` is inferred from each method's type, except for those with overloads. */
  function call<Value = never>(method: string, input: AnyInput, options: AnyOptions = {}, more = {}): Value {
    const { onProgress, lang = defaultLang, ...rest } = options;
    if (onProgress && typeof onProgress !== 'function')
      throw new TypeError('`onProgress` must be a function.');
    const thrown: unknown[] = [];
    // An exception must not unwind through wasm, which would lose its stack and memory.
    function report(progress: string): boolean {
      try {
        return thrown.length === 0 && onProgress?.(JSON.parse(progress) as never) !== false;
      } catch (error) {
        thrown.push(error);
        return false;
      }
    }
    const objectText = variantTextOf(input);
    const text = objectText ?? textOf(input);
    const position = text === undefined ? positionOf(input as Position) : undefined;
    const request = JSON.stringify(
      plainOptions({ ...rest, asObject: objectText && true, ...more, lang, position }),
    );
    const ask = (which: Pick<Engine, 'call'>, name: string, puzzle: string | Uint8Array): Reply =>
      JSON.parse(decoder.decode(which.call(name, puzzle, request, onProgress ? report : undefined)));

    const first = ask(engine, method, text ?? '');
    let answer = first;
    const second = first.variant && variantEngine();
    if (first.variant && second) {
      // The classic engine writes a variant out, once the other has looked its rules over.
      answer = ask(second, method === 'convert' ? 'read' : method, first.variant);
      if (method === 'convert' && !answer.error) answer = first;
    }
    if (thrown.length > 0) throw thrown[0];
    if (answer.error) throw withWarnings(new SudokuError(answer.error), first);
    return withWarnings(answer.value as Value, first);
  }

  /** Gives a variant the error that the variant engine has for it, if that is loaded. */
  function examine(entry: Entry | VariantEntry, lang = defaultLang): void {
    const second = entry.position && 'puzzle' in entry.position && variantEngine();
    if (!second) return;
    const { error }: Reply = JSON.parse(
      decoder.decode(second.call('read', JSON.stringify(entry.position), JSON.stringify({ lang }))),
    );
    if (error) Object.assign(entry, { error: { ...error, line: entry.line } });
  }

  /** The entries come in pages, since the JSON of them all would take more memory than they do. */
  function read(input: string | Uint8Array, options?: ReadOptions): Entry[] {
    const entries: Entry[] = [];
    const onProgress = (page: Entry[]) => void entries.push(...page);
    onProgress(call('read', requiredText(input), { ...options, onProgress }, { inPages: true }));
    if (options?.variants) for (const entry of entries) examine(entry, options.lang);
    return entries;
  }

  /** The page's engine has no room for files, and gives the board for the variant engine to draw. */
  function draw(input: AnyInput, options?: AnyOptions): string {
    // Text is taken as an object is, so that digits that conflict can be drawn.
    const made = call<BoardToSave | { svg: string }>('draw', input, options, { asObject: true });
    return ('svg' in made ? made : painterOn(engine, variantEngine()).pictureFile(made)).svg;
  }

  const plainLine = new PlainLine(engine);
  const solver: Solver = {
    version: call('version', ''),
    read,
    convert: (input, to, options) => call('convert', input, options, { to }),
    draw,
    formats: () => call('formats', ''),
    solve: (input, options) =>
      plainLine.solve(input) ??
      solvePlainVariant(variantEngine(), input, options) ??
      call('solve', input, options),
    count(input, options) {
      const limit = options?.limit ?? defaultCountLimit;
      return (
        (options?.onProgress ? undefined : plainLine.count(input, limit)) ??
        countPlainVariant(variantEngine(), input, limit, options) ??
        call('count', input, options)
      );
    },
    check: (input, options) => call('check', input, options),
    typos: (input, options) => call('typos', input, options),
    reason: (
      input: AnyInput,
      { kind, candidate }: Pick<Mistake, 'kind' | 'candidate'>,
      options?: AnyOptions,
    ) => call('reason', input, options, { mistake: { kind, candidate } }),
    hint: (input: AnyInput, options?: AnyOptions) => call('hint', input, options),
    explain: (input: AnyInput, options?: AnyOptions) => call('explain', input, options),
    steps: (input: AnyInput, options?: AnyOptions) => call('steps', input, options),
    whyFalse: (input: AnyInput, candidate: string, options?: AnyOptions) =>
      call('whyFalse', input, options, { candidate }),
    why: (input: AnyInput, move: string, options?: AnyOptions) => call('why', input, options, { move }),
    judge: (input, technique, answer, options) => call('judge', input, options, { technique, answer }),
    chain: (input, links, options) => call('chain', input, options, { links }),
    review: (input, moves, options) => call('review', input, options, { moves }),
    apply: (input: AnyInput, steps: Pick<Step, 'place' | 'remove'>[], options?: AnyOptions) =>
      call('apply', input, options, { steps: steps.map(({ place, remove }) => ({ place, remove })) }),
    walk: (input, proof, options) => call('walk', input, options, { proof }),
    verify: (record, options) => call('verify', textOf(record) ?? JSON.stringify(record), options),
    techniques: (options) => call('techniques', '', options),
    layout: (input, options) => call('layout', input, options),
    conflicts: (input, options) => call('conflicts', input, options),
    combinations: (input, cage, options) => call('combinations', input, options, { cage }),
    sum: (input, cells, options) => call('sum', input, options, { cells }),
    inspect: (input, options) => call('inspect', input, options),
    mends: (input, options) => call('mends', input, options),
    trueCandidates: (input, options) => call('trueCandidates', input, options),
    spareClues: (input, options) => call('spareClues', input, options),
    rate: (input: AnyInput, options?: AnyOptions) => call('rate', input, options),
    generate: (options?: GenerateOptions) =>
      call('generate', '', options, {
        seed: options?.seed ?? randomSeed(),
        rating: rangeText(options?.rating),
        hardest: spanText(options?.hardest, '..'),
        effort: spanText(options?.effort),
        givens: spanText(options?.givens),
      }),
    daily: (date: string, options?: AnyOptions) => call('daily', '', options, { date }),
    practice: (technique, options) =>
      call('practice', '', options, { technique, seed: options?.seed ?? randomSeed() }),
    book: (puzzles, options) =>
      bookOf(
        { ...solver, bind: (leaves, design) => call('bind', JSON.stringify(leaves), design) },
        puzzles,
        options,
      ),
    classic: (input, operation, options) => call('classic', input, options, { operation }),
  };
  return solver;
}
