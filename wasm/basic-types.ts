// What the other types are made of.
import type { CellName } from './step-types.ts';

export type Language = 'en' | 'zh-Hans' | 'zh-Hant';

/** 81 characters in reading order, `.` for a blank. */
export type GridLine = string;

export interface Options {
  /** The language of every sentence in the answer. The default is the one given to `load`. */
  lang?: Language;
}

export interface LoadOptions extends Options {
  /** The engine's `.wasm` file, if it is not beside the script: its address, its bytes or its module. */
  wasm?: string | URL | BufferSource | WebAssembly.Module;
  /** Whether to load the engine for variants too. The default is `true` in Node and `false` elsewhere. */
  variants?: boolean;
}

export type Grade = 'easy' | 'medium' | 'hard' | 'expert' | 'extreme';

export interface Position {
  givens: GridLine;
  /** The player's digits. */
  placed?: GridLine;
  /** 729 characters, nine a cell, the digit or `.`. Left out: all that no filled cell rules out. */
  candidates?: string;
}

/**
 * One puzzle: text or a file's bytes in any format that is read, or a position. Text whose digits conflict is
 * refused; a `Position` is taken as it is, so that `check` and `hint` can point at the conflict.
 */
export type Input = string | Bytes | Position;

/** A file's content. */
export type Bytes = Uint8Array | Uint8ClampedArray | Int8Array | DataView | ArrayBufferLike;

/** What went wrong, as plain data. */
export interface Problem {
  /** Stable, such as `cell-count`. */
  code: string;
  message: string;
  /** The line of the input, from 1. */
  line?: number;
  cells: CellName[];
}

export interface Warned {
  /** About drawings or prose that were not read and may hold a rule. Only the formats for variants have any. */
  warnings?: Problem[];
}

export interface LongOptions<Progress> extends Options {
  /**
   * Called many times a second during long work. Returning `false` stops it: a path then ends `stopped`, and any
   * other method throws that code.
   */
  onProgress?: (progress: Progress) => boolean | void;
}
